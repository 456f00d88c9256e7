from io import BytesIO, StringIO

import pytest
from support.commands import output

from mudcrack import Game, open_board
from mudcrack.cli.gtp import GtpEngine


def replies(*lines, board="5:regular", pie=True):
    engine, written = GtpEngine(Game(open_board(board), pie=pie), lambda game: game.legal_moves()[-1]), StringIO()
    engine.serve(BytesIO("\n".join(lines).encode()), written)
    return [reply.strip() for reply in written.getvalue().split("\n\n")[:-1]]


def test_the_protocols_manners():
    lines = ["\ufeff7 protocol_version\r", "", "# note", "known_command\tplay # note", "8 dance", "quit", "name"]
    assert replies(*lines) == ["=7 2", "= true", "?8 unknown command", "="]


def test_what_hexgui_sends_on_connecting_and_after_a_swap_succeeds():
    lines = ["name", "version", "hexgui-analyze_commands", "boardsize 13 13", "clear_board", "play white m13"]
    found = replies(*lines, "genmove black", "showboard")
    assert all(reply.startswith("=") for reply in found)
    assert found[-1].split()[-2:] == ["X", "O"]


def test_the_pie_move_is_played_accepted_and_undone():
    found = replies("play b b3", "genmove w", "undo", "play w swap", "undo", "undo", "undo")
    assert found == ["=", "= swap-pieces", "=", "=", "=", "=", "? cannot undo"]
    assert "no pie rule" in replies("play b b3", "play w swap-pieces", pie=False)[1]


def test_the_score_is_given_only_at_the_end():
    found = replies("final_score", *(f"play w a{row}" for row in range(1, 6)), "final_score", "genmove b")
    assert [found[0][0], *found[-2:]] == ["?", "= W+", "? the game is over: White has won"]


def test_boardsize_keeps_the_seed():
    assert "Board 7:4711" in replies("boardsize 7", "showboard", board="4711")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play b", "expected play COLOUR MOVE"),
        ("play red a1", "not a colour"),
        ("play b z1", "illegal move: there is no cell"),
        ("boardsize 19", "unacceptable size"),
        ("boardsize 7 9", "unacceptable size"),
        ("12", "unknown command"),
        ("play b " + "a" * 10**6, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_names_its_cause_and_play_goes_on(line, cause):
    refused, accepted = replies(line, "play b a1")
    assert (refused[0], cause in refused, accepted) == ("?", True, "=")


def test_the_command_plays_a_whole_game_and_repeats_it_with_a_random_seed():
    arguments = ["gtp", "--board", "6:3", "--simulations", "30", "--random-seed", "5"]
    script = "genmove b\ngenmove w\n" * 11 + "final_score\n"
    first = output(*arguments, given=script)
    assert first.split()[-1] in ("B+", "W+")
    assert output(*arguments, given=script) == first
