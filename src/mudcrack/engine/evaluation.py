"""What a network says of a position."""

from collections.abc import Sequence
from typing import NamedTuple


class Evaluation(NamedTuple):
    """For the player to move."""

    moves: bytes  # every empty cell, the most promising first
    priors: Sequence[float]  # [move], summing to 1
    value: float  # from -1, lost, to 1, won
    length: float  # the share of the empty cells that will still be claimed
