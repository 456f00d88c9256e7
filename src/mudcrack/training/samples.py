"""What self-play records."""

import numpy as np
from numpy.typing import NDArray

from mudcrack.board.seeds import SIZES
from mudcrack.game.position import Position, cell_set
from mudcrack.training.boards import BoardKey, start_of

MOST_CELLS = SIZES[-1] * (SIZES[-1] + 1) // 2

SAMPLE = np.dtype(
    [
        ("size", np.uint8),
        ("seed", np.uint64),
        ("rings", np.uint8),
        ("empty", np.uint8),  # how many cells are
        ("stones", np.int8, MOST_CELLS),  # 1 for the mover's, -1 for the other's
        ("policy", np.float16, MOST_CELLS),  # all zero where the search had no opinion
        ("value", np.float16),
        ("length", np.float16),
    ]
)
Samples = NDArray[np.void]


def stones_of(position: Position) -> list[int]:
    return [(position.own >> cell & 1) - (position.other >> cell & 1) for cell in range(MOST_CELLS)]


def positions_of(samples: Samples) -> list[Position]:
    keys = map(BoardKey, *(samples[field].tolist() for field in BoardKey._fields))
    return [
        start_of(key).with_stones(*(cell_set((stones == sign).nonzero()[0].tolist()) for sign in (1, -1)))
        for key, stones in zip(keys, samples["stones"], strict=True)
    ]
