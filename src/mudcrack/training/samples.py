"""What self-play records."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mudcrack.board.seeds import SIZES
from mudcrack.game.position import Position, cell_set
from mudcrack.training.boards import BoardKey, start_of

MOST_CELLS = SIZES[-1] * (SIZES[-1] + 1) // 2


def _layout(cells: int) -> list[tuple[Any, ...]]:
    return [
        ("size", np.uint8),
        ("seed", np.uint64),
        ("rings", np.uint8),
        ("empty", np.uint8),  # how many cells are
        ("stones", np.int8, cells),  # 1 for the mover's, -1 for the other's
        ("policy", np.float16, cells),  # all zero where the search had no opinion
        ("value", np.float16),
        ("length", np.float16),
    ]


SAMPLE = np.dtype(_layout(MOST_CELLS))
_CELLS_IN_1_1 = 91
_SAMPLE_OF_1_1 = np.dtype([*_layout(_CELLS_IN_1_1), ("winners", np.int8, _CELLS_IN_1_1)])
Samples = NDArray[np.void]


def stored_samples(stored: NDArray[np.uint8], *, is_stated: bool) -> Samples:
    """From a checkpoint's bytes. One that states no format may have release 1.1's layout.

    That has one of its `winners`, which is -1, 0 or 1, just where the second sample's size, 3 or more, would stand.
    """
    if is_stated or len(stored) <= SAMPLE.itemsize or stored.view(np.int8)[SAMPLE.itemsize] > 1:
        return stored.view(SAMPLE)
    old = stored.view(_SAMPLE_OF_1_1)
    samples = np.zeros(len(old), SAMPLE)
    for name, _type, *cells in _layout(_CELLS_IN_1_1):
        samples[name][(..., *map(slice, cells))] = old[name]
    return samples


def stones_of(position: Position) -> list[int]:
    return [(position.own >> cell & 1) - (position.other >> cell & 1) for cell in range(MOST_CELLS)]


def positions_of(samples: Samples) -> list[Position]:
    keys = map(BoardKey, *(samples[field].tolist() for field in BoardKey._fields))
    return [
        start_of(key).with_stones(*(cell_set((stones == sign).nonzero()[0].tolist()) for sign in (1, -1)))
        for key, stones in zip(keys, samples["stones"], strict=True)
    ]
