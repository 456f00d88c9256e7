"""A person's rating.

The model is Glicko's: Elo's chance of a win, a normal prior, and a strength that drifts as a random walk. After each
game the posterior is replaced by the normal one with its mean and variance (assumed-density filtering). So one pass
rates any number of games, a win always raises the rating, and a loss always lowers it.
"""

from collections.abc import Iterable, Iterator
from math import exp, inf, log, pi, sqrt
from typing import NamedTuple

_SLOPE = log(10) / 400  # log-odds for a point: 400 points are odds of ten to one
# How far strength drifts, as a variance. People improve by playing, and change while they are away.
_DRIFT_A_GAME, _DRIFT_A_DAY = 10.0**2, 6.0**2
_DOUBT = pi / 8 * _SLOPE**2  # MacKay's approximation: the less sure the rating, the nearer a chance is to a half
_SETTLED = 120  # a deviation, which about ten even games bring
_Z = 1.96


class Rating(NamedTuple):
    points: float
    deviation: float

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return _Z * self.deviation

    @property
    def is_settled(self) -> bool:
        return self.deviation < _SETTLED


class RatedGame(NamedTuple):
    day: float
    opponent: float  # its rating
    won: bool


NEWCOMER = Rating(1200, 400)
_GREATEST_VARIANCE = NEWCOMER.deviation**2


def chance_of_winning(lead: float) -> float:
    return 1 / (1 + exp(-_SLOPE * lead))


def ratings_after(games: Iterable[RatedGame]) -> Iterator[Rating]:
    """One for each game. They are in the order of play."""
    points, variance, last_day = NEWCOMER.points, _GREATEST_VARIANCE, -inf
    for day, opponent, won in games:
        variance = min(variance + _DRIFT_A_GAME + _DRIFT_A_DAY * (day - last_day), _GREATEST_VARIANCE)
        damping = 1 / sqrt(1 + _DOUBT * variance)
        chance, gain = chance_of_winning(damping * (points - opponent)), damping * _SLOPE * variance
        points, variance, last_day = points + gain * (won - chance), variance - gain * gain * chance * (1 - chance), day
        yield Rating(points, sqrt(variance))
