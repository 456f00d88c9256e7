import json
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mudcrack import Game, Record, read_game, write_game
from mudcrack.board.check import defects
from mudcrack.board.file import read_board, write_board
from mudcrack.board.honeycomb import honeycomb
from mudcrack.board.rehang import MOST_WALLS
from mudcrack.board.seeds import SEEDS, SIZES, Seed, Wildness, board_from_seed, parse_seed, seeded_board
from mudcrack.errors import MudcrackError

RELEASED = json.loads((Path(__file__).parents[1] / "samples" / "seeds.json").read_text())


@pytest.mark.parametrize("size", SIZES)
def test_a_seed_gives_the_same_board_for_ever(size):
    """If this fails, mend the generator: people have these seeds."""
    boards = [seeded_board(size, seed) for seed in (None, *range(60), 2**32, SEEDS - 1)]
    shapes = [(board.names, board.walls(), [sorted(side) for side in board.sides]) for board in boards]
    assert sha256(json.dumps(shapes).encode()).hexdigest() == RELEASED[str(size)]


@given(st.sampled_from(SIZES), st.integers(0, SEEDS - 1))
def test_every_seed_rehangs_the_stated_walls_and_gives_a_y_board(size, seed):
    board, regular = seeded_board(size, seed), honeycomb(size)
    assert len(set(regular.walls()) - set(board.walls())) == round(40 * size * (size - 1) / 90)
    assert (board.names, board.sides) == (regular.names, regular.sides)
    assert set(Counter(map(len, board.closed_graph()[:-3]))) == {4, 5, 6, 7}
    assert defects(board) == []
    assert board_from_seed(board.seed) == board


def test_a_seed_that_states_its_walls_gives_the_same_board_for_ever():
    boards = [seeded_board(size, 4711, walls) for size in SIZES for walls in (1, 7, 14, MOST_WALLS[size])]
    assert sha256(json.dumps([board.walls() for board in boards]).encode()).hexdigest() == RELEASED["walls"]


@pytest.mark.parametrize("size", SIZES)
def test_a_seed_can_state_any_number_of_walls_up_to_the_most(size):
    for walls in (0, 1, *(wildness.walls(size) for wildness in Wildness), MOST_WALLS[size]):
        board = board_from_seed(f"{size}w{walls}:{walls}")
        assert len(set(honeycomb(size).walls()) - set(board.walls())) == walls
        assert defects(board) == []
        assert board_from_seed(board.seed) == board


@pytest.mark.parametrize(
    ("text", "seed"),
    [("10w40:4711", "4711"), ("7w19:5", "7:5"), ("7w0:5", "7:regular"), ("Board W60 : 4 711", "10w60:4711")],
)
def test_a_board_has_one_seed(text, seed):
    assert (board_from_seed(text), board_from_seed(text).seed) == (board_from_seed(seed), seed)


@pytest.mark.parametrize("seed", ["10w60:4711", "15w20:1", "15:regular"])
def test_a_seed_survives_a_link_and_both_kinds_of_file(seed):
    board = read_game(f"#seed={seed}&moves=a1").game.board
    assert board.seed == read_board(write_board(board)).seed == seed
    assert read_game(write_game(Record.of(Game(board).play(board.names[-1])))).game.board.seed == seed


@pytest.mark.parametrize("size", SIZES)
def test_a_board_tells_which_wildness_it_was_drawn_with(size):
    assert [Wildness.of(seeded_board(size, 1, wildness.walls(size))) for wildness in Wildness] == list(Wildness)


def test_a_space_between_thousands_is_not_taken_for_a_size():
    assert [board_from_seed(text).seed for text in ("4 711", "7 471", "12 345 678")] == ["4711", "7471", "12345678"]
    assert board_from_seed("14 4711").seed == "144711"


def test_the_bent_board_is_the_published_one():
    board = board_from_seed(" Bent ")
    assert (len(board), len(board.walls()), list(map(len, board.sides)), defects(board)) == (93, 252, [9, 9, 9], [])
    assert Counter(map(len, board.neighbours)) == {3: 3, 4: 21, 5: 3, 6: 66}
    shape = board.names, board.walls(), [sorted(side) for side in board.sides]
    assert sha256(json.dumps(shape).encode()).hexdigest().startswith("78b10c28fb6a1828")


def test_seeds_that_agree_in_their_low_bits_differ():
    assert len({seeded_board(10, 5 + offset) for offset in (0, 2**16, 2**32, 2**39)}) == 4


@pytest.mark.parametrize(
    "text",
    ["1234567", " 1234567\n", "1 234 567", "1,234,567", "1.234.567", "1'234'567", "1_234_567", "12,34,567",
     "1\u202f234\u202f567", "\u200e1234567", "\uff11234567", "0001234567", "10:1234567", "10 : 1 234 567",
     "Board 1234567", "seed: 1234567"],
)  # fmt: skip
def test_a_seed_is_read_as_people_paste_it(text):
    assert parse_seed(text) == Seed(10, 1234567)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "is not a seed") for text in ("", "-1", "1.5", "1e3", "0x10", "seed", "1000000000000", "7:")],
        *[(text, "sizes run from 5 to 15") for text in ("4:1", "16:regular", ":1", "x:1", "4w2:1")],
        *[(text, "from 0 to 85, not") for text in ("10w86:1", "10w:1", "10w-1:1", "10w1.5:1", "10w6w0:1")],
        *[(text, "as in “10w60:4711”") for text in ("10w60", "10w60 4711", "10w60:", "10w60:regular")],
        ("7 4711", "write “7:4711”"),
        ("1" * 5000, "too long"),
    ],
)
def test_a_bad_seed_is_refused_with_its_cause(text, cause):
    with pytest.raises(MudcrackError, match=cause):
        parse_seed(text)
