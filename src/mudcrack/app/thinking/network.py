"""The networks as the page has them: in other workers, answering later."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mudcrack.app.protocol.view import Batch
from mudcrack.engine.network.encoding import INPUT, OUTPUTS, Encoded, decode_bytes, encode
from mudcrack.engine.thinking import Reply, batches_in_flight
from mudcrack.game.position import Position

Send = Callable[[str, bytes], None]  # a `Batch` as JSON, and its input


class WorkerPool:
    def __init__(self, send: Send) -> None:
        self.workers = 0  # none until they have loaded
        self._send = send
        self._requests = 0
        self._waiting: dict[int, tuple[Encoded, Reply]] = {}

    def submit(self, model: str, positions: Sequence[Position]) -> Reply:
        encoded, reply = encode(positions), Reply()
        self._requests += 1
        self._waiting[self._requests] = encoded, reply
        shape = encoded.links.shape or ()
        batch = Batch(request=self._requests, model=model, input=INPUT, shape=shape, outputs=OUTPUTS)
        self._send(json.dumps(batch), encoded.links.tobytes())
        return reply

    def receive(self, request: int, answer: bytes) -> None:
        if waiting := self._waiting.pop(request, None):
            encoded, reply = waiting
            reply.evaluations = decode_bytes(encoded, answer)

    def drop_requests(self) -> None:
        self._waiting.clear()


@dataclass
class WorkerNetwork:
    pool: WorkerPool
    model: str
    as_with_workers: int = 0  # if given, it is asked in the same order however many there are

    @property
    def capacity(self) -> int:
        return batches_in_flight(self.as_with_workers or self.pool.workers)

    def submit(self, positions: Sequence[Position]) -> Reply:
        return self.pool.submit(self.model, positions)
