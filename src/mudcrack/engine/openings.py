"""First moves under the pie rule. Each search here has the empty board as its root."""

from itertools import chain, cycle, repeat
from math import inf, sqrt
from random import Random

from mudcrack.engine.budget import Budget
from mudcrack.engine.search import Search
from mudcrack.engine.thinking import Network, Thinking, ponder
from mudcrack.engine.tree import Edge
from mudcrack.game.position import members

WHIM = 0.1  # each opening counts as up to this much less even than it is, at random, so that games differ
DOUBT = 0.6  # and as this much less, divided by the root of its visits
CROWDING = 0.04  # more doubt for each descent under way, so that they spread until one opening has a tree


def rate_openings(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[dict[int, float]]:
    """The value of first moves to whoever ends up with them. Those nearest even are searched deepest."""
    start, cells = search.root.position, _shuffled_cells(search, rng)
    values: dict[int, float] = {}
    for share, kept in ((0.3, 12), (0.55, 6), (0.8, 3), (1.0, 0)):
        yield from ponder(search, network, budget, share, cycle(cells))
        for cell in cells:
            if (node := search.known(start.play(cell))) and (node.visits or node.proof):
                values[cell] = -node.value
        cells = sorted(values, key=lambda cell: abs(values[cell]))[:kept] or cells
    return values


def even_opening(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[int]:
    """The opponent will spend a whole search on this one move, so it is followed for as long as it stays even."""
    whims = {cell: rng.uniform(0, WHIM) for cell in _shuffled_cells(search, rng)}

    def evenest(doubt: float) -> int:
        def unevenness(edge: Edge) -> float:
            node = edge.node
            if not node.visits:
                return inf
            return abs(node.value) + whims[edge.move] + (doubt + CROWDING * node.pending) / sqrt(node.visits)

        edges = search.root.edges
        return min(edges, key=unevenness).move if edges else next(iter(whims))

    yield from ponder(search, network, budget, through=chain(whims, map(evenest, repeat(0))))
    return evenest(DOUBT)


def _shuffled_cells(search: Search, rng: Random) -> list[int]:
    cells = list(members(search.root.position.empty))
    rng.shuffle(cells)
    return cells
