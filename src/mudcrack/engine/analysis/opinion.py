"""What the engine can tell of a position, in the names that people use."""

from math import exp, log
from typing import Any, NamedTuple, Self

from mudcrack.engine.proof import Proof
from mudcrack.game.position import members
from mudcrack.game.rules import SWAP, Colour, Game

# Values are learnt from quick, noisy self-play, where leads are often thrown away. Searching players keep them.
STRONG_SLOPE = 3.5  # fitted to the results of Terra's games against itself
WIDEST_MARGIN = 14.0  # about what a value in single precision can tell from certainty
_SUREST = 0.995  # of a chance that is not proven


def margin_of(value: float) -> float:
    """The log-odds of a value, which runs from -1 to 1. Unlike a chance, it still moves in a lopsided game."""
    least = 2 * exp(-WIDEST_MARGIN)
    return log(max(least, 1 + value) / max(least, 1 - value))


def chance_of(margin: float, slope: float = STRONG_SLOPE) -> float:
    """How often a margin wins. The better the players keep a lead, the steeper the slope."""
    return min(_SUREST, max(1 - _SUREST, 1 / (1 + exp(-slope * margin))))


def winning_chance(value: float) -> float:
    """How often a strong player wins from a search's value."""
    return chance_of(margin_of(value))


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


class Line(NamedTuple):
    moves: tuple[str, ...]  # a move, then the play that is expected to follow
    wins: float  # the chance of the player who makes that move
    margin: float = 0.0  # that player's, unless the result is proven

    @classmethod
    def of(cls, moves: tuple[str, ...], margin: float) -> Self:
        return cls(moves, chance_of(margin), margin)


class Analysis(NamedTuple):
    black_wins: float  # 0 or 1 only if it is proven
    lines: tuple[Line, ...] = ()  # the best first
    proof: Solution | None = None
    simulations: int = 0
    visits: dict[str, int] = {}  # noqa: RUF012 (never changed; only the library fills it in)

    @property
    def best(self) -> list[str]:
        return [line.moves[0] for line in self.lines]

    @property
    def proven(self) -> Colour | None:
        return self.proof.winner if self.proof else None

    def wins(self, colour: str) -> float:
        return self.black_wins if colour == Colour.BLACK else 1 - self.black_wins
