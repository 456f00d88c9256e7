"""The pie rule: which first move to make."""

from itertools import cycle
from math import ceil
from random import Random

from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.thinking import Network, Thinking
from mudcrack.game.position import members

CANDIDATES = 0.6  # the share of the cells that an opener considers, drawn at random so that games differ
# Successive halving: until this share of the budget is spent, and then this many of the evenest go on.
_ROUNDS = ((0.23, 8), (0.55, 4), (0.8, 2), (1.0, 1))


def rate_openings(
    search: Search, network: Network, budget: Budget, rng: Random, share: float = 1.0
) -> Thinking[dict[int, float]]:
    """The value of first moves to whoever ends up with them, for a random share of the cells.

    Those nearest even are searched deepest, and come first.
    """
    start = search.root.position
    cells = rng.sample(list(members(start.empty)), ceil(share * start.empty.bit_count()))
    values: dict[int, float] = {}
    deepest_first: list[int] = []
    for spent, kept in _ROUNDS:
        yield from run_search(search, network, budget, spent, cycle(cells))
        for cell in cells:
            if (node := search.known(start.play(cell))) and (node.visits or node.proof):
                values[cell] = -node.value
        by_evenness = sorted(values.keys() & cells, key=lambda cell: abs(values[cell]))
        deepest_first[:0] = by_evenness
        cells = by_evenness[:kept] or cells
    return {cell: values[cell] for cell in deepest_first}


def even_opening(search: Search, network: Network, budget: Budget, rng: Random) -> Thinking[int]:
    """Any cell, if the budget allows no look at one."""
    rated = yield from rate_openings(search, network, budget, rng, CANDIDATES)
    return next(iter(rated), rng.choice(list(members(search.root.position.empty))))
