"""The pie rule: which first move to make."""

from itertools import chain, cycle, repeat
from math import ceil, inf, sqrt
from random import Random

from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.search.tree import Edge
from mudcrack.engine.thinking import Network, Thinking
from mudcrack.game.position import members

CANDIDATES = 0.3  # the share of the cells that an opener considers, drawn at random so that games differ
UNCERTAINTY = 0.6  # an opening counts as this much less even than it looks, divided by the root of its visits
CROWDING = 0.04  # more uncertainty for each descent in flight, so that they spread until one opening has a tree


def rate_openings(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[dict[int, float]]:
    """The value of first moves to whoever ends up with them, from a search of the empty board.

    Those nearest even are searched deepest, and come first.
    """
    start, cells = search.root.position, _shuffled_cells(search, rng)
    values: dict[int, float] = {}
    deepest_first: list[int] = []
    for share, kept in ((0.3, 12), (0.55, 6), (0.8, 3), (1.0, 1)):
        yield from run_search(search, network, budget, share, cycle(cells))
        for cell in cells:
            if (node := search.known(start.play(cell))) and (node.visits or node.proof):
                values[cell] = -node.value
        by_evenness = sorted(values.keys() & cells, key=lambda cell: abs(values[cell]))
        deepest_first[:0] = by_evenness
        cells = by_evenness[:kept] or cells
    return {cell: values[cell] for cell in deepest_first}


def even_opening(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[int]:
    """The search of the empty board follows each candidate for as long as it stays the most even."""
    cells = _shuffled_cells(search, rng)
    candidates = cells[: ceil(CANDIDATES * len(cells))]

    def evenest(uncertainty: float) -> int:
        def unevenness(edge: Edge) -> float:
            node = edge.node
            if not node.visits:
                return inf
            return abs(node.value) + (uncertainty + CROWDING * node.pending) / sqrt(node.visits)

        edges = [edge for edge in search.root.edges if edge.move in candidates]
        return min(edges, key=unevenness).move if edges else candidates[0]

    yield from run_search(search, network, budget, through=chain(candidates, map(evenest, repeat(0))))
    return evenest(UNCERTAINTY)


def _shuffled_cells(search: Search, rng: Random) -> list[int]:
    cells = list(members(search.root.position.empty))
    rng.shuffle(cells)
    return cells
