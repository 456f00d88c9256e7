"""A network's choice of move, made from the search. Ginny and Terra differ only in the network."""

from collections import deque
from itertools import cycle
from math import exp
from random import Random
from typing import Protocol

from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.search.openings import Openings
from mudcrack.engine.search.ranking import best_move, ranked
from mudcrack.engine.solver.quickest import quickest_win
from mudcrack.engine.solver.resistance import trickiest_defences
from mudcrack.engine.thinking import Network, Thinking
from mudcrack.game.position import Position
from mudcrack.game.rules import SWAP, Game

# A move is near-equal to the best if it has this share of its visits and is within this much utility.
NEAR_VISITS, NEAR_MARGIN = 0.15, 0.09
# In the first plies, some of the budget goes evenly to several moves, and one is drawn by a softmax of utility.
VARIED_PLIES, VARIED_MOVES, VARIED_SHARE, TEMPERATURE = 6, 5, 0.3, 0.05
ENOUGH_VISITS = 8  # to be drawn, however many the best move has from the searches before
# How much less even an opening may be and yet be played: by chance, and in place of one that was played lately.
WHIM, STALENESS, OPENINGS_REMEMBERED = 0.08, 0.2, 3


class Player(Protocol):
    board: Board

    def choose(self, game: Game, budget: Budget) -> Thinking[str]: ...


class SearchingPlayer:
    """For one board. It keeps its tree from move to move."""

    def __init__(self, board: Board, network: Network, rng: Random, openings: Openings | None = None) -> None:
        """`openings` are this network's, if some rating has been done ahead."""
        self.board, self._network, self._rng = board, network, rng
        self._search = Search(Position.start(board))
        self._openings = openings or Openings(board, network)
        self._opened: deque[int] = deque(maxlen=OPENINGS_REMEMBERED)

    def choose(self, game: Game, budget: Budget) -> Thinking[str]:
        names, position, search = game.board.names, game.position, self._search
        search.advance_root(position)
        root = search.root
        if game.opens_under_pie_rule and not position.wins():
            return names[(yield from self._even_opening(budget))]
        if not root.proof and position.threats() and not game.can_swap:
            return names[root.moves[0]]

        varied = (position.own | position.other).bit_count() < VARIED_PLIES
        if varied and not game.can_swap:  # whether to take an opening is for the whole search to decide
            yield from run_search(search, self._network, budget, 0.0)
            yield from run_search(search, self._network, budget, VARIED_SHARE, cycle(root.moves[:VARIED_MOVES]))
        yield from run_search(search, self._network, budget)
        if game.can_swap and root.value < 0:
            return SWAP
        if root.proof and root.proof.won:
            return names[(yield from quickest_win(position, root.proof, budget)).move]
        if root.proof:
            defences = yield from trickiest_defences(position, root.proof, self._network, budget)
            return names[self._rng.choice(defences[:VARIED_MOVES]) if varied else defences[0]]
        if not ranked(root):
            return names[best_move(root)]
        return names[self._varied_move() if varied else self._near_equal_move()]

    def _even_opening(self, budget: Budget) -> Thinking[int]:
        cells = range(len(self.board))
        dislikes = {cell: self._rng.uniform(0, WHIM) + STALENESS * self._opened.count(cell) for cell in cells}
        yield from self._openings.rate(budget, dislikes)
        self._opened.append(self._openings.evenest(dislikes)[0])
        return self._opened[-1]

    def _varied_move(self) -> int:
        edges = ranked(self._search.root)
        best = edges[0]
        edges = [edge for edge in edges if edge.visits >= min(ENOUGH_VISITS, best.visits / 20)]
        weights = [exp(min(0, best.node.utility - edge.node.utility) / TEMPERATURE) for edge in edges]
        return self._rng.choices(edges, weights)[0].move

    def _near_equal_move(self) -> int:
        """A line that wins against this player has to be left early, so it varies most then, and when behind."""
        position, edges = self._search.root.position, ranked(self._search.root)
        best, earliness = edges[0], position.empty.bit_count() / position.grid.cells
        margin = NEAR_MARGIN * earliness**3 * (1 + best.node.value)
        equals = [
            edge
            for edge in edges
            if edge.visits >= NEAR_VISITS * best.visits and edge.node.utility <= best.node.utility + margin
        ]
        return self._rng.choices(equals, [edge.visits for edge in equals])[0].move
