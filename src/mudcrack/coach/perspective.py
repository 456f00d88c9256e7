"""One player's stones, as the coach's checks look at them. Every set of cells is a bit set."""

from functools import cached_property, lru_cache
from typing import Self

from mudcrack.board.graph import SIDES, Board, components
from mudcrack.engine.connections.connection import Connections, Ends
from mudcrack.engine.connections.exact import can_join
from mudcrack.engine.connections.h_search import find_connections
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Game

LARGEST_CARRIER = 8  # a beginner can take in no more
NO_WAY = 99


class Perspective:
    """It says nothing of whose turn it is. What it works out, and the perspectives that follow from it, it keeps."""

    def __init__(self, board: Board, own: int, other: int) -> None:
        self.board, self.own, self.other = board, own, other
        self.empty = (1 << len(board)) - 1 ^ own ^ other
        self._walls, self.sides = _masks(board)
        self._connections: Connections | None = None
        self._changed: dict[tuple[int, int], Perspective] = {}

    @classmethod
    def to_move(cls, game: Game) -> Self:
        return cls(game.board, game.position.own, game.position.other)

    @cached_property
    def rival(self) -> "Perspective":
        return Perspective(self.board, self.other, self.own)

    def claiming(self, cell: int) -> "Perspective":
        return self._with(self.own | 1 << cell, self.other)

    def conceding(self, cell: int) -> "Perspective":
        return self._with(self.own, self.other | 1 << cell)

    def without(self, cell: int) -> "Perspective":
        return self._with(self.own & ~(1 << cell), self.other & ~(1 << cell))

    def around(self, cells: int) -> int:
        """The cells next to these, whoever has them."""
        near = 0
        for cell in members(cells):
            near |= self._walls[cell]
        return near & ~cells

    @cached_property
    def groups(self) -> list[int]:
        return [cell_set(group) for group in components(self.board.neighbours, members(self.own))]

    def groups_at(self, cells: int) -> int:
        """All the stones of the groups that have one of these cells."""
        return sum(group for group in self.groups if group & cells)

    def sides_missed_by(self, group: int) -> list[int]:
        return [side for side in range(SIDES) if not self.sides[side] & group]

    def distance(self, cells: int, side: int) -> int:
        """The fewest empty cells that would take these cells to a side, if the other player never moved."""
        reached = cells
        for steps in range(len(self.board)):
            reached |= self.groups_at(self.around(reached))
            if reached & self.sides[side]:
                return steps
            if not (beyond := self.around(reached) & self.empty):
                break
            reached |= beyond
        return NO_WAY

    def rows_from(self, cell: int, side: int) -> int:
        """As on the empty board: 0 on the side itself."""
        reached, rows = 1 << cell, 0
        while not reached & self.sides[side]:
            reached, rows = reached | self.around(reached), rows + 1
        return rows

    def connections(self) -> Thinking[Connections]:
        if not self._connections:
            self._connections = yield from find_connections(self.board, self.own, self.other, LARGEST_CARRIER)
        return self._connections

    def holds(self, ends: Ends) -> Thinking[bool]:
        """Whether these ends are joined, or known to be connected. A no proves nothing: see `can_join`."""
        return (yield from self.connections()).holds(ends)

    def can_join(self, ends: Ends, region: int, *, moving_first: bool) -> Thinking[bool]:
        """Exactly, with the empty cells of the region alone."""
        return can_join(self.board, self.own, region & self.empty, ends, moving_first)

    def _with(self, own: int, other: int) -> "Perspective":
        if (own, other) not in self._changed:
            self._changed[own, other] = Perspective(self.board, own, other)
        return self._changed[own, other]


@lru_cache(maxsize=2)
def _masks(board: Board) -> tuple[list[int], list[int]]:
    return [cell_set(near) for near in board.neighbours], [cell_set(side) for side in board.sides]
