"""What the network sees, and how its answer is read.

It sees the *reduced graph* of a position: the empty cells, and for each player which of them are
linked to each other and to each side. Cell numbers only order the rows, and the network is blind to that order.
This is plain Python, so that the page need not download numpy.
"""

from array import array
from collections.abc import Sequence
from itertools import compress
from struct import unpack
from typing import NamedTuple

from mudcrack.board.graph import SIDES
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.errors import MudcrackError
from mudcrack.game.position import Position

INPUT_VERSION = "1"
INPUT = "links"
OUTPUTS = ("policy", "value", "length")

_DIGITS_TO_BITS = bytes.maketrans(b"01", b"\0\1")
_BIT_PLANES = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]


class Encoded(NamedTuple):
    """Positions, padded with zeros to the most empty cells (`n`) that any has. `numpy.asarray` reads the views."""

    links: memoryview  # [position, player (to move first), 3 sides + n, n]; a real cell is linked to itself
    cells: memoryview  # [position, n]: the cell that each column stands for
    counts: list[int]  # [position]: how many columns are real


def encode(positions: Sequence[Position]) -> Encoded:
    counts = [position.empty.bit_count() for position in positions]
    size, width = len(positions), max(counts)
    links, cells = bytearray(), bytearray()
    for position, count in zip(positions, counts, strict=True):
        grid, padding = position.grid, width - count
        row_bytes, rows = grid.stride // 8, grid.cells + SIDES
        is_empty = f"{position.empty:b}"[::-1].encode().translate(_DIGITS_TO_BITS)
        kept = bytes(compress(range(grid.cells), is_empty))
        cells += kept + bytes(padding)
        nodes = (*range(grid.cells, rows), *kept)
        for matrix in (position.own_links, position.other_links):
            all_rows = unpack(f"{row_bytes}s" * rows, matrix.to_bytes(row_bytes * rows, "little"))
            kept_rows = b"".join(compress(all_rows, is_empty)) + bytes(padding * row_bytes)
            planes = [kept_rows.translate(plane) for plane in _BIT_PLANES]
            # The matrix is symmetric, so a column of the kept rows is a row of the kept columns.
            links += b"".join([planes[node & 7][node >> 3 :: row_bytes] for node in nodes]) + bytes(padding * width)
    return Encoded(
        memoryview(links).cast("B", (size, 2, SIDES + width, width)), memoryview(cells).cast("B", (size, width)), counts
    )


def decode_bytes(encoded: Encoded, answer: bytes) -> list[Evaluation]:
    """`answer` is the outputs as float32, one after another: [position, n] probabilities, then two of [position]."""
    size, width, cells = len(encoded.counts), max(encoded.counts), encoded.cells.tobytes()
    if len(answer) != 4 * size * (width + 2):
        raise MudcrackError("the network's answer has the wrong size")
    numbers = memoryview(answer).cast("f").tolist()
    evaluations = []
    for index, count in enumerate(encoded.counts):
        order = sorted(range(index * width, index * width + count), key=numbers.__getitem__, reverse=True)
        chances = array("f", [numbers[column] for column in order])
        worth, share = numbers[size * width + index], numbers[size * (width + 1) + index]
        # Written so that NaN fails each comparison.
        if not (abs(worth) <= 1.001 and -0.001 <= share <= 1.001 and abs(sum(chances) - 1) < 0.01 and chances[-1] >= 0):
            raise MudcrackError("the network returned numbers that make no sense")
        evaluations.append(Evaluation(bytes([cells[column] for column in order]), chances, worth, share))
    return evaluations
