"""The opponents' ratings, and whom a person should meet next."""

from collections.abc import Collection, Sequence

from mudcrack.engine.budget import USUAL_STRENGTH
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.progress.rating import RatedGame, rating_after
from mudcrack.progress.results import Result

POINTS_A_STRENGTH = 58
_DAY = 24 * 60 * 60 * 1000


def opponent_rating(opponent: Opponent, strength: int) -> int:
    return opponent.rating + (0 if opponent in LEVELS else POINTS_A_STRENGTH * (strength - USUAL_STRENGTH))


def rated_games(results: Sequence[Result]) -> list[RatedGame]:
    return [
        RatedGame(result.time / _DAY, opponent_rating(result.opponent, result.strength), result.won)
        for result in results
        if not result.aided
    ]


def suggested_opponent(results: Sequence[Result], strength: int, beaten: Collection[Opponent] = ()) -> Opponent:
    """The gentlest until one is beaten, then the nearest to the person's rating. A first win over the best so far
    always leads a step up. `beaten` has any that were beaten in games of which no more is known.
    """
    rated = [result for result in results if not result.aided]
    step_up = _above([*beaten, *(result.opponent for result in rated if result.won)])
    if not rated or not step_up:
        return ENGINES[step_up]
    points = rating_after(rated_games(rated)).points
    nearest = ENGINES.index(min(ENGINES, key=lambda opponent: abs(opponent_rating(opponent, strength) - points)))
    is_new_best = step_up > _above([result.opponent for result in rated[:-1] if result.won]) and rated[-1].won
    return ENGINES[max(nearest, step_up) if is_new_best else nearest]


def _above(beaten: Collection[Opponent]) -> int:
    return min(max(map(ENGINES.index, beaten), default=-1) + 1, len(ENGINES) - 1)
