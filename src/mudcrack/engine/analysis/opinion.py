"""What the engine can tell of a position, in the names that people use."""

from collections.abc import Sequence
from math import exp, log
from typing import Any, NamedTuple, Self

from mudcrack.engine.proof import Proof
from mudcrack.game.position import members
from mudcrack.game.rules import SWAP, Colour, Game

# Values are learnt from quick, noisy self-play, where leads are often thrown away. Searching players keep them.
STRONG_SLOPE = 3.5  # fitted to the results of Terra's games against itself
WIDEST_MARGIN = 14.0  # about what a value in single precision can tell from certainty
PROVEN_MARGIN = 2.0  # the least, however little of the win the network sees
LINES = 3
_SUREST = 0.995  # of a chance that is not proven


def margin_of(value: float) -> float:
    """The log-odds of a value, which runs from -1 to 1. Unlike a chance, it still moves in a lopsided game."""
    least = 2 * exp(-WIDEST_MARGIN)
    return log(max(least, 1 + value) / max(least, 1 - value))


def chance_of(margin: float, slope: float = STRONG_SLOPE) -> float:
    """How often a margin wins. The better the players keep a lead, the steeper the slope."""
    return min(_SUREST, max(1 - _SUREST, 1 / (1 + exp(-slope * margin))))


class Solution(NamedTuple):
    """A proven result. The winner wins even if the loser is given every empty cell outside `cells`."""

    winner: Colour
    move: str | None  # a winning move, if it is the winner's turn
    cells: tuple[str, ...]
    pairs: tuple[tuple[str, str], ...] = ()  # among the cells: if the loser claims one, the winner claims the other

    @classmethod
    def of(cls, game: Game, proof: Proof) -> Self:
        names = game.board.names
        winner, move = (game.to_move, names[proof.move]) if proof.won else (game.to_move.other, None)
        if game.can_swap and not proof.won:
            winner, move = game.to_move, SWAP
        pairs = tuple((names[a], names[b]) for a, b in proof.pairs)
        return cls(winner, move, tuple(game.board.named(members(proof.carrier))), pairs)

    @classmethod
    def from_json(cls, game: Game, fields: list[Any]) -> Self:
        """Raises unless every cell named is one of this game's board."""
        winner, move, cells, pairs = fields
        for name in (*cells, *filter(None, [move]), *(cell for pair in pairs for cell in pair)):
            game.cell_of(name)
        return cls(Colour(winner), move, tuple(cells), tuple((a, b) for a, b in pairs))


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

    @property
    def wins(self) -> float:
        """The chance between strong players, so 0 or 1 once it is proven."""
        return float(self.result > 0) if self.result else chance_of(self.margin)


class Opinion(NamedTuple):
    """What is thought of one position."""

    mover: Colour
    margin: float  # the mover's
    choices: tuple[Choice, ...] = ()  # the best first; none until the position has been searched
    proof: Solution | None = None

    @classmethod
    def among(cls, game: Game, choices: Sequence[Choice], proof: Solution | None = None) -> Self:
        return cls(game.to_move, choices[0].margin, tuple(choices), proof)

    @classmethod
    def at_the_end(cls, game: Game, winner: Colour) -> Self:
        margin = WIDEST_MARGIN if winner is game.to_move else -WIDEST_MARGIN
        return cls(game.to_move, margin, (), Solution(winner, None, ()))

    def margin_for(self, colour: Colour) -> float:
        return self.margin if colour is self.mover else -self.margin

    def result_for(self, colour: Colour) -> int:
        return 0 if not self.proof else 1 if self.proof.winner is colour else -1

    @property
    def black_wins(self) -> float:
        """The chance between strong players, so 0 or 1 once it is proven."""
        return float(self.proof.winner is Colour.BLACK) if self.proof else chance_of(self.margin_for(Colour.BLACK))

    @property
    def best(self) -> tuple[Choice, ...]:
        """The few choices worth listing: none that is known to do worse than the first."""
        return tuple(choice for choice in self.choices if choice.result == self.choices[0].result)[:LINES]

    def choice(self, move: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.move == move), None)


class Analysis(NamedTuple):
    """An opinion, as the library gives it to its users."""

    black_wins: float  # 0 or 1 only if it is proven
    lines: tuple[Choice, ...]  # the best first
    proof: Solution | None
    simulations: int
    visits: dict[str, int]

    @property
    def best(self) -> list[str]:
        return [line.move for line in self.lines]

    @property
    def proven(self) -> Colour | None:
        return self.proof.winner if self.proof else None

    def wins(self, colour: str) -> float:
        return self.black_wins if colour == Colour.BLACK else 1 - self.black_wins
