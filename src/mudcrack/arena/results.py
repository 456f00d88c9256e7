"""What came of a match, to count, print and save."""

from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from mudcrack.files import write_whole
from mudcrack.game.rules import Colour

_Z = 1.96


class Outcome(NamedTuple):
    """One game."""

    number: int  # from 0
    board: str | None  # its seed
    moves: tuple[str, ...]
    colour: Colour  # of the first player named
    winner: Colour
    cause: str  # of a forfeit: who failed, and how
    sgf: str

    @property
    def won(self) -> bool:
        """By the first player named."""
        return self.winner is self.colour

    def save(self, folder: str | Path) -> None:
        write_whole(Path(folder) / f"{self.number + 1:04}.sgf", self.sgf.encode())


@dataclass(frozen=True)
class Result:
    players: tuple[str, str]
    outcomes: tuple[Outcome, ...]

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        """Of the first player."""
        return sum(outcome.won for outcome in self.outcomes)

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.wins, self.games)

    def save(self, folder: str | Path) -> None:
        """Each game as an SGF file."""
        for outcome in self.outcomes:
            outcome.save(folder)

    def as_json(self) -> dict[str, object]:
        fields = ("board", "moves", "colour", "winner", "won", "cause")
        return {
            "players": self.players,
            "games": self.games,
            "wins": self.wins,
            "interval": [round(bound, 4) for bound in self.interval],
            "outcomes": [{field: getattr(outcome, field) for field in fields} for outcome in self.outcomes],
        }

    def __str__(self) -> str:
        def rate(wins: int) -> str:
            low, high = interval(wins, self.games)
            return f"won {wins}/{self.games} = {wins / self.games:.1%} (95% interval {low:.1%} to {high:.1%})"

        if not self.outcomes:
            return "No game was finished."
        black_won = sum(outcome.winner is Colour.BLACK for outcome in self.outcomes)
        return f"Black {rate(black_won)}\n{' against '.join(self.players)} {rate(self.wins)}"

    def __repr__(self) -> str:
        forfeits = sum(bool(outcome.cause) for outcome in self.outcomes)
        forfeited = f", {forfeits} forfeited" if forfeits else ""
        return f"<{' against '.join(self.players)}: {self.wins} of {self.games}{forfeited}>"


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    if not games:
        return 0.0, 1.0
    centre, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    # Rounding must not leave a rate of 0 or 1 outside its own interval.
    low, high = (centre - spread) / (games + _Z**2), (centre + spread) / (games + _Z**2)
    return low if wins else 0.0, high if wins < games else 1.0
