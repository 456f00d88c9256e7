"""Keeps a search supplied with evaluations.

Thinking is a generator that yields whenever it has to wait for the network. The page resumes it as
replies arrive, and cancels it by closing it. Natively it never has to wait.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from mudcrack.engine.budget import Budget
from mudcrack.engine.encoding import Evaluation
from mudcrack.engine.search import Batch, Search
from mudcrack.game.position import Position

BATCH = 4  # 8 is a little faster, but each descent then knows less, and that costs more
USUAL_WORKERS = 2

Result = TypeVar("Result")
Thinking = Generator[None, None, Result]


def lanes_for(workers: int) -> int:
    """Several workers get a batch to spare, so that none waits for the search."""
    return workers + (workers > 1)


@dataclass
class Reply:
    evaluations: list[Evaluation] | None = None  # until they arrive


class Network(Protocol):
    lanes: int  # how many batches may be under way at once

    def submit(self, positions: Sequence[Position]) -> Reply: ...


@dataclass
class ImmediateNetwork:
    """Answers at once, but is asked in the same order as the page's workers, so the search is the same."""

    evaluate: Callable[[Sequence[Position]], list[Evaluation]]
    lanes: int = lanes_for(USUAL_WORKERS)

    def submit(self, positions: Sequence[Position]) -> Reply:
        return Reply(self.evaluate(positions))


def finish(thinking: Thinking[Result]) -> Result:
    """The result of thinking with an `ImmediateNetwork`."""
    try:
        next(thinking)
    except StopIteration as end:
        result: Result = end.value
        return result
    raise RuntimeError("the network has not answered")


def ponder(
    search: Search, network: Network, budget: Budget, share: float = 1.0, through: Iterable[int] = ()
) -> Thinking[None]:
    """Search until this share of the budget is spent or the root is proven. Descents begin with any moves given.

    Replies are absorbed in the order asked, so the tree does not depend on which worker is faster.
    """
    first_moves = iter(through)
    under_way: deque[tuple[Batch, Reply]] = deque()
    try:
        while True:
            while len(under_way) < network.lanes and not search.root.proof:
                allowed = min(BATCH, budget.allowance(search.simulations, share))
                if not search.root.visits and not under_way:
                    allowed = 1  # whatever the budget, the root is evaluated
                if allowed <= 0:
                    break
                batch = search.gather(allowed, first_moves)
                if batch.leaves:
                    under_way.append((batch, network.submit(batch.positions)))
                elif batch.collisions:
                    search.abandon(batch)
                    break
            if not under_way:
                return
            batch, reply = under_way[0]
            while reply.evaluations is None:
                yield
            search.absorb(batch, reply.evaluations)
            under_way.popleft()
    finally:
        for batch, _ in under_way:
            search.abandon(batch)
