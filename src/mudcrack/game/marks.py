"""What an author draws on a position: SGF's labels, shapes and arrows."""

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


class Mark(NamedTuple):
    shape: Shape
    cell: int
    text: str = ""  # of a label
    target: int = -1  # the cell that an arrow points at
