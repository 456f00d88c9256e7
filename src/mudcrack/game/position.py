"""The rule of Y: a group that touches all three sides wins.

A set of cells is an integer with one bit a cell. Each player has a square bit matrix of *links*,
held in one integer, over the cells and then the three sides. Two of these are linked if they touch,
directly or through one of the player's groups. Claiming a cell links all that it was linked to,
which is one multiplication, and it wins if that includes the three sides.
"""

from collections.abc import Iterable, Iterator
from typing import Self

from mudcrack.board.graph import SIDES, Board


def cell_set(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in set(cells))


def members(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


class Grid:
    """The shape of one board's link matrices. Rows are whole bytes, so that they unpack cheaply."""

    __slots__ = ("all_cells", "cells", "first_column", "first_row", "stride")

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.all_cells = (1 << cells) - 1
        self.stride = (cells + SIDES + 7) // 8 * 8
        self.first_row = (1 << self.stride) - 1
        self.first_column = cell_set(row * self.stride for row in range(cells + SIDES))

    def winning_cells(self, links: int) -> int:
        """The cells that are linked to all three sides."""
        side_rows = links >> self.cells * self.stride
        return side_rows & side_rows >> self.stride & side_rows >> 2 * self.stride


class Position:
    """Stones as the player to move sees them. Immutable. Links mean nothing for claimed cells."""

    __slots__ = ("empty", "grid", "other", "other_links", "own", "own_links")

    def __init__(self, grid: Grid, own: int, other: int, own_links: int, other_links: int) -> None:
        self.grid = grid
        self.own = own
        self.other = other
        self.own_links = own_links
        self.other_links = other_links
        self.empty = grid.all_cells ^ own ^ other

    @classmethod
    def start(cls, board: Board) -> Self:
        grid = Grid(len(board))
        rows = (cell_set(near) | 1 << node for node, near in enumerate(board.closed_graph()))
        links = sum(row << node * grid.stride for node, row in enumerate(rows))
        return cls(grid, 0, 0, links, links)

    def play(self, cell: int) -> "Position":
        """The position after the player to move claims this empty cell."""
        grid, links = self.grid, self.own_links
        links |= (links >> cell & grid.first_column) * (links >> cell * grid.stride & grid.first_row)
        return Position(grid, self.other, self.own | 1 << cell, self.other_links, links)

    def passed(self) -> "Position":
        """The same stones with the other player to move."""
        return Position(self.grid, self.other, self.own, self.other_links, self.own_links)

    def with_stones(self, own: int, other: int) -> "Position":
        """This position with more stones for each player, and the same player to move."""
        position = self
        for stones in (own, other):
            for cell in members(stones):
                position = position.play(cell).passed()
            position = position.passed()
        return position

    def wins(self) -> int:
        """The cells with which the player to move wins at once."""
        return self.grid.winning_cells(self.own_links) & self.empty

    def threats(self) -> int:
        """The cells with which the other player would win at once."""
        return self.grid.winning_cells(self.other_links) & self.empty

    def has_won(self) -> bool:
        """Whether the player to move has a group on all three sides."""
        return bool(self.grid.winning_cells(self.own_links) & self.own)

    def is_decided(self) -> bool:
        return self.has_won() or self.passed().has_won()

    def key(self) -> int:
        """Tells the positions of one board apart."""
        return self.own << self.grid.cells | self.other
