"""The page's players and adviser."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from mudcrack.app.thinking.downloads import Downloads
from mudcrack.app.thinking.network import Send, WorkerNetwork, WorkerPool
from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.players.opponents import player_for
from mudcrack.engine.players.searching import Player
from mudcrack.engine.search.openings import Openings
from mudcrack.engine.thinking import USUAL_WORKERS
from mudcrack.game.opponents import ENGINES, Opponent

if TYPE_CHECKING:
    from mudcrack.coach.adviser import Adviser
    from mudcrack.coach.review import Review

_FETCHED_MODELS = {opponent.model for opponent in ENGINES} - {Opponent.GINNY.model}  # the workers start with Ginny's
_OPENINGS_KEPT = 4  # this board's and the next one's, by each network


class Engines:
    """It keeps one player, one adviser and a few boards' openings, so that memory stays bounded."""

    def __init__(self, send: Send, clock: Callable[[], float], rng: Random) -> None:
        self.pool, self.downloads = WorkerPool(send), Downloads()
        self.fault = ""  # why there are no workers
        self.reviews: dict[Hashable, Review] = {}  # the finished ones of the game that was last reviewed
        self._clock, self._rng = clock, rng
        self._player: tuple[Opponent, Player] | None = None
        self._adviser: tuple[Opponent, Adviser] | None = None
        self._openings = lru_cache(_OPENINGS_KEPT)(
            lambda model, board: Openings(board, WorkerNetwork(self.pool, model))
        )

    def use_workers(self, workers: int, fault: str) -> None:
        self.pool.workers, self.fault = workers, fault
        for model in _FETCHED_MODELS:
            self.downloads.forget(model)

    def budget(self, seconds: float, least: int = 0, most: int | None = None) -> Budget:
        return Budget(most, seconds, least=least, clock=self._clock)

    def network(self, opponent: Opponent) -> WorkerNetwork:
        return WorkerNetwork(self.pool, opponent.model)

    def prepare(self, opponent: Opponent) -> bool:
        """Asks for its network if that is wanting. True if it is ready."""
        if self.pool.workers and opponent.model in _FETCHED_MODELS:
            self.downloads.want(opponent.model)
        return self.is_ready(opponent)

    def is_ready(self, opponent: Opponent) -> bool:
        has_model = opponent.model not in _FETCHED_MODELS or opponent.model in self.downloads.texts
        return bool(self.pool.workers) and has_model

    def fault_of(self, opponent: Opponent) -> str:
        return self.fault or self.downloads.faults.get(opponent.model, "")

    @property
    def advising(self) -> Opponent:
        return Opponent.GINNY if Opponent.TERRA.model in self.downloads.faults else Opponent.TERRA

    def can_advise(self) -> bool:
        return self.prepare(self.advising)

    def openings(self, opponent: Opponent, board: Board) -> Openings:
        """The one set of ratings by its network, which all who play or advise with that network read and deepen."""
        return self._openings(opponent.model, board)

    def player(self, opponent: Opponent, board: Board) -> Player:
        if not self._player or (self._player[0], self._player[1].board) != (opponent, board):
            network, openings = self.network(opponent), self.openings(opponent, board)
            self._player = opponent, player_for(opponent, board, network, self._rng, openings)
        return self._player[1]

    def adviser(self, board: Board) -> "Adviser":
        return self.adviser_if_any(board) or self.new_adviser(board)

    def new_adviser(self, board: Board) -> "Adviser":
        """It knows nothing yet, searches alike with any number of workers, and takes the place of the last."""
        from mudcrack.coach.adviser import Adviser  # a first game starts sooner without the coach

        network = WorkerNetwork(self.pool, self.advising.model, USUAL_WORKERS)
        adviser = Adviser(board, network, self.openings(self.advising, board))
        self._adviser = self.advising, adviser
        return adviser

    def adviser_if_any(self, board: Board) -> "Adviser | None":
        is_current = self._adviser and (self._adviser[0], self._adviser[1].board) == (self.advising, board)
        return self._adviser[1] if self._adviser and is_current else None
