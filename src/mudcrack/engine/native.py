"""The engine outside the page: a model file, a limit for each question, and no waiting."""

from collections.abc import Iterable
from copy import copy, deepcopy
from dataclasses import dataclass
from itertools import chain
from math import isfinite
from numbers import Integral, Real
from pathlib import Path
from random import Random
from typing import NamedTuple, Self, overload

from mudcrack.board.graph import Board
from mudcrack.engine.analysis.analyst import Analyst
from mudcrack.engine.analysis.opinion import Analysis, Solution
from mudcrack.engine.budget import USUAL_STRENGTH, Budget, thinking_seconds
from mudcrack.engine.network.model import loaded_model, read_model
from mudcrack.engine.players.opponents import player_for
from mudcrack.engine.players.searching import Player
from mudcrack.engine.thinking import USUAL_WORKERS, ImmediateNetwork, batches_in_flight, finish
from mudcrack.errors import MudcrackError, positive_count, quoted
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import Game
from mudcrack.resources import model_path


@dataclass(frozen=True)
class Limit:
    """Thinking stops at the first limit reached. With neither, it takes half a second."""

    simulations: int | None = None
    seconds: float | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is None:
                continue
            if not (isinstance(value, Real) and isfinite(value) and float(value) > 0):
                raise MudcrackError(f"a limit's {name} must be a positive number, not {quoted(value)}")
            object.__setattr__(self, name, int(value) if isinstance(value, Integral) else float(value))

    def budget(self) -> Budget:
        return Budget(
            self.simulations, self.seconds or (None if self.simulations else thinking_seconds(USUAL_STRENGTH))
        )


class Prediction(NamedTuple):
    """What a network says of a game, for the player to move."""

    policy: dict[str, float]  # a probability for each empty cell, the likeliest first
    value: float  # from -1, lost, to 1, won


USUAL_LIMIT = Limit()
_BATCH = 32  # a larger one is no faster, and its memory grows with the square of the cells


def native_network(
    opponent: Opponent, model: str | Path | None = None, workers: int = USUAL_WORKERS
) -> ImmediateNetwork:
    network = loaded_model(read_model(Path(model) if model else model_path(opponent.model)))
    return ImmediateNetwork(network.evaluate, batches_in_flight(workers))


class Engine:
    """One of the opponents: `"level1"` to `"level5"`, `"ginny"` or `"specialist"`.

    With a `random_seed` and a limit in simulations, the same questions get the same answers.
    A copy, or a pickled one, goes on just as the original would, and apart from it.
    """

    def __init__(
        self,
        opponent: str = Opponent.TERRA,
        *,
        model: str | Path | None = None,
        random_seed: int | str | None = None,
        workers: int = USUAL_WORKERS,
    ) -> None:
        """`model` is another network's file. The search is that of a page with this many network `workers`."""
        if opponent not in ENGINES:
            raise MudcrackError(f"there is no opponent {quoted(opponent)}: there are {', '.join(ENGINES)}")
        self._opponent, self._rng = (
            Opponent(opponent),
            Random(int(random_seed) if isinstance(random_seed, Integral) else random_seed),
        )
        self._network = native_network(self._opponent, model, positive_count(workers, "workers"))
        self._player: Player | None = None
        self._analyst: Analyst | None = None

    @property
    def name(self) -> str:
        return self._opponent.called

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._rng, twin._player, twin._analyst = deepcopy((self._rng, self._player, self._analyst))
        return twin

    def spawn(self, salt: int = 0) -> Self:
        """An engine like this one that has searched nothing, with a random seed drawn from this one's."""
        child = copy(self)
        child._rng, child._player, child._analyst = Random(self._rng.getrandbits(64) ^ salt), None, None
        return child

    def choose(self, game: Game, limit: Limit = USUAL_LIMIT) -> str:
        """The move that this opponent makes."""
        game.require_open()
        if not self._player or self._player.board != game.board:
            self._player = player_for(self._opponent, game.board, self._network, self._rng)
        return finish(self._player.choose(game, limit.budget()))

    def analyse(self, game: Game, limit: Limit = USUAL_LIMIT) -> Analysis:
        """Chances, the best moves with their lines, every move's visits, and a proof if one is found."""

        return finish(self._analyst_of(game.board).analyse(game, limit.budget()))

    @overload
    def evaluate(self, games: Game) -> Prediction: ...
    @overload
    def evaluate(self, games: Iterable[Game]) -> list[Prediction]: ...
    def evaluate(self, games: Game | Iterable[Game]) -> Prediction | list[Prediction]:
        """The network's own output, with no search. The games may be on different boards."""
        if isinstance(games, Game):
            return self.evaluate([games])[0]
        games = list(games)
        for game in games:
            if not isinstance(game, Game):
                raise MudcrackError(f"{quoted(game)} is not a game")
        positions = [game.position for game in games if not game.winner]
        batches = (positions[first : first + _BATCH] for first in range(0, len(positions), _BATCH))
        evaluations = chain.from_iterable(map(self._network.evaluate, batches))

        def prediction(game: Game) -> Prediction:
            if game.winner:
                return Prediction({}, 1.0 if game.winner is game.to_move else -1.0)
            evaluation = next(evaluations)
            names = [game.board.names[cell] for cell in evaluation.moves]
            return Prediction(dict(zip(names, evaluation.priors, strict=True)), evaluation.value)

        return list(map(prediction, games))

    def solve(self, game: Game, limit: Limit = USUAL_LIMIT) -> Solution | None:
        """Who wins with best play, or None if that is not proven within the limit."""
        return finish(self._analyst_of(game.board).solve(game, limit.budget()))

    def _analyst_of(self, board: Board) -> Analyst:
        if not self._analyst or self._analyst.board != board:
            self._analyst = Analyst(board, self._network)
        return self._analyst


class Ginny(Engine):
    """`Engine("ginny")`."""

    def __init__(self, *, random_seed: int | str | None = None) -> None:
        super().__init__(Opponent.GINNY, random_seed=random_seed)


def solve(game: Game, limit: Limit = Limit(seconds=10)) -> Solution | None:
    """`Engine().solve`, with ten seconds unless a limit is given."""
    return Engine().solve(game, limit)
