"""An author's labels, shapes, lines and arrows, edged in white so that they show on clay and on both colours."""

from cmath import pi, rect
from collections.abc import Collection, Iterable

from mudcrack.board.layout import Layout
from mudcrack.game.marks import Mark, Shape
from mudcrack.language import N_, _
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import (
    ROUNDED,
    arrow_path,
    centre_of,
    edged,
    line_path,
    mark_pitch,
    point_text,
    polygon_path,
)
from mudcrack.picture.signs import LETTERING

_PEN, _EDGE = "#12489e", "#fff"
_RADIUS = 0.23  # of a shape, in pitches
LONGEST_LABEL = 8
SHAPE_NAMES = {
    Shape.LABEL: N_("Label"),
    Shape.TRIANGLE: N_("Triangle"),
    Shape.SQUARE: N_("Square"),
    Shape.CIRCLE: N_("Circle"),
    Shape.CROSS: N_("Cross"),
    Shape.ARROW: N_("Arrow"),
    Shape.LINE: N_("Line"),
}


def marks_layer(layout: Layout, marks: Collection[Mark]) -> Element:
    if not marks:
        return element("g")
    pitch, centres = mark_pitch(layout), [centre_of(polygon) for polygon in layout.polygons]
    path = "".join(_path(mark, centres, pitch) for mark in sorted(marks))
    labels = []
    for cell, text in _labels(marks).items():
        size = pitch * max(0.2, min(0.5, 1.1 / len(text)))
        place = {"x": centres[cell].real, "y": centres[cell].imag + 0.35 * size}
        labels.append(element("text", text, font_size=size, stroke_width=0.22 * size, **place))
    written = element("g", labels, fill=_PEN, stroke=_EDGE, paint_order="stroke", **LETTERING)
    strokes = edged(path, _PEN, _EDGE, 0.07 * pitch)
    return element("g", [strokes, written], class_="drawn", **ROUNDED)


def covered_cells(marks: Iterable[Mark]) -> set[int]:
    """Those in which there is no room left for a name or a number."""
    return {mark.cell for mark in marks if not mark.shape.joins_cells}


def spoken_marks(names: tuple[str, ...], marks: Iterable[Mark]) -> str:
    """For a screen reader, as a list."""
    return " ".join(
        f"{_(SHAPE_NAMES[shape])}{f' {text}' if text else ''}: {names[cell]}"
        + (f", {names[target]}." if shape.joins_cells else ".")
        for shape, cell, text, target in sorted(marks)
    )


def _labels(marks: Iterable[Mark]) -> dict[int, str]:
    """A merge can leave two on one cell."""
    texts: dict[int, str] = {}
    for mark in sorted(marks):
        if mark.shape is Shape.LABEL:
            texts[mark.cell] = f"{texts[mark.cell]}/{mark.text}" if mark.cell in texts else mark.text
    return {
        cell: text[: LONGEST_LABEL - 1] + "…" if len(text) > LONGEST_LABEL else text for cell, text in texts.items()
    }


def _path(mark: Mark, centres: list[complex], pitch: float) -> str:
    centre, radius = centres[mark.cell], _RADIUS * pitch

    def corners(count: int, first: float, scale: float) -> list[complex]:
        return [centre + rect(scale * radius, first + 2 * pi * corner / count) for corner in range(count)]

    match mark.shape:
        case Shape.TRIANGLE:
            return polygon_path(corners(3, -pi / 2, 1.1))
        case Shape.SQUARE:
            return polygon_path(corners(4, pi / 4, 1.15))
        case Shape.CROSS:
            ends = corners(4, pi / 4, 1.05)
            return line_path(ends[::2]) + line_path(ends[1::2])
        case Shape.CIRCLE:
            right, left = map(point_text, corners(2, 0, 0.9))
            arc = f"A{0.9 * radius:.1f} {0.9 * radius:.1f} 0 1 1 "
            return f"M{right}{arc}{left}{arc}{right}"
        case Shape.ARROW | Shape.LINE:
            return arrow_path(centre, centres[mark.target], pitch, head=mark.shape is Shape.ARROW)
    return ""
