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
from mudcrack.engine.thinking import Network, Thinking
from mudcrack.game.position import Position, members

THOROUGH = 1500  # simulations
EXPLORATION = 0.1  # times the root of all visits over a stone's: how much more even it may yet prove
UNCERTAINTY = 0.8  # a stone counts as this much less even than it looks, divided by the root of its visits
_NO_DISLIKES: Mapping[int, float] = MappingProxyType({})


class Openings:
    """One network's ratings of one board's first stones. Rating may be cut short at any moment, and taken up again.

    Every stone gets a glance. After that the search goes to whichever may yet prove the most even, so a small budget
    follows a few stones and a large one doubts them all. A stone's `dislike` is added to its distance from even.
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
            yield from run_search(self._search, self._network, budget, through=self._to_search(dislikes))
        finally:
            self.simulations += budget.done - done
            self.seconds += budget.spent - spent

    def values(self) -> dict[int, float]:
        """Of each stone rated so far, to whoever ends up with it: from -1, too weak, to 1, too strong."""
        refuted = self._root.position.empty & ~self._root.must_play
        return {edge.move: -edge.node.value for edge in self._rated()} | dict.fromkeys(members(refuted), -1.0)

    def evenest(self, dislikes: Mapping[int, float] = _NO_DISLIKES) -> list[int]:
        """Every cell, the soundest opening first."""

        def unevenness(edge: Edge) -> float:
            return abs(edge.node.value) + dislikes.get(edge.move, 0) + UNCERTAINTY / sqrt(edge.node.visits or 1)

        rated = [edge.move for edge in sorted(self._rated(), key=unevenness)]
        return [*dict.fromkeys([*rated, *members(self._root.position.empty)])]

    def _rated(self) -> list[Edge]:
        return [edge for edge in self._root.edges if edge.node.visits or edge.node.proof]

    def _to_search(self, dislikes: Mapping[int, float]) -> Iterator[int]:
        root, cells = self._root, list(members(self._root.position.empty))
        Random(0).shuffle(cells)  # so that a budget too small for them all still meets some of each kind
        cells.sort(key=lambda cell: dislikes.get(cell, 0))
        while True:
            rated, doubt = self._rated(), EXPLORATION * sqrt(root.visits)
            unseen = root.must_play & ~sum(1 << edge.move for edge in root.edges if edge.visits or edge.pending)
            if unseen or not rated:
                yield next((cell for cell in cells if unseen >> cell & 1), cells[0])
                continue
            yield min(
                rated,
                key=lambda edge: (
                    abs(edge.node.value) + dislikes.get(edge.move, 0) - doubt / sqrt(edge.visits + 4 * edge.pending + 1)
                ),
            ).move
