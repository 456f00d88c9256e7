"""An exact result. The search and the solver both state theirs in this form."""

from typing import NamedTuple

Pair = tuple[int, int]


class Proof(NamedTuple):
    """For the player to move. It holds even if the loser is given every empty cell outside the carrier."""

    won: bool
    carrier: int
    plies: int  # the game need last no longer
    move: int  # the winning move, or the one that holds out longest
    pairs: tuple[Pair, ...] = ()  # within the carrier: if the loser claims one of these cells, the winner has the other

    @classmethod
    def in_one(cls, wins: int) -> "Proof":
        cell = wins.bit_length() - 1
        return cls(True, 1 << cell, 1, cell)

    def before(self, move: int) -> "Proof":
        """The win for the player whose move brought about this loss."""
        return Proof(True, self.carrier | 1 << move, self.plies + 1, move, self.pairs)

    @property
    def paired(self) -> int:
        return sum(1 << a | 1 << b for a, b in self.pairs)

    @property
    def is_plain(self) -> bool:
        """Whether the winner has only to answer in pairs."""
        return not self.won and self.carrier == self.paired
