"""The page's players and adviser, and the files that are fetched only when they are wanted."""

from collections.abc import Callable
from random import Random
from typing import Final

from mudcrack.app.network import Send, WorkerNetwork, WorkerPool
from mudcrack.app.view import Wanted
from mudcrack.board.graph import Board
from mudcrack.engine.analysis.analyst import Analyst
from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.engine.budget import Budget
from mudcrack.engine.players.opponents import player_for
from mudcrack.engine.players.searching import Player
from mudcrack.game.opponents import Opponent

SPECIALIST: Final = "specialist"
PUZZLES: Final = "puzzles"


class Downloads:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # of those that have arrived; a model's is empty, as the workers hold it
        self.faults: dict[str, str] = {}
        self._asked: set[str] = set()
        self._to_ask: list[Wanted] = []

    def has(self, name: Wanted) -> bool:
        """Asks for it if it has not been asked for."""
        if name not in self._asked:
            self._asked.add(name)
            self._to_ask.append(name)
        return name in self.texts

    def arrived(self, name: str, text: str, fault: str) -> None:
        if fault:
            self.faults[name] = fault
        else:
            self.texts[name] = text

    def forget(self, name: str) -> None:
        self._asked.discard(name)
        self.texts.pop(name, None)
        self.faults.pop(name, None)

    def take_requests(self) -> list[Wanted]:
        names, self._to_ask = self._to_ask, []
        return names


class Engines:
    """It keeps one player and one analyst, so that memory stays bounded."""

    def __init__(self, send: Send, clock: Callable[[], float], rng: Random) -> None:
        self.pool, self.downloads = WorkerPool(send), Downloads()
        self.fault = ""  # why there are no workers
        self.findings: dict[str, tuple[Analysis, int]] = {}  # on the analyst's board, with the rounds spent
        self._clock, self._rng = clock, rng
        self._player: tuple[Opponent, Player] | None = None
        self._analyst: tuple[Opponent, Analyst] | None = None

    def use_workers(self, workers: int, fault: str) -> None:
        self.pool.use_workers(workers)
        self.fault = fault
        self.downloads.forget(SPECIALIST)

    def budget(self, seconds: float, least: int = 0) -> Budget:
        return Budget(seconds=seconds, least=least, clock=self._clock)

    def network(self, opponent: Opponent) -> WorkerNetwork:
        return WorkerNetwork(self.pool, opponent.model)

    def is_ready(self, opponent: Opponent) -> bool:
        return bool(self.pool.workers) and (opponent is not Opponent.TERRA or self.downloads.has(SPECIALIST))

    def fault_of(self, opponent: Opponent) -> str:
        return self.fault or (self.downloads.faults.get(SPECIALIST, "") if opponent is Opponent.TERRA else "")

    @property
    def adviser(self) -> Opponent:
        return Opponent.GINNY if SPECIALIST in self.downloads.faults else Opponent.TERRA

    def player(self, opponent: Opponent, board: Board) -> Player:
        if not self._player or (self._player[0], self._player[1].board) != (opponent, board):
            self._player = opponent, player_for(opponent, board, self.network(opponent), self._rng)
        return self._player[1]

    def analyst(self, board: Board) -> Analyst:
        if not self._analyst or (self._analyst[0], self._analyst[1].board) != (self.adviser, board):
            self._analyst, self.findings = (self.adviser, Analyst(board, self.network(self.adviser))), {}
        return self._analyst[1]
