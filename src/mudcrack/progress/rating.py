"""A person's rating, by Coulom's Whole-History Rating.

The model is Glicko's: Elo's chance of a win, a normal prior, and a strength that drifts as a random walk. Glicko
approximates after each game and keeps its early errors. This finds the likeliest course of strength over all the games.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log, sqrt
from typing import NamedTuple

_SLOPE = log(10) / 400  # log-odds for a point: 400 points are odds of ten to one
# How far strength drifts, as a variance. People improve by playing, and change while they are away.
_DRIFT_A_GAME, _DRIFT_A_DAY = 10.0**2, 6.0**2
_GAMES_FITTED = 200  # the latest; after so much drift, earlier games no longer move the rating by a point
_LONGEST_STEP, _CLOSE_ENOUGH, _MOST_STEPS = 200.0, 0.1, 50
_Z = 1.96


class Rating(NamedTuple):
    points: float
    deviation: float

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return _Z * self.deviation


class RatedGame(NamedTuple):
    day: float
    opponent: float  # its rating
    won: bool


NEWCOMER = Rating(1200, 400)


def chance_of_winning(lead: float) -> float:
    return 1 / (1 + exp(-_SLOPE * lead))


def rating_after(games: Sequence[RatedGame]) -> Rating:
    """The games are in the order of play."""
    if not (games := games[-_GAMES_FITTED:]):
        return NEWCOMER
    drifts = [_DRIFT_A_GAME + _DRIFT_A_DAY * (later.day - game.day) for game, later in pairwise(games)]
    course = [NEWCOMER.points] * len(games)
    for _ in range(_MOST_STEPS):
        better, variance = _newton_step(games, drifts, course)
        step = max(abs(new - old) for new, old in zip(better, course, strict=True))
        share = _LONGEST_STEP / max(step, _LONGEST_STEP)  # a full step overshoots where the results are one-sided
        course = [old + share * (new - old) for new, old in zip(better, course, strict=True)]
        if step < _CLOSE_ENOUGH:
            break
    return Rating(course[-1], sqrt(variance))


def _newton_step(games: Sequence[RatedGame], drifts: list[float], course: list[float]) -> tuple[list[float], float]:
    """A likelier strength at each game, and the variance of the last. It is a Kalman filter, then its smoother."""
    mean, variance = NEWCOMER.points, NEWCOMER.deviation**2
    filtered = []
    for game, drift, strength in zip(games, [0.0, *drifts], course, strict=True):
        chance = chance_of_winning(strength - game.opponent)
        information = _SLOPE**2 * chance * (1 - chance)
        variance = 1 / (1 / (variance + drift) + information)
        mean += variance * (_SLOPE * (game.won - chance) + information * (strength - mean))
        filtered.append((mean, variance))
    smoothed = [mean]
    for (earlier, spread), drift in zip(filtered[-2::-1], drifts[::-1], strict=True):
        smoothed.append(earlier + spread / (spread + drift) * (smoothed[-1] - earlier))
    return smoothed[::-1], variance


def ratings_over_time(games: Sequence[RatedGame], most: int) -> dict[int, Rating]:
    """The rating as it stood after so many games, at evenly spread counts from the first game to the last."""
    counts = {1 + round(index * (len(games) - 1) / (most - 1)) for index in range(most)} if games else ()
    return {count: rating_after(games[:count]) for count in sorted(counts)}
