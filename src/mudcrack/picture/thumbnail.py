"""Small pictures of a position. A list of games draws them from sketches, and so needs no board laid out."""

from collections.abc import Iterable

from mudcrack.board.layout import lay_out
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.frame import frame, view_box
from mudcrack.picture.glaze import GLAZES
from mudcrack.picture.ground import CLAY, CRACKS
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, centre_of, polygon_path

_GRID, _ZERO = 50, ord("(")  # each coordinate is one character that JSON does not escape


def miniature(game: Game) -> Element:
    """With its cells and sides, to be seen about 100 pixels wide."""
    layout = lay_out(game.board)

    def plates(cells: Iterable[int], fill: str) -> Element:
        path = "".join(polygon_path([SCALE * corner for corner in layout.polygons[cell]]) for cell in cells)
        return element("path", d=path, fill=fill)

    cells = [plates(range(len(game.board)), CLAY), *(plates(game.cells_of(it), GLAZES[it]) for it in Colour)]
    parts = [frame(layout), element("g", cells, stroke=CRACKS, stroke_width=7, stroke_linejoin="round")]
    return element("svg", parts, viewBox=view_box(layout), class_="miniature", aria_hidden="true")


def sketch(game: Game) -> str:
    """The size of a stone, then the places of each colour's stones, with spaces between the three."""
    layout = lay_out(game.board)

    def places(colour: Colour) -> str:
        centres = (centre_of(layout.polygons[cell]) / SCALE for cell in game.cells_of(colour))
        shrink = 1 + 1.5 * layout.bow  # so that a bowed board too fits the triangle
        fitted = ((centre - 0.5 - 0.58j) / shrink + 0.5 + 0.58j for centre in centres)
        return "".join(_letter(centre.real) + _letter(centre.imag) for centre in fitted)

    return " ".join([_letter(layout.pitch), *map(places, Colour)])


def thumbnail(sketched: str) -> Element:
    size, *stones = (sketched or "(").split(" ")
    parts = [element("path", d="M25-3 53 45H-3Z", fill=CLAY)]
    for colour, places in zip(Colour, stones, strict=False):
        dots = "".join(
            f"M{ord(x) - _ZERO} {ord(y) - _ZERO}h.01" for x, y in zip(places[::2], places[1::2], strict=False)
        )
        parts.append(element("path", d=dots, stroke=GLAZES[colour], stroke_width=ord(size[:1] or "(") - _ZERO))
    return element("svg", parts, viewBox="-3 -3 56 48", stroke_linecap="round", aria_hidden="true")


def _letter(share: float) -> str:
    return chr(_ZERO + round(share * _GRID))
