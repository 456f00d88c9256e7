"""Long work as a generator that can be paused and cancelled.

Thinking yields when it has to wait for the network, and every so often besides. The page's scheduler
resumes it, and cancels it by closing it. Natively it is run straight through.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, TypeVar

from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.game.position import Position

BATCH = 4  # 8 is a little faster, but each descent then knows less, and that costs more
USUAL_WORKERS = 2


class Pause(Enum):
    NETWORK = auto()  # nothing can be done until a reply arrives
    TIME = auto()  # it could go on at once


Result = TypeVar("Result")
Thinking = Generator[Pause, None, Result]


def batches_in_flight(workers: int) -> int:
    """Several workers get a batch to spare, so that none waits for the search."""
    return workers + 1 if workers > 1 else workers


@dataclass
class Reply:
    evaluations: list[Evaluation] | None = None  # until they arrive

    def wait(self) -> Thinking[list[Evaluation]]:
        while self.evaluations is None:
            yield Pause.NETWORK
        return self.evaluations


class Network(Protocol):
    @property
    def capacity(self) -> int:
        """How many batches may be in flight at once."""

    def submit(self, positions: Sequence[Position]) -> Reply: ...


@dataclass
class ImmediateNetwork:
    """Answers at once, but is asked in the same order as the page's workers, so the search is the same."""

    evaluate: Callable[[Sequence[Position]], list[Evaluation]]
    capacity: int = batches_in_flight(USUAL_WORKERS)

    def submit(self, positions: Sequence[Position]) -> Reply:
        return Reply(self.evaluate(positions))


def evaluate(network: Network, position: Position) -> Thinking[Evaluation]:
    return (yield from network.submit([position]).wait())[0]


def finish(thinking: Thinking[Result]) -> Result:
    """The result of thinking with an `ImmediateNetwork`."""
    try:
        while next(thinking) is Pause.TIME:
            pass
    except StopIteration as end:
        result: Result = end.value
        return result
    raise RuntimeError("the network has not answered")
