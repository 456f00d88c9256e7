import json
import runpy
from pathlib import Path
from random import Random
from threading import Lock

import pytest
from support.records import AWKWARD_NAMES

from mudcrack import Game, Ginny, Limit, MudcrackError, match, open_board, read_game
from mudcrack.arena.monte_carlo import FILLS, fills_won
from mudcrack.arena.transfer import BY_SIZE, BY_WALLS, Boards, Point, play_point
from mudcrack.arena.transfer_figure import transfer_svg
from mudcrack.game.position import Position, cell_set

EXAMPLE = Path(__file__).parents[2] / "examples" / "first_agent.py"


def first_cell(game):
    return game.legal_moves()[0]


def test_an_engine_and_a_function_play_each_opening_in_both_colours():
    result = match(Ginny(random_seed=1), first_cell, games=2, board="6:1", limit=Limit(20))
    one, other = result.outcomes
    assert (result.games, result.players, one.moves[0]) == (2, ("Ginny", "first_cell"), other.moves[0])
    assert (one.colour, other.colour, one.cause, other.cause, result.wins) == ("black", "white", "", "", 2)


@pytest.mark.parametrize(
    ("board", "seeds"),
    [
        (None, ["1", "2", "3"]),
        (0, ["0"] * 3),
        (AWKWARD_NAMES, [None] * 3),
        (["5:1", open_board("5w2:1")], ["5:1", "5w2:1", "5:1"]),
        (range(7, 10**12), ["7", "8", "9"]),
    ],
)
def test_boards_are_taken_in_turn_for_each_pair_of_games(board, seeds):
    result = match(first_cell, first_cell, 5, board, opening="random")
    assert (result.games, [outcome.board for outcome in result.outcomes[::2]]) == (5, seeds)


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda game: 1 / 0, "it raised ZeroDivisionError('division by zero') at line"),
        (lambda game: next(iter(())), "it raised StopIteration"),
        (lambda game: game.moves[0], "is already claimed"),
        (lambda game: "z9", "there is no cell “z9”"),
        (lambda game: None, "it returned “None”"),
        (lambda game: 3, "it returned “3”"),
    ],
)
def test_a_player_that_fails_loses_that_game_with_the_cause(player, cause):
    result = match(player, first_cell, 2, "5:1", opening="random")
    assert (result.games, result.wins) == (2, 0)
    for outcome in result.outcomes:
        record = read_game(outcome.sgf)
        assert cause in outcome.cause
        assert (record.game.winner, record.head.comment) == (outcome.colour.other, outcome.cause)


def test_an_interrupt_ends_the_match():
    def interrupted(game):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        match(interrupted, first_cell, 2, "5:1", opening="own")


def test_a_result_is_saved_as_games_and_as_json(tmp_path):
    result = match("montecarlo", first_cell, 2, "5:1", opening="own")
    result.save(tmp_path / "games")
    saved = [read_game(path).game.moves for path in sorted((tmp_path / "games").iterdir())]
    assert saved == [tuple(game["moves"]) for game in json.loads(json.dumps(result.as_json()))["outcomes"]]
    assert len(saved) == 2


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"a": Ginny}, "not a player"),
        ({"a": None}, "not a player"),
        ({"games": 0}, "positive whole number"),
        ({"games": 2.0}, "positive whole number"),
        ({"workers": 0}, "workers must be"),
        ({"workers": 2, "dask": "tcp://127.0.0.1:1"}, "not both"),
        ({"workers": 1, "a": Lock().acquire}, "cannot be sent to another process"),
        ({"random_seed": "x"}, "random_seed must be"),
        ({"board": []}, "at least one board"),
        ({"board": "10w99:1"}, "from 0 to 85"),
        ({"limit": 100}, "not a limit"),
        ({"opening": "fair"}, "no opening"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(wrong, cause):
    with pytest.raises(MudcrackError, match=cause):
        match(**{"a": first_cell, "b": first_cell} | wrong)


def test_fills_played_at_once_have_the_winners_that_the_rules_give():
    board, rng = open_board("8w45:1"), Random(1)
    held = [rng.getrandbits(FILLS) for _ in board.names]
    won = fills_won(board, held)
    for fill in range(200):
        stones = cell_set(cell for cell, fills in enumerate(held) if fills >> fill & 1)
        assert Position.start(board).with_stones(stones, 0).has_won() == won >> fill & 1


def test_a_point_of_the_transfer_figure_repeats_and_the_figure_is_drawn():
    point = play_point(Boards(6, 20), games=6, simulations=1)
    assert point == play_point(Boards(6, 20), games=6, simulations=1)
    assert list(point.wins) == ["Terra", "Monte Carlo"]
    points = [Point(boards, 6, point.wins) for boards in BY_WALLS + BY_SIZE]
    assert all(words in transfer_svg(points, 1) for words in (b"against Terra", b"6 games a point"))


def test_the_worked_example_plays_soundly_and_plots_its_curve(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLE))
    example["main"](2)
    assert capsys.readouterr().out.count("of 2 against Ginny") == 5
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    result = match(example["electrician"], first_cell, 4, "8:1", opening="random")
    assert (result.wins, [outcome.cause for outcome in result.outcomes]) == (4, [""] * 4)
    assert example["electrician"](Game(open_board(1)).play("e7")) != "swap"
