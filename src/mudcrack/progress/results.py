"""How a person's games against the engines ended."""

from dataclasses import dataclass

from mudcrack.engine.budget import STRENGTHS, USUAL_STRENGTH
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.typed import ShapeError

POINTS_A_STRENGTH = 58
DAY = 24 * 60 * 60 * 1000
_LAST_TIME = 1_000_000 * DAY


@dataclass(frozen=True)
class Result:
    time: int  # milliseconds since 1970
    opponent: Opponent
    won: bool
    aided: bool = False  # by a head start, a hint, or any other aid
    strength: int = USUAL_STRENGTH  # the lowest that was faced
    tallied: bool = False  # an earlier format also counted it in its running totals
    day: int = 0  # whose board of the day it was played on, as an ordinal

    def __post_init__(self) -> None:
        if not (self.opponent in ENGINES and self.strength in STRENGTHS and 0 <= self.time < _LAST_TIME):
            raise ShapeError("no game can have had this result")

    @property
    def is_plain_win(self) -> bool:
        return self.won and not self.aided


@dataclass(frozen=True)
class Score:
    """Against one opponent."""

    wins: int = 0
    losses: int = 0
    aided_wins: int = 0  # among the wins

    @property
    def is_beaten(self) -> bool:
        return self.wins > self.aided_wins


def opponent_rating(opponent: Opponent, strength: int) -> int:
    return opponent.rating + (0 if opponent in LEVELS else POINTS_A_STRENGTH * (strength - USUAL_STRENGTH))
