"""Ginny's choices and opinions, all made from the search."""

from math import sqrt
from random import Random
from typing import NamedTuple

from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.openings import even_opening, rate_openings, worth_taking
from mudcrack.engine.quickest import quickest_win
from mudcrack.engine.resistance import resist
from mudcrack.engine.search import Search
from mudcrack.engine.thinking import Network, Thinking, ponder
from mudcrack.engine.tree import Edge
from mudcrack.game.position import Position
from mudcrack.game.rules import SWAP, Game

DOUBT = 0.8  # a move counts for this much less than its utility, divided by the root of its visits
# A move is near-equal to the best if it has this share of its visits and is within this much utility.
VARIETY_VISITS, VARIETY_MARGIN = 0.15, 0.09
WINNING = 0.8


class Opinion(NamedTuple):
    """Of one position, for the player to move."""

    value: float  # from -1 to 1
    proven: bool
    moves: list[tuple[str, float]]  # the best few, best first, each with its value


class Ginny:
    """One player, who keeps the tree from move to move for as long as the board stays the same."""

    def __init__(self, network: Network, rng: Random) -> None:
        self._network, self._rng = network, rng
        self._board: Board | None = None
        self._search: Search | None = None

    def forget(self) -> None:
        self._board = self._search = None

    def choose(self, game: Game, budget: Budget) -> Thinking[str]:
        names, position = game.board.names, game.position
        if game.pie and not game.moves and not position.wins():
            opening, _ = yield from self.even_opening(game.board, budget)
            return names[opening]
        search = self._search_at(game.board, position)
        root = search.root
        if not root.proof and position.threats():
            return names[root.moves[0]]
        if game.can_swap and (yield from worth_taking(search, self._network, budget)):
            return SWAP

        yield from ponder(search, self._network, budget, 0.5)
        looks_won = bool(root.edges) and root.value > WINNING
        if looks_won and (cell := quickest_win(position)) is not None:
            return names[cell]
        yield from ponder(search, self._network, budget)
        if root.proof and not root.proof.won:
            return names[(yield from resist(search, root.proof, self._network, budget))]
        if root.proof:
            cell = None if looks_won else quickest_win(position)
            return names[root.proof.move if cell is None else cell]
        return names[self._among_near_equals(search)]

    def assess(self, game: Game, budget: Budget) -> Thinking[Opinion]:
        """The position's worth and best moves, the swap among them where it is allowed."""
        names = game.board.names
        search = self._search_at(game.board, game.position)
        yield from ponder(search, self._network, budget)
        root = search.root
        if root.proof:
            cell = quickest_win(game.position) if root.proof.won else None
            moves = [(names[root.proof.move if cell is None else cell], root.value)]
        else:
            ranked = _ranked(search)
            serious = [edge for edge in ranked[:3] if edge.visits * 20 >= ranked[0].visits]
            moves = [(names[edge.move], -edge.node.value) for edge in serious]
            moves = moves or [(names[_best_prior(search)], root.value)]
        if game.can_swap and root.value < 0:
            return Opinion(-root.value, bool(root.proof), [(SWAP, -root.value)])
        return Opinion(root.value, bool(root.proof), moves)

    def even_opening(self, board: Board, budget: Budget) -> Thinking[tuple[int, float]]:
        return even_opening(self._search_at(board, Position.start(board)), self._network, budget, self._rng)

    def rate_openings(self, board: Board, budget: Budget) -> Thinking[dict[int, float]]:
        return rate_openings(self._search_at(board, Position.start(board)), self._network, budget, self._rng)

    def _among_near_equals(self, search: Search) -> int:
        if not (ranked := _ranked(search)):
            return _best_prior(search)
        best, position = ranked[0], search.root.position
        # A line that beats Ginny has to be left early, so it varies most then, and when it is behind.
        earliness = position.empty.bit_count() / position.grid.cells
        margin = VARIETY_MARGIN * earliness**3 * (1 + best.node.value)
        equals = [
            edge
            for edge in ranked
            if edge.visits >= VARIETY_VISITS * best.visits and edge.node.utility <= best.node.utility + margin
        ]
        return self._rng.choices(equals, [edge.visits for edge in equals])[0].move

    def _search_at(self, board: Board, position: Position) -> Search:
        if self._search is None or board != self._board:
            self._board, self._search = board, Search(position)
        self._search.move_root(position)
        return self._search


def _ranked(search: Search) -> list[Edge]:
    """By a lower bound of worth. Visits alone lag behind what a short search has found."""
    edges = [edge for edge in search.root.edges if edge.visits and not (edge.node.proof and edge.node.proof.won)]
    return sorted(edges, key=lambda edge: edge.node.utility + DOUBT / sqrt(edge.visits))


def _best_prior(search: Search) -> int:
    return next(move for move in search.root.moves if search.root.unrefuted >> move & 1)
