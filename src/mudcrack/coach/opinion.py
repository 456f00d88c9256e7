"""What the coach thinks of a position, as a margin: see `engine.analysis.opinion.margin_of`."""

from typing import NamedTuple

from mudcrack.engine.analysis.analyst import LINES
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.game.rules import Colour

_LOPSIDED = 2.0  # beyond this margin, more of it matters less and less


class Choice(NamedTuple):
    """A move, for the player who makes it."""

    moves: tuple[str, ...]  # the move, then the play that is expected to follow
    margin: float  # in a proven position it still tells how easy the win is for people
    result: int = 0  # 1 if it is proven to win, and -1 if it is proven to lose

    @property
    def move(self) -> str:
        return self.moves[0]

    @property
    def rank(self) -> tuple[int, float]:
        return self.result, self.margin


class Opinion(NamedTuple):
    mover: Colour
    margin: float  # the mover's
    choices: tuple[Choice, ...] = ()  # the best first; none until the position has been searched
    proof: Solution | None = None

    def margin_for(self, colour: Colour) -> float:
        return self.margin if colour is self.mover else -self.margin

    def result_for(self, colour: Colour) -> int:
        return 0 if not self.proof else 1 if self.proof.winner is colour else -1

    @property
    def best(self) -> tuple[Choice, ...]:
        """The few choices worth listing: none that is known to do worse than the first."""
        return tuple(choice for choice in self.choices if choice.result == self.choices[0].result)[:LINES]

    def choice(self, move: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.move == move), None)


def loss_between(better: float, worse: float) -> float:
    """What the gap between two margins costs, from 0 to 2. It is never flat, so a lost game has its mistakes too."""
    return better / (_LOPSIDED + abs(better)) - worse / (_LOPSIDED + abs(worse))
