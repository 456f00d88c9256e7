import json
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest
from support.commands import output
from support.games import brute_force, shipped_network

from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import finish
from mudcrack.game.position import members
from mudcrack.puzzles.collection import THEMES, Collection, Puzzle, grade_of
from mudcrack.puzzles.maker import label
from mudcrack.resources import puzzles_text

ALL = Collection(puzzles_text())
NUMBERS = range(1, len(ALL) + 1)


def test_a_number_and_a_date_mean_the_same_position_for_ever():
    """If this fails, put the lines back: people have these links. New puzzles go at the end."""
    first_release = "\n".join(str(ALL[number]) for number in range(1, 1201))
    assert sha256(first_release.encode()).hexdigest().startswith("7c143673e43bd91f")
    assert [ALL.number(day) for day in ("2027-01-31", "9999-12-31")] == [53, 1090]


def test_every_puzzle_has_its_day_before_any_comes_again():
    assert len({ALL.number(str(date(2027, 1, 1) + timedelta(days))) for days in range(1200)}) == 1200


def test_each_is_on_a_board_of_its_own_with_no_win_or_threat_in_one():
    puzzles = [ALL[number] for number in NUMBERS]
    for number, puzzle in enumerate(puzzles, 1):
        position = puzzle.start().position
        assert position.wins() == 0
        assert position.threats() == 0
        assert not position.is_decided()
        assert len(puzzle.answers) in (1, 2)
        assert puzzle.grade == ALL.grade(number)
        assert number > 1200 or puzzle.grade == grade_of(number)
    assert len({puzzle.board for puzzle in puzzles}) == len(ALL)
    assert set(Counter(puzzle.start().board.size for puzzle in puzzles)) == set(range(5, 11))


@pytest.mark.parametrize("number", [*Random(1).sample(NUMBERS[:1200], 28), 1201, 1240])
def test_a_sample_is_proven_again_with_the_other_network(number):
    game = ALL[number].start()
    winning, undecided = finish(
        Solver(game.board, shipped_network("specialist")).winning_cells(game.position, Budget())
    )
    assert (game.board.named(members(winning)), undecided) == (ALL[number].answers, 0)


def test_the_smallest_are_proven_again_by_brute_force():
    small = [puzzle for number in NUMBERS[:300:5] if len((puzzle := ALL[number]).start().legal_moves()) <= 12]
    assert len(small) >= 10
    for puzzle in small:
        game, plies = puzzle.start(), brute_force()
        assert [move for move in game.legal_moves() if plies(game.play(move).position) % 2 == 0] == puzzle.answers


def test_a_colour_may_have_no_stones():
    assert Puzzle.parse("6:1 f6  white c5 5").start().stones("white") == []


def test_every_puzzle_has_a_theme_and_every_theme_forty_puzzles():
    assert all(ALL.themes(number) for number in NUMBERS)
    assert min(len(ALL.numbers(theme=theme)) for theme in THEMES) >= 40


@pytest.mark.parametrize("theme", THEMES)
def test_the_themes_are_what_the_coach_finds(theme):
    """If the coach's checks have changed, run `mudcrack label-puzzles` again."""
    number = ALL.numbers(theme=theme)[0]
    assert label(ALL[number]) == ALL.themes(number)


def test_the_commands_print_the_themes():
    assert output("label-puzzles", "--first", len(ALL), "--workers", 1).split() == ALL.themes(len(ALL))
    assert "ladder" in json.loads(output("puzzle", 1201, "--json"))["themes"]


def test_the_command_makes_the_same_puzzles_from_the_same_seed():
    made = output("make-puzzles", "--count", 2, "--random-seed", 7, "--workers", 2).splitlines()
    assert output("make-puzzles", "--count", 1, "--first", 2, "--random-seed", 7).splitlines() == made[1:]
    assert [Puzzle.parse(line).grade for line in made] == [1, 2]
