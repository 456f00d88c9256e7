"""The network as the page has it: in other workers, answering later."""

from collections.abc import Callable, Sequence

import numpy as np

from mudcrack.engine.encoding import Encoded, decode, encode
from mudcrack.engine.thinking import Reply, lanes_for
from mudcrack.errors import MudcrackError
from mudcrack.game.position import Position

# A request's number, its links, how many positions, and how many cells each is padded to.
Send = Callable[[int, bytes, int, int], None]


class WorkerNetwork:
    def __init__(self, send: Send) -> None:
        self.lanes = 0  # none until a worker has loaded
        self._send = send
        self._requests = 0
        self._waiting: dict[int, tuple[Encoded, Reply]] = {}

    def use_workers(self, workers: int) -> None:
        self.lanes = lanes_for(workers)

    def submit(self, positions: Sequence[Position]) -> Reply:
        encoded, reply = encode(positions), Reply()
        self._requests += 1
        self._waiting[self._requests] = encoded, reply
        self._send(self._requests, encoded.links.tobytes(), *encoded.cells.shape)
        return reply

    def receive(self, request: int, answer: bytes) -> None:
        """`answer` is the outputs as float32, one after another."""
        if not (waiting := self._waiting.pop(request, None)):
            return
        encoded, reply = waiting
        size, cells = len(encoded.counts), encoded.cells.size
        if len(answer) != 4 * (cells + 2 * size):
            raise MudcrackError("the network's answer has the wrong size")
        numbers = np.frombuffer(answer, np.float32)
        reply.evaluations = decode(encoded, numbers[:cells], numbers[cells:-size], numbers[-size:])

    def drop_requests(self) -> None:
        self._waiting.clear()
