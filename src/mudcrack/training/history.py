"""How a network was trained. The model file states this, and a run goes on from it."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from mudcrack.board.seeds import REGULAR
from mudcrack.errors import MudcrackError
from mudcrack.training.boards import IRREGULAR
from mudcrack.training.recipe import Recipe

HISTORY_KEY = "mudcrack.training"
_BOARDS = {REGULAR: "the regular 55-cell board", IRREGULAR: "irregular boards of sizes 5 to 13"}
_FROM_NOTHING = "mudcrack train: Gumbel self-play on {}, from random weights"
_POINT_SPACING = 0.03  # of the games so far


@dataclass
class History:
    method: str = ""  # in words; a run that goes on from a model only ever adds to them
    recipes: list[dict[str, Any]] = field(default_factory=list)  # each with the game at which it took over
    rounds: int = 0
    games: int = 0
    samples: int = 0
    play_seconds: float = 0.0  # of processor time, as are the next two
    network_seconds: float = 0.0  # the network's part of play
    learning_seconds: float = 0.0
    curve: list[dict[str, float]] = field(default_factory=list)  # mean losses, up to a number of games

    @classmethod
    def stated_in(cls, metadata: Mapping[str, str]) -> Self:
        try:
            return cls(**json.loads(metadata[HISTORY_KEY]))
        except (KeyError, TypeError, ValueError):
            raise MudcrackError(
                "this model does not say how it was trained, so training cannot go on from it"
            ) from None

    def metadata(self) -> dict[str, str]:
        return {HISTORY_KEY: json.dumps(asdict(self))}

    @property
    def recipe(self) -> Recipe:
        return Recipe(**self.recipes[-1]["recipe"]) if self.recipes else Recipe()

    @property
    def is_ginnys(self) -> bool:
        """Whether the weights have learnt from the regular board and nothing else."""
        boards = {stage["recipe"].get("boards", REGULAR) for stage in self.recipes}
        return self.method == _FROM_NOTHING.format(_BOARDS[REGULAR]) and boards == {REGULAR}

    def adopt(self, recipe: Recipe) -> None:
        if not self.method:
            self.method = _FROM_NOTHING.format(_BOARDS[recipe.boards])
        elif recipe.boards != self.recipe.boards:
            self.method += f"; from game {self.games:,}, on {_BOARDS[recipe.boards]}"
        if not self.recipes or recipe != self.recipe:
            self.recipes.append({"from_game": self.games, "recipe": asdict(recipe)})

    def note_losses(self, losses: Mapping[str, float]) -> None:
        """Late rounds share a point, so that the curve stays short."""
        begun = self.curve[-2]["games"] if len(self.curve) > 1 else 0
        last = self.curve.pop() if self.games - begun < _POINT_SPACING * self.games else {"rounds": 0}
        rounds = last["rounds"] + 1
        means = {name: round((last.get(name, 0) * (rounds - 1) + loss) / rounds, 5) for name, loss in losses.items()}
        self.curve.append({"games": self.games, "rounds": rounds, **means})
