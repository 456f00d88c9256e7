"""The three sides, as a frame of earth pigments. They have one, two and three pips, to differ by more than colour."""

from mudcrack.board.layout import Layout
from mudcrack.board.triangle import CORNERS, MIDDLE, along_side
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, polygon_path, unit

SIDE_NAMES = ("left", "right", "bottom")
PIGMENTS = ("#2f8072", "#b4432a", "#3d5aa3")
FRAME_WIDTH = 27.0
_PIP = "#f8f0df"
_STEPS = 16


def view_box(layout: Layout) -> str:
    return f"-56 -62 1112 {969 + SCALE * layout.bow:.0f}"


def side_line(layout: Layout, side: int, outwards: float = 0.0) -> list[complex]:
    """From corner to corner, this far outside the board."""
    start, end = (corner for pair, corner in CORNERS.items() if side in pair)
    steps = _STEPS if layout.bow else 2
    points = (along_side(start, end, step / steps, layout.bow) for step in range(steps + 1))
    growth = 1 + outwards / SCALE / (abs((start + end) / 2 - MIDDLE) + layout.bow)
    return [SCALE * (MIDDLE + (point - MIDDLE) * growth) for point in points]


def rim_path(layout: Layout) -> str:
    left, right, bottom = (side_line(layout, side) for side in range(len(SIDE_NAMES)))
    return polygon_path([*left, *bottom, *right[::-1]])


def frame(layout: Layout) -> Element:
    parts = []
    for side, name in enumerate(SIDE_NAMES):
        band = polygon_path([*side_line(layout, side), *side_line(layout, side, FRAME_WIDTH)[::-1]])
        parts.append(element("path", d=band, fill=PIGMENTS[side], class_=f"side {name}"))
        middle_line = side_line(layout, side, FRAME_WIDTH / 2)
        middle, along = middle_line[len(middle_line) // 2], unit(middle_line[-1] - middle_line[0])
        pips = (middle + along * 27 * (pip - side / 2) for pip in range(side + 1))
        parts += [element("circle", cx=pip.real, cy=pip.imag, r=7.5, fill=_PIP) for pip in pips]
    return element("g", parts)
