"""What a network says of a position."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple


class Evaluation(NamedTuple):
    """For the player to move."""

    moves: bytes  # every empty cell, the most promising first
    priors: Sequence[float]  # [move], summing to 1
    value: float  # from -1, lost, to 1, won
    length: float  # the share of the empty cells that will still be claimed

    def tempered(self, temperature: float) -> "Evaluation":
        """With its priors flattened, if the temperature is above 1."""
        exponent = 1 / temperature
        weights = [prior**exponent for prior in self.priors]
        total = sum(weights)
        return self._replace(priors=array("f", [weight / total for weight in weights]))
