"""The pie rule: what each first stone of a board is worth, and which to open with."""

from collections.abc import Iterator, Mapping
from math import sqrt
from random import Random
from types import MappingProxyType

from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.search.tree import Edge
from mudcrack.engine.thinking import BATCH, Network, Thinking
from mudcrack.game.position import Position, cell_set, members

THOROUGH = 1500  # simulations
EXPLORATION = 0.1  # times the root of all visits over a stone's: how much more even it may yet prove
UNCERTAINTY = 0.8  # a stone counts as this much less even than it looks, divided by the root of its visits
SIMULATIONS_A_STONE = 10  # a player looks at only as many stones as can have these
_NO_DISLIKES: Mapping[int, float] = MappingProxyType({})


class Openings:
    """One network's ratings of one board's first stones. Rating may be cut short at any moment, and taken up again.

    Each stone gets a glance, and then the search goes to whichever may yet prove the most even. A player passes
    `dislikes`, which are added to the stones' distances from even. It needs only one good stone, so with a short
    budget it looks at just those that it dislikes least.
    """

    def __init__(self, board: Board, network: Network) -> None:
        self.board, self._network = board, network
        self._search = Search(Position.start(board))
        self._root = self._search.root
        self.simulations, self.seconds = 0, 0.0  # spent so far

    @property
    def is_thorough(self) -> bool:
        return self.simulations >= THOROUGH or bool(self._root.proof)

    def rate(self, budget: Budget, dislikes: Mapping[int, float] = _NO_DISLIKES) -> Thinking[None]:
        done, spent = budget.done, budget.spent
        try:
            yield from run_search(self._search, self._network, budget, through=self._to_search(budget, dislikes))
        finally:
            self.simulations += budget.done - done
            self.seconds += budget.spent - spent

    def values(self) -> dict[int, float]:
        """Of each stone rated so far, to whoever ends up with it: from -1, too weak, to 1, too strong."""
        refuted = self._root.position.empty & ~self._root.must_play
        return {edge.move: -edge.node.value for edge in self._rated()} | dict.fromkeys(members(refuted), -1.0)

    def visits(self) -> dict[int, int]:
        return {edge.move: edge.visits for edge in self._root.edges}

    def evenest(self, dislikes: Mapping[int, float] = _NO_DISLIKES) -> list[int]:
        """Every cell, the soundest opening first."""

        def unevenness(edge: Edge) -> float:
            doubt = UNCERTAINTY / sqrt(edge.node.visits or 1)
            return abs(edge.node.value) + doubt + dislikes.get(edge.move, 0)

        rated = [edge.move for edge in sorted(self._rated(), key=unevenness)]
        return [*dict.fromkeys([*rated, *members(self._root.position.empty)])]

    def _rated(self) -> list[Edge]:
        return [edge for edge in self._root.edges if edge.node.visits or edge.node.proof]

    def _to_search(self, budget: Budget, dislikes: Mapping[int, float]) -> Iterator[int]:
        root, cells = self._root, list(members(self._root.position.empty))
        Random(0).shuffle(cells)  # so that a budget too small for them all still meets some of each kind
        cells.sort(key=lambda cell: dislikes.get(cell, 0))

        def at_best(edge: Edge) -> float:
            hope = EXPLORATION * sqrt(root.visits) / sqrt(edge.visits + BATCH * edge.pending + 1)
            return abs(edge.node.value) + dislikes.get(edge.move, 0) - hope

        while True:
            unseen = root.must_play & ~cell_set(edge.move for edge in root.edges if edge.visits or edge.pending)
            if unseen and dislikes:
                unseen &= cell_set(cells[: 1 + (root.visits + budget.allowance()) // SIMULATIONS_A_STONE])
            if unseen or not (rated := self._rated()):
                yield next((cell for cell in cells if unseen >> cell & 1), cells[0])
            else:
                yield min(rated, key=at_best).move
