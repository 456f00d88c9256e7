"""The small signs that stand on a cell. They differ in shape as well as colour, and need no font.

Each is drawn round the origin with a radius of 10, and serves both the board and its legend.
"""

from cmath import pi, rect

from mudcrack.game.rules import Colour
from mudcrack.picture.glaze import GLAZES
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.shapes import point_text, polygon_path

INK, PAPER, MINT = "#2b1a0e", "#fffdf7", "#b5eec6"
GREEN, RED, INDIGO = "#0b7a4b", "#cf2318", "#3a2fb0"
LETTERING = {"text_anchor": "middle", "font_family": "system-ui, sans-serif", "font_weight": 700}
_FITTED = {"lengthAdjust": "spacingAndGlyphs", **LETTERING}  # fonts differ in width
_AMBER, _ORANGE = "#ffc933", "#f5793f"
_STAR = polygon_path([rect(3.3 if point % 2 else 7.5, pi * (point / 5 - 0.5)) for point in range(10)])
_CROSS = "M-5.6-5.6 5.6 5.6M5.6-5.6-5.6 5.6"


def _disc(fill: str, edge: str) -> Element:
    return element("circle", r=10, fill=fill, stroke=edge, stroke_width=1.3)


def _stroke(path: str, ink: str, width: float) -> Element:
    return element("path", d=path, fill="none", stroke=ink, stroke_width=width)


SIGNS = {
    Meaning.BEST: [_disc(GREEN, PAPER), element("path", d=_STAR, fill=PAPER)],
    Meaning.GOOD: [_disc(PAPER, GREEN), _stroke(_STAR, GREEN, 1.5)],
    Meaning.MISTAKE: [_stroke(_CROSS, PAPER, 7), _stroke(_CROSS, RED, 4)],
    Meaning.THREAT: [
        element("path", d="M0-10.5 10.5 8H-10.5Z", fill=_AMBER, stroke=INK, stroke_width=1.3),
        _stroke("M0-4V1.2M0 5h0", INK, 2.6),
    ],
    Meaning.SELECTED: [
        element("circle", r=9, fill="none", stroke=INK, stroke_width=5),
        element("circle", r=9, fill="none", stroke=PAPER, stroke_width=2.8),
    ],
    Meaning.OFFER: [_disc(_AMBER, INK), _stroke("M-5.5-2.8H5M2-6 5.5-2.8M5.5 2.8H-5M-2 6-5.5 2.8", INK, 1.9)],
}
LAST_MOVE = [element("circle", r=10, fill=_ORANGE)]
LAST_NUMBER = [element("circle", r=10, fill="none", stroke=_ORANGE, stroke_width=2.4)]  # the dot, opened round it


def placed(sign: list[Element], at: complex, radius: float, kind: str) -> Element:
    return element("g", sign, transform=f"translate({point_text(at)})scale({radius / 10:.2f})", class_=kind)


def numbered_stone(number: int, colour: Colour) -> list[Element]:
    """Round, where a claimed cell is glazed all over, so that it is seen not to have been played."""
    size = 13.0 if number < 10 else 11.0
    figure = element("text", str(number), y=0.36 * size, font_size=size, fill=GLAZES[colour.other], **LETTERING)
    return [element("circle", r=10, fill=GLAZES[colour], stroke=GLAZES[colour.other], stroke_width=0.9), figure]


def chance_tag(chance: str) -> list[Element]:
    figures = "".join(chance.split())  # a cell has no room for the space before a per cent sign
    return [
        element("rect", x=-15.5, y=-7.5, width=31, height=15, rx=4, fill=MINT, stroke=GREEN, stroke_width=1.2),
        element("text", figures, y=4.2, font_size=12, textLength=min(26, 8.5 * len(figures)), fill=INK, **_FITTED),
    ]


def lettered_answer(letter: str) -> list[Element]:
    return [_disc(INDIGO, PAPER), element("text", letter, y=5, font_size=14, fill=PAPER, **LETTERING)]


def answer_tag(letter: str) -> list[Element]:
    arrow = _stroke("M-11 0h8M-6-3-3 0-6 3", INDIGO, 1.7)
    return [arrow, element("text", letter, x=4.5, y=4.7, font_size=13, fill=INDIGO, **LETTERING)]


def chance_dot(chance: float, size: float) -> list[Element]:
    """Its size is from 0 to 1. It is hollow below an even chance."""
    fill, edge = (GREEN, PAPER) if chance >= 0.5 else ("none", INK)
    return [element("circle", r=1.5 + 8.5 * size, fill=fill, stroke=edge, stroke_width=1.1)]
