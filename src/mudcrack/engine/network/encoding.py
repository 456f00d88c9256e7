"""What the network sees, and how its answer is read.

It sees the *reduced graph* of a position: the empty cells, and for each player which of them are
linked to each other and to each side. Cell numbers only order the rows, and the network is blind to that order.
"""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudcrack.board.graph import SIDES
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.errors import MudcrackError
from mudcrack.game.position import Position

INPUT_VERSION = "1"
INPUT = "links"
OUTPUTS = ("policy", "value", "length")

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]


class Encoded(NamedTuple):
    """Positions, padded with zeros to the most empty cells (`n`) that any has."""

    links: Bytes  # [position, player (to move first), 3 sides + n, n]; a real cell is linked to itself
    cells: Bytes  # [position, n]: the cell that each column stands for
    counts: list[int]  # [position]: how many columns are real


def encode(positions: Sequence[Position]) -> Encoded:
    counts = [position.empty.bit_count() for position in positions]
    size, width = len(positions), max(counts)
    links = np.zeros((size, 2, SIDES + width, width), np.uint8)
    cells = np.zeros((size, width), np.uint8)
    for index, (position, count) in enumerate(zip(positions, counts, strict=True)):
        grid = position.grid
        nodes = grid.cells + SIDES
        matrices = _bits([position.own_links, position.other_links], nodes * grid.stride // 8)
        kept = _bits([position.empty], grid.stride // 8).nonzero()[0]
        cells[index, :count] = kept
        # The matrix is symmetric, so picking rows, transposing and picking rows again picks columns too.
        columns = matrices.reshape(2, nodes, grid.stride).take(kept, axis=1).transpose(0, 2, 1)
        links[index, :, :SIDES, :count] = columns[:, grid.cells : nodes]
        links[index, :, SIDES : SIDES + count, :count] = columns[:, kept]
    return Encoded(links, cells, counts)


def decode(encoded: Encoded, policy: Floats, value: Floats, length: Floats) -> list[Evaluation]:
    """Read the outputs: `policy` is [position, n] probabilities, the others are [position]."""
    size = len(encoded.counts)
    policy = policy.reshape(encoded.cells.shape)
    order = (-policy).argsort(axis=1, kind="stable")  # stable, so padding stays behind real cells
    rows = np.arange(size)[:, None]
    moves, priors = encoded.cells[rows, order], policy[rows, order]
    evaluations = []
    for index, (count, worth, share) in enumerate(zip(encoded.counts, value.tolist(), length.tolist(), strict=True)):
        chances = array("f", priors[index, :count].tobytes())
        # Written so that NaN fails each comparison.
        if not (abs(worth) <= 1.001 and -0.001 <= share <= 1.001 and abs(sum(chances) - 1) < 0.01 and chances[-1] >= 0):
            raise MudcrackError("the network returned numbers that make no sense")
        evaluations.append(Evaluation(moves[index, :count].tobytes(), chances, worth, share))
    return evaluations


def decode_bytes(encoded: Encoded, answer: bytes) -> list[Evaluation]:
    """`answer` is the outputs as float32, one after another."""
    size, cells = len(encoded.counts), encoded.cells.size
    if len(answer) != 4 * (cells + 2 * size):
        raise MudcrackError("the network's answer has the wrong size")
    numbers = np.frombuffer(answer, np.float32)
    return decode(encoded, numbers[:cells], numbers[cells:-size], numbers[-size:])


def _bits(numbers: list[int], length: int) -> Bytes:
    packed = b"".join([number.to_bytes(length, "little") for number in numbers])
    return np.unpackbits(np.frombuffer(packed, np.uint8), bitorder="little")
