"""Ginny outside the page: a model file, a limit for each move, and no waiting."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from mudcrack.engine.budget import USUAL_STRENGTH, Budget, Seconds, Simulations, thinking_seconds
from mudcrack.engine.ginny import Ginny
from mudcrack.engine.model import Model, read_model
from mudcrack.engine.thinking import USUAL_WORKERS, ImmediateNetwork, finish, lanes_for
from mudcrack.game.rules import Game


class Limit(NamedTuple):
    simulations: int | None = None
    seconds: float = thinking_seconds(USUAL_STRENGTH)  # if there is no number of simulations
    workers: int = USUAL_WORKERS  # the search is that of a page with this many

    def budget(self) -> Budget:
        return Simulations(self.simulations) if self.simulations else Seconds(self.seconds)


class NativeGinny:
    def __init__(self, model: Path, limit: Limit, rng: Random) -> None:
        self._ginny = Ginny(ImmediateNetwork(Model(read_model(model)).evaluate, lanes_for(limit.workers)), rng)
        self._limit = limit

    def choose(self, game: Game) -> str:
        return finish(self._ginny.choose(game, self._limit.budget()))
