"""What came of a match, to count, print and save."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from mudcrack.files import require_writable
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


class GameFolder:
    """A match's games are numbered on from those already there, so none is written over."""

    def __init__(self, path: Path) -> None:
        require_writable(path / "new.sgf")
        self._path = path
        self._last = max((int(file.stem) for file in path.glob("*.sgf") if file.stem.isdecimal()), default=0)

    def add(self, outcome: Outcome) -> None:
        self._path.mkdir(parents=True, exist_ok=True)
        for number in count(self._last + outcome.number + 1):  # another match may be saving there too
            with suppress(FileExistsError), (self._path / f"{number:04}.sgf").open("xb") as file:
                file.write(outcome.sgf.encode())
                return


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
        """Each game as a new SGF file."""
        games = GameFolder(Path(folder))
        for outcome in self.outcomes:
            games.add(outcome)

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
