"""What self-play records. A sample holds stones and no board: it can only be read on the training board."""

import numpy as np
from numpy.typing import NDArray

from mudcrack.board.honeycomb import honeycomb
from mudcrack.game.position import Position

BOARD = honeycomb(10)
START = Position.start(BOARD)

SAMPLE = np.dtype(
    [
        ("own", np.uint64),
        ("other", np.uint64),
        ("policy", np.float16, len(BOARD)),  # all zero where the search had no opinion
        ("value", np.float16),
        ("length", np.float16),
        ("winners", np.int8, len(BOARD)),  # the final winning group: 1 if it is the mover's, else -1
    ]
)
Samples = NDArray[np.void]


def positions_of(samples: Samples) -> list[Position]:
    stones = zip(samples["own"].tolist(), samples["other"].tolist(), strict=True)
    return [START.with_stones(own, other) for own, other in stones]
