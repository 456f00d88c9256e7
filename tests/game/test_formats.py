"""Links and SGF files."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mudcrack.game.sgf import read_sgf, write_sgf
from support.boards import OWN_BOARD
from support.games import played_at_random

from mudcrack import Game, MudcrackError, open_board
from mudcrack.board.graph import Board
from mudcrack.game.link import board_link, game_link, read_link
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import Colour, HeadStart

SAMPLES = Path(__file__).parents[1] / "samples"
AWKWARD_NAMES = Board(
    ("x,y", "a]b", "c\\", "é #&=", "5%", "A+B", "p  q", "n", "N", *OWN_BOARD.names[9:]),
    OWN_BOARD.neighbours,
    OWN_BOARD.sides,
)
BOARDS = [open_board("regular"), open_board("7:4711"), open_board("0"), OWN_BOARD, AWKWARD_NAMES]
HEAD = "(;FF[4]GM[11]SZ[5]"


def facts(record):
    game = record.game
    return game.board, game.moves, game.to_move, game.winner, game.head_start, record.person, record.aids


@st.composite
def records(draw):
    head_start = HeadStart(draw(st.sampled_from(Colour)), draw(st.integers(0, 3)))
    game = Game(draw(st.sampled_from(BOARDS)), head_start=head_start)
    game = played_at_random(game, Random(draw(st.integers())), draw(st.integers(0, 60)))
    if not game.winner and draw(st.booleans()):
        game = game.resign(draw(st.sampled_from(Colour)))
    return Record(game, draw(st.sampled_from([None, *Colour])), draw(st.frozensets(st.sampled_from(Aid))))


@given(records())
def test_links_and_files_carry_the_whole_record(record):
    assert facts(read_link(f"https://example.org/y/#{game_link(record)}")) == facts(record)
    assert facts(read_sgf(write_sgf(record))) == facts(record)
    assert read_link(board_link(record.game.board)) == record.game.board


@pytest.mark.parametrize(
    "sample", json.loads((SAMPLES / "records.json").read_text()), ids=lambda sample: sample["what"]
)
def test_links_and_files_of_the_first_release_still_open(sample):
    for record in (read_link(sample["link"]), read_sgf(sample["sgf"])):
        game = record.game
        found = [list(game.moves), game.winner, record.person, sorted(record.aids), game.head_start.cells]
        assert found == sample["facts"]


def test_a_link_survives_chat_programs_and_later_fields():
    assert read_link("#seed=5%3A1&moves=B3%2Cswap%2Ca1&clock=5").game.moves == ("b3", "swap", "a1")
    assert read_link("#top") is None


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("seed=x", "not a seed"),
        ("moves=a1", "no board"),
        ("seed=1&moves=a1,a1", "move 2"),
        ("seed=1&you=red", "black or white"),
        ("seed=1&head=black:9", "head start"),
        (board_link(OWN_BOARD)[:-9], "cut short"),
        ("seed=1&moves=" + "a" * 70_000, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(MudcrackError, match=cause):
        read_link(link)


def test_a_regular_game_is_written_as_hexgui_reads_it():
    text = write_sgf(Record(Game(open_board("regular")).play_all(["b3", "swap", "j10"])))
    assert text.endswith("]FF[4]GM[11]CA[UTF-8]SZ[10]\n;B[b3]\n;W[swap-pieces]\n;B[j10])\n")


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD};B[b3];W[swap-pieces];B[a1];W[c4])",
        f"{HEAD}\r\n;B[B3]\r\n;W[SWAP]\r\n;B[ a1 ];W[C4])\r\n",
        f"Here is our game (; see you\n\n{HEAD};B[b3];W[swap-sides];B[a1];W[c4]) Regards",
        rf"{HEAD};B[b3]C[why not ;W[a2\]?];W[swap];C[hm](;B[a1];W[c4])(;B[e5]))",
        "(;AP[HexGui:0.9.GIT]FF[4]GM[11]SZ[5];B[b3];W[swap-pieces];W[a1];B[c4])",
        f"{HEAD};B[b3];W[swap-sides];W[a1];B[c4])",
    ],
)
def test_files_as_people_have_them_give_the_same_game(text):
    game = read_sgf(text).game
    assert (game.moves, game.to_move, game.winner) == (("b3", "swap", "a1", "c4"), "black", None)


@pytest.mark.parametrize(
    ("rest", "winner"),
    [
        (";B[b3];W[resign])", "black"),
        (";B[b3];B[Resign])", "white"),
        ("RE[W+R];B[b3])", "white"),
        (";B[b3];W[swap-sides];W[a1];B[resign])", "black"),
        (";B[b3];W[swap-sides];W[resign])", "white"),
    ],
)
def test_a_resignation_names_the_winner(rest, winner):
    assert read_sgf(HEAD + rest).game.winner == winner


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not an SGF game"),
        (f"{HEAD};B[b3", "cut short"),
        (f"{HEAD};B[b3];W[b3])", r"move 2 \(White, “b3”\) is illegal: b3 is already claimed"),
        (f"{HEAD};B[b3];B[a1])", "move 2 .* White's turn"),
        (f"{HEAD};B[a9])", "move 1 .* no cell"),
        (f"{HEAD};B[a1];W[e2])", "Hex, not of Y: move 2"),
        ("(;GM[1]SZ[19];B[pd])", "a game of Go"),
        ("(;GM[11]SZ[19])", "sizes run from 5 to 13"),
        (f"{HEAD}AB[a1]AW[a2])", "only a head start"),
        (" " * 2**20 + HEAD, "too large"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(MudcrackError, match=cause):
        read_sgf(text)


@given(records(), st.integers(0, 400), st.integers(0, 9), st.text("[]();:\\&=,%BW a1é\ud800", max_size=4))
def test_damage_gives_a_record_or_a_refusal(record, place, cut, insert):
    for text, read in ((write_sgf(record), read_sgf), (game_link(record), read_link)):
        at = place % len(text)
        with suppress(MudcrackError):
            assert isinstance(read(text[:at] + insert + text[at + cut :]), Record | Board | None)
