"""Keeps a search supplied with evaluations."""

from collections import deque
from collections.abc import Iterable

from mudcrack.engine.budget import Budget
from mudcrack.engine.search.mcts import Batch, Search
from mudcrack.engine.thinking import BATCH, Network, Pause, Reply, Thinking


def run_search(
    search: Search, network: Network, budget: Budget, share: float = 1.0, through: Iterable[int] = ()
) -> Thinking[None]:
    """Search until this share of the budget is spent or the root is proven. Descents begin with any moves given.

    Replies are absorbed in the order asked, so the tree does not depend on which worker is faster.
    """
    first_moves = iter(through)
    in_flight: deque[tuple[Batch, Reply]] = deque()
    try:
        while True:
            while len(in_flight) < network.capacity and not search.root.proof:
                allowed = min(BATCH, budget.allowance(share))
                if not search.root.visits and not in_flight:
                    allowed = 1  # whatever the budget, the root is evaluated
                if allowed <= 0:
                    break
                batch = search.gather(allowed, first_moves)
                budget.done += batch.simulations
                if batch.leaves:
                    in_flight.append((batch, network.submit(batch.positions)))
                elif batch.collisions:
                    search.abandon(batch)
                    break
                else:
                    yield Pause.TIME
            if not in_flight:
                return
            batch, reply = in_flight[0]
            search.absorb(batch, (yield from reply.wait()))
            in_flight.popleft()
    finally:
        for batch, _ in in_flight:
            search.abandon(batch)
