"""A person's rating.

The model is Glicko's: Elo's chance of a win, a normal prior, and a strength that drifts as a random walk. After each
game the posterior is replaced by the normal one with its mean and variance (assumed-density filtering). So one pass
rates any number of games, a win always raises the rating, and a loss always lowers it.
"""

from math import exp, log, pi, sqrt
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


NEWCOMER = Rating(1200, 400)


def chance_of_winning(lead: float) -> float:
    return 1 / (1 + exp(-_SLOPE * lead))


def after_a_game(rating: Rating, opponent: float, *, won: bool, days_since: float) -> Rating:
    """`opponent` is its rating, and `days_since` counts from the game before."""
    variance = min(rating.deviation**2 + _DRIFT_A_GAME + _DRIFT_A_DAY * days_since, NEWCOMER.deviation**2)
    damping = 1 / sqrt(1 + _DOUBT * variance)
    chance, gain = chance_of_winning(damping * (rating.points - opponent)), damping * _SLOPE * variance
    return Rating(rating.points + gain * (won - chance), sqrt(variance - gain**2 * chance * (1 - chance)))
