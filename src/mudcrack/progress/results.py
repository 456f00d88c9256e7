"""How a person's games against the engines ended."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from mudcrack.engine.budget import USUAL_STRENGTH
from mudcrack.game.opponents import ENGINES, Opponent


@dataclass(frozen=True)
class Result:
    time: int  # milliseconds since 1970
    opponent: Opponent
    won: bool
    aided: bool = False  # by a head start, a hint, or any other aid
    strength: int = USUAL_STRENGTH


class Score(NamedTuple):
    wins: int = 0
    aided_wins: int = 0  # among the wins
    losses: int = 0


def scores(results: Iterable[Result], wins: Mapping[str, int], losses: Mapping[str, int]) -> dict[Opponent, Score]:
    """`wins` and `losses` are running counts. They are higher where a game was deleted before its result was kept."""
    known: dict[Opponent, list[Result]] = {opponent: [] for opponent in ENGINES}
    for result in results:
        known[result.opponent].append(result)
    return {
        opponent: Score(
            max(sum(game.won for game in games), wins.get(opponent, 0)),
            sum(game.won and game.aided for game in games),
            max(sum(not game.won for game in games), losses.get(opponent, 0)),
        )
        for opponent, games in known.items()
    }
