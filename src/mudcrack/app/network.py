"""The networks as the page has them: in other workers, answering later."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

from mudcrack.engine.thinking import Reply, batches_in_flight
from mudcrack.game.position import Position

if TYPE_CHECKING:
    from mudcrack.engine.encoding import Encoded

# A request's number, the model's name, the links, how many positions, and how many cells each is padded to.
Send = Callable[[int, str, bytes, int, int], None]


class WorkerPool:
    def __init__(self, send: Send) -> None:
        self.workers = 0  # none until they have loaded
        self._send = send
        self._requests = 0
        self._waiting: dict[int, tuple[Encoded, Reply]] = {}

    def use_workers(self, workers: int) -> None:
        self.workers = workers
        if workers:  # it needs numpy, which a returning page does not load before the first move can be made
            self._encoding = import_module("mudcrack.engine.encoding")

    def submit(self, model: str, positions: Sequence[Position]) -> Reply:
        encoded, reply = self._encoding.encode(positions), Reply()
        self._requests += 1
        self._waiting[self._requests] = encoded, reply
        self._send(self._requests, model, encoded.links.tobytes(), *encoded.cells.shape)
        return reply

    def receive(self, request: int, answer: bytes) -> None:
        if waiting := self._waiting.pop(request, None):
            encoded, reply = waiting
            reply.evaluations = self._encoding.decode_bytes(encoded, answer)

    def drop_requests(self) -> None:
        self._waiting.clear()


@dataclass
class WorkerNetwork:
    pool: WorkerPool
    model: str

    @property
    def capacity(self) -> int:
        return batches_in_flight(self.pool.workers)

    def submit(self, positions: Sequence[Position]) -> Reply:
        return self.pool.submit(self.model, positions)
