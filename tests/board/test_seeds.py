import json
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mudcrack.board.check import defects
from mudcrack.board.honeycomb import honeycomb
from mudcrack.board.seeds import SEEDS, SIZES, board_from_seed, parse_seed, seeded_board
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


def test_a_space_between_thousands_is_not_taken_for_a_size():
    assert [parse_seed(text) for text in ("4 711", "7 471", "12 345 678")] == [(10, 4711), (10, 7471), (10, 12345678)]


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
    assert parse_seed(text) == (10, 1234567)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "is not a seed") for text in ("", "-1", "1.5", "1e3", "0x10", "seed", "1000000000000", "7:")],
        *[(text, "sizes run from 5 to 13") for text in ("4:1", "14:regular", ":1", "x:1")],
        ("7 4711", "write “7:4711”"),
        ("1" * 5000, "too long"),
    ],
)
def test_a_bad_seed_is_refused_with_its_cause(text, cause):
    with pytest.raises(MudcrackError, match=cause):
        parse_seed(text)
