import json
from random import Random

import pytest
from support.commands import output
from support.games import brute_force, played_at_random, shipped_network

from mudcrack import Game, Record, open_board
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.goals import Referee
from mudcrack.coach.ideas import Reason
from mudcrack.coach.mistakes import explained, find_mistake
from mudcrack.coach.review import Review
from mudcrack.coach.verdict import Verdict
from mudcrack.coach.wording import next_time, story_of
from mudcrack.engine.thinking import finish
from mudcrack.game.rules import Colour, Setup


def adviser_for(game):
    return Adviser(game.board, shipped_network("specialist"))


@pytest.mark.parametrize("seed", range(10))
def test_by_brute_force_the_losing_move_is_shown_each_better_move_is_no_worse_and_a_punishment_wins(seed):
    rng, board, plies = Random(seed), open_board(f"5:{seed}"), brute_force()
    stones = rng.sample(range(len(board)), 4)  # from an empty board, brute force is slow
    game = played_at_random(Setup(board, frozenset(stones[:2]), frozenset(stones[2:])).start(), rng)
    loser = game.winner.other

    def is_won(state):
        return state.winner is loser if state.winner else (plies(state.position) % 2 == 1) == (state.to_move is loser)

    review = Review(Record.of(game), loser, adviser_for(game))
    finish(review.think())
    last_won = [ply for ply in range(len(game.moves)) if is_won(game.at(ply))][-1:]
    assert set(last_won) <= {mistake.ply for mistake in review.mistakes}
    assert len(review.mistakes) <= 3
    for mistake in review.mistakes:
        played = is_won(mistake.game.play(mistake.played.move))
        assert all(is_won(mistake.game.play(choice.move)) >= played for choice in mistake.better)
        if mistake.threw_away_a_win:
            assert is_won(mistake.game)
        if mistake.played.result < 0:
            steps = range(len(mistake.follows) + 1)
            assert not any(is_won(mistake.after.play_all(mistake.follows[:step])) for step in steps)
            assert mistake.after.play_all(mistake.follows).winner is game.winner


@pytest.mark.parametrize(
    ("seed", "black", "white", "played", "reason"),
    [
        ("6:688", "a4 e6 f6", "b3 a5 c4", "b5", "missed-win"),
        ("6:11", "e5 c6 f6", "d6 b6 a4", "b2", "missed-cut"),
        ("7:676", "e6 f6", "c4 b5 a6", "b3", "outside-must-play"),
        ("6:53", "b5 d5 c6", "c5 e5 a5", "a6", "already-safe"),
        ("6:623", "b2 b3 d6", "a5 b5 c6 c3", "a2", "unanswered-intrusion"),
        ("6:35", "c6 a5 b3", "e6 d6 d4", "a4", "left-open"),
        ("6:424", "c6 e5 b3", "a2 d5 b2", "a3", "short-step"),
        ("6:31", "a1 a6 a3", "c5 b3 a2", "b2", "double-threat"),
        ("7:284", "d5", "e7 c5", "a4", "close-block"),
        ("6:197", "d4", "c5 b5", "c3", "failed-ladder"),
        ("6:512", "a1 c5 d5 c6", "b5 a6 f6 e6", "a5", "dead-cell"),
        ("6:800", "c3 d5 b6 e6", "a1 b5 c6 c5", "b2", "rim"),
    ],
)
def test_each_kind_of_mistake_is_named_for_what_the_better_moves_are_free_of(seed, black, white, played, reason):
    board = open_board(seed)
    owners = {
        board.cell(name): colour for colour, names in zip(Colour, (black, white), strict=True) for name in names.split()
    }
    *_, last = white.split()
    del owners[board.cell(last)]
    game = Game(board).edited(owners, Colour.WHITE).play(last)
    adviser = adviser_for(game)
    mistake = finish(find_mistake(adviser, game, played))
    assert mistake.reason is Reason(reason)
    assert mistake.better[0].move in story_of(mistake)
    for better in mistake.better:
        assert finish(explained(adviser, game, Verdict(better, (mistake.played,)))).reason is not mistake.reason
    if goal := mistake.fault.goal:
        assert finish(Referee(game, goal).holds(game.play(mistake.better[0].move)))
        assert not finish(Referee(game, goal).holds(mistake.after))


@pytest.mark.parametrize(("moves", "played"), [([], "d7"), (["d7"], "a1"), (["a1"], "swap")])
def test_the_pie_rule_misjudged_is_named(moves, played):
    game = Game(open_board("regular")).play_all(moves)
    assert finish(find_mistake(adviser_for(game), game, played)).reason is Reason.OPENING


def test_the_command_gives_what_the_page_shows():
    link = "on=6:31&you=black&vs=level1&moves=a1,a3,a2,b5,b2,b6,b3,e6,c3,b4,a4,a5,c4,d6,d4,c6,c5,e5"
    first, *_ = json.loads(output("review", link, "--json"))["mistakes"]
    assert first["ply"] == 14
    assert first["played"] == "d4"
    assert sorted(first["better"]) == ["c6", "e5", "f6"]
    moves = [*link.rpartition("=")[2].split(",")[:15], *first["follows"]]
    assert Game(open_board("6:31")).play_all(moves).winner == "white"


def test_where_no_first_cell_is_even_none_is_called_so_and_no_corner_is_advised():
    game = Game(open_board("7:123"))
    mistake = finish(find_mistake(adviser_for(game), game, "d5"))
    assert "No first cell is even" in story_of(mistake)
    assert not {choice.move for choice in mistake.better} & {"a1", "a7", "g7"}


def test_every_reason_that_a_release_has_stored_still_reads_and_has_its_own_advice():
    stored = [
        "unanswered-intrusion",
        "outside-must-play",
        "missed-win",
        "already-safe",
        "dead-cell",
        "close-block",
        "double-threat",
        "opening",
        "short-step",
        "left-open",
        "missed-cut",
        "failed-ladder",
        "rim",
    ]
    assert len({next_time(Reason(name)) for name in stored}) == len(stored)
