"""What an author draws on a position: SGF's labels, shapes, lines and arrows."""

from enum import StrEnum
from typing import NamedTuple


class Shape(StrEnum):
    """The value is the property's name in SGF."""

    LABEL = "LB"
    TRIANGLE = "TR"
    SQUARE = "SQ"
    CIRCLE = "CR"
    CROSS = "MA"
    ARROW = "AR"
    LINE = "LN"

    @property
    def joins_cells(self) -> bool:
        return self in (Shape.ARROW, Shape.LINE)


class Mark(NamedTuple):
    shape: Shape
    cell: int
    text: str = ""  # of a label
    target: int = -1  # the cell at the other end of an arrow or a line
