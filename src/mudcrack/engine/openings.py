"""The pie rule: which first move to make, and whether to take one."""

from itertools import chain, cycle, repeat
from math import inf, sqrt
from random import Random

from mudcrack.engine.budget import Budget
from mudcrack.engine.search import Search
from mudcrack.engine.thinking import Network, Thinking, ponder
from mudcrack.engine.tree import Edge
from mudcrack.game.position import members

EVEN = 0.06  # the value of a first move that wins half its games
WHIM = 0.1  # each opening counts as up to this much less even than it is, at random, so that games differ
DOUBT = 0.6  # and as this much less, divided by the root of its visits
CROWDING = 0.04  # more doubt for each descent under way, so that they spread until one opening has a tree
LOOK = 1 / 8  # of the budget: the share that an opener can give each of several first moves
CLEAR = 0.6  # a whole search overrules the look when its value is this far from even


def rate_openings(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[dict[int, float]]:
    """The value of first moves to whoever ends up with them, from a search of the empty board.

    Those nearest even are searched deepest.
    """
    start, cells = search.root.position, _shuffled_cells(search, rng)
    values: dict[int, float] = {}
    for share, kept in ((0.3, 12), (0.55, 6), (0.8, 3), (1.0, 0)):
        yield from ponder(search, network, budget, share, cycle(cells))
        for cell in cells:
            if (node := search.known(start.play(cell))) and (node.visits or node.proof):
                values[cell] = -node.value
        cells = sorted(values, key=lambda cell: abs(values[cell]))[:kept] or cells
    return values


def even_opening(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[tuple[int, float]]:
    """A first move and its value. The search of the empty board follows each for as long as it stays even."""
    whims = {cell: rng.uniform(0, WHIM) for cell in _shuffled_cells(search, rng)}

    def evenest(doubt: float) -> int:
        def unevenness(edge: Edge) -> float:
            node = edge.node
            if not node.visits:
                return inf
            return abs(-node.value - EVEN) + whims[edge.move] + (doubt + CROWDING * node.pending) / sqrt(node.visits)

        edges = search.root.edges
        return min(edges, key=unevenness).move if edges else next(iter(whims))

    yield from ponder(search, network, budget, through=chain(whims, map(evenest, repeat(0))))
    cell = evenest(DOUBT)
    node = search.known(search.root.position.play(cell))
    return cell, -node.value if node else 0.0


def worth_taking(search: Search, network: Network, budget: Budget) -> Thinking[bool]:
    """Of the first move that led to the search's root.

    A deep enough search shows any opening to win or to lose, and the opener has to split its time among them all.
    So a close one is judged by a look no longer than the opener's, or the second player would win four games in five.
    """
    yield from ponder(search, network, budget, LOOK)
    at_a_look = search.root.value
    yield from ponder(search, network, budget)
    return (search.root.value if abs(search.root.value) > CLEAR else at_a_look) < 0


def _shuffled_cells(search: Search, rng: Random) -> list[int]:
    cells = list(members(search.root.position.empty))
    rng.shuffle(cells)
    return cells
