"""A position as a few dozen characters, and those as a small picture. A long list then needs no board laid out."""

from mudcrack.board.layout import lay_out
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.glaze import GLAZES
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, centre_of

_GRID, _ZERO = 50, ord("(")  # each coordinate is one character that JSON does not escape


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
    parts = [element("path", d="M25-3 53 45H-3Z", fill="#cf9f68")]
    for colour, places in zip(Colour, stones, strict=False):
        dots = "".join(
            f"M{ord(x) - _ZERO} {ord(y) - _ZERO}h.01" for x, y in zip(places[::2], places[1::2], strict=False)
        )
        parts.append(element("path", d=dots, stroke=GLAZES[colour], stroke_width=ord(size[:1] or "(") - _ZERO))
    return element("svg", parts, viewBox="-3 -3 56 48", stroke_linecap="round", aria_hidden="true")


def _letter(share: float) -> str:
    return chr(_ZERO + round(share * _GRID))
