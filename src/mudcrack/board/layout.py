"""The drawing of a board: convex cells of like size that fill a triangle. Seeds do not depend on anything here."""

from dataclasses import dataclass
from math import sqrt
from typing import Any, Self

from mudcrack.board.check import first_few
from mudcrack.board.graph import Board
from mudcrack.board.mesh import relaxed
from mudcrack.board.seeds import BENT, board_from_seed
from mudcrack.board.triangle import Across, Polygons, cross
from mudcrack.errors import MudcrackError
from mudcrack.language import _

BOW = 0.12  # of the bent board's sides
# The least that can be seen and tapped, in sides of the triangle: 6 and 2 pixels on a small phone.
MIN_WIDTH, MIN_WALL = 0.02, 0.006
_BENT_CELLS = 93
_REMEMBERED = 8


@dataclass(frozen=True, eq=False)
class Layout:
    """In a triangle of side 1. Wall i of a cell runs from its corner i to the next, clockwise on screen."""

    polygons: Polygons
    across: Across  # [cell, wall]: the cell or side (a node of the closed graph) beyond it
    bow: float
    comfortable: bool

    @property
    def pitch(self) -> float:
        """The width of a usual cell."""
        return (1 + 1.5 * self.bow) * 2 / (sqrt(8 * len(self.polygons) + 1) - 1)

    def width(self, cell: int) -> float:
        """Of the largest circle about the mean of the cell's corners."""
        polygon = self.polygons[cell]
        middle = sum(polygon) / len(polygon)
        return 2 * min(cross(b - a, middle - a) / (abs(b - a) or 1) for a, b in walls_of(polygon))

    def as_json(self) -> list[Any]:
        polygons = [[(point.real, point.imag) for point in polygon] for polygon in self.polygons]
        return [polygons, self.across, self.bow, self.comfortable]

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        polygons, across, bow, comfortable = fields
        points = tuple(tuple(complex(*point) for point in polygon) for polygon in polygons)
        return cls(points, tuple(map(tuple, across)), bow, comfortable)


_layouts: dict[Board, Layout] = {}


def lay_out(board: Board) -> Layout:
    """Check the board, and draw it. Raises if it is not a Y board."""
    if not (layout := _layouts.pop(board, None)):
        bow = BOW if len(board) == _BENT_CELLS and board == board_from_seed(BENT) else 0.0
        polygons, across, comfortable = relaxed(board, bow)
        layout = Layout(polygons, across, bow, comfortable)
    remember_layout(board, layout)
    return layout


def remember_layout(board: Board, layout: Layout) -> None:
    _layouts[board] = layout
    if len(_layouts) > _REMEMBERED:
        del _layouts[next(iter(_layouts))]


def playable_layout(board: Board) -> Layout:
    """Raises, too, if the drawing has a cell that could not be tapped or a wall that could not be seen."""
    layout = lay_out(board)
    if not layout.comfortable:
        cramped = [
            cell
            for cell, polygon in enumerate(layout.polygons)
            if not layout.width(cell) >= MIN_WIDTH or min(abs(b - a) for a, b in walls_of(polygon)) < MIN_WALL
        ]
        if cramped:
            raise MudcrackError(
                _(
                    "this is a Y board, but it cannot be drawn playably: {cells} would be too thin,"
                    " or have too short a wall",
                    cells=first_few(board.named(cramped), 4),
                )
            )
    return layout


def walls_of(polygon: tuple[complex, ...]) -> list[tuple[complex, complex]]:
    return list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))
