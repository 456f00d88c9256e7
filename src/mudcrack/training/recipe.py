"""The settings that say how a network is trained."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from math import isfinite, sqrt
from typing import Any, Self

from mudcrack.board.seeds import REGULAR
from mudcrack.errors import MudcrackError, quoted
from mudcrack.training.boards import IRREGULAR

_LEAST_WINDOW = 15_000
_WINDOW_SHARE = 0.35
_SLOWING_GAMES = 10_000


@dataclass(frozen=True)
class Recipe:
    boards: str = REGULAR  # the 55-cell honeycomb alone; or irregular, of every size
    seed: int = 1
    width: int = 64
    blocks: int = 10
    simulations: int = 32  # for each move of self-play
    tasks: int = 2  # in a round; give a cluster one or more for each of its cores
    task_games: int = 64
    batch: int = 256
    reuse: float = 5.0  # how often a sample is learnt from, on average
    learning_rate: float = 0.01
    window: int = 600_000  # the most samples kept
    refill: int = 40_000  # samples gathered before learning goes on from a bare model file

    def changed(self, settings: Iterable[str]) -> Self:
        """Each setting is `name=value`."""
        fields = asdict(self)
        for setting in settings:
            name, _, text = setting.partition("=")
            if name not in fields:
                raise MudcrackError(f"the recipe has no {quoted(name)}: it has {', '.join(fields)}")
            fields[name] = text if name == "boards" else _positive(name, text, fields[name])
        recipe = replace(self, **fields)
        if recipe.boards not in (REGULAR, IRREGULAR):
            raise MudcrackError(f"boards must be {REGULAR} or {IRREGULAR}, not {quoted(recipe.boards)}")
        if recipe.width % 8:
            raise MudcrackError("width must be a multiple of 8")
        return recipe

    def learning_rate_after(self, games: int) -> float:
        return self.learning_rate / sqrt(1 + games / _SLOWING_GAMES)

    def window_after(self, samples: int) -> int:
        """It grows with the run: early samples go stale quickly, and late ones slowly."""
        return min(self.window, _LEAST_WINDOW + int(_WINDOW_SHARE * samples))


def _positive(name: str, text: str, example: float) -> Any:
    try:
        value = type(example)(text)
    except ValueError:
        value = 0
    if not (isfinite(value) and value > 0):
        raise MudcrackError(f"{name} must be a positive number like {example}, not {quoted(text)}")
    return value
