"""A position as cracked earth.

Colours are attributes, so that a saved picture stands alone. The page's style sheet overrides them by class.
"""

from collections.abc import Mapping
from typing import NamedTuple

from mudcrack.board.graph import components
from mudcrack.board.layout import CORNERS, HEIGHT, Layout, lay_out
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.shapes import SCALE, centre_of, chance, plate_path, point_text, polygon_path
from mudcrack.picture.svg import Element, as_file, element

SIDE_NAMES = ("left", "right", "bottom")
VIEW_BOX = "-56 -60 1112 969"
_BAND_OFFSET, _BAND_WIDTH = 20.0, 15.0
_SIDE_COLOURS = ("#1f8a8a", "#c2456b", "#5567c9")
_SIDE_DASHES = (None, "64 22", "0 23")  # the sides differ without colour too
_CLAYS = ("#d7a066", "#d2985e", "#dba76f", "#ce935b")
_STONES = {Colour.BLACK: "#1e1c21", Colour.WHITE: "#fdfbf5"}
_CRACKS, _OUTLINE, _INK = "#6d4326", "#ffd23f", "#2b1a0e"


class Mark(NamedTuple):
    """Shading on a cell, and a sign that says the same without colour."""

    kind: str
    sign: str = ""


def position_layers(game: Game, marks: Mapping[int, Mark], names: bool) -> list[Element]:
    """Always the same layers in the same order, so that the page can update them in place."""
    layout = lay_out(game.board)
    pitch = layout.pitch * SCALE
    centres = [centre_of(polygon) for polygon in layout.polygons]
    owners = {cell: colour for colour in Colour for cell in game.cells_of(colour)}

    def label(cell: int, text: str, size: float, drop: float, kind: str) -> Element:
        owner = owners.get(cell)
        ink = _STONES[Colour.WHITE] if owner is Colour.BLACK else _INK
        x, y = centres[cell].real, centres[cell].imag + (drop + 0.35 * size) * pitch
        return element("text", text, x=x, y=y, font_size=size * pitch, fill=ink, class_=f"{kind} on-{owner or 'clay'}")

    clay = [_clay(layout, cell, cell in owners) for cell in range(len(game.board))]
    stones = [
        element("path", d=plate_path(layout, frozenset(group)), fill=_STONES[colour], class_=f"stone {colour}")
        for colour in Colour
        for group in components(game.board.neighbours, game.cells_of(colour))
    ]
    shading = [
        element("path", d=plate_path(layout, frozenset([cell])), class_=f"mark {marks[cell].kind}") for cell in marks
    ]
    signed = {cell for cell in marks if marks[cell].sign}
    labels = [label(cell, marks[cell].sign, 0.36, -0.08 * names, "sign") for cell in sorted(signed)]
    dot = []
    if (last := game.last_cell) is not None and last not in signed:
        x, y, ink = centres[last].real, centres[last].imag - 0.1 * pitch * names, _STONES[owners[last].other]
        dot.append(element("circle", cx=x, cy=y, r=0.1 * pitch, fill=ink, class_="last"))
    if names:
        labels += [
            label(cell, name, 0.27, 0.18 * (cell in signed or cell == last), "name")
            for cell, name in enumerate(game.board.names)
        ]
    return [
        _sides(),
        element(
            "path",
            d=_triangle(),
            fill=_CRACKS,
            stroke=_CRACKS,
            stroke_width=9,
            stroke_linejoin="round",
            class_="cracks",
        ),
        element("g", clay, class_="plates"),
        _grain(),
        element("g", stones, class_="plates"),
        element("g", shading),
        element("g", _winning_outline(game, layout), fill="none", stroke_linejoin="round"),
        element("g", dot),
        element("g", labels, text_anchor="middle", font_family="system-ui, sans-serif", font_weight=600),
    ]


def position_svg(game: Game, names: bool = False) -> str:
    title = element("title", f"Mudcrack Y, board {game.board.seed or 'of your own'}")
    return as_file(element("svg", [title, *position_layers(game, {}, names)], viewBox=VIEW_BOX))


def pencil_sheet(game: Game, names: bool = False) -> Element:
    """The empty board in thin lines on white."""
    layout = lay_out(game.board)
    cells = [element("path", d=polygon_path([point * SCALE for point in polygon])) for polygon in layout.polygons]
    size = 0.18 * layout.pitch * SCALE
    labels = [
        element("text", name, x=centre.real, y=centre.imag + size / 3, font_size=size, fill="#888")
        for name, centre in zip(game.board.names, map(centre_of, layout.polygons), strict=True)
        if names
    ]
    caption = element("text", f"Mudcrack Y · {game.board.seed or 'your own board'}", x=500, y=945, font_size=22)
    layers = [
        _sides(),
        element("g", cells, fill="none", stroke="#222", stroke_width=2, stroke_linejoin="round"),
        element("g", [*labels, caption], text_anchor="middle", font_family="system-ui, sans-serif"),
    ]
    return element("svg", layers, viewBox="-44 -44 1088 1010")


def _triangle() -> str:
    return polygon_path([corner * SCALE for corner in CORNERS.values()])


def _sides() -> Element:
    middle = (0.5 + 2j * HEIGHT / 3) * SCALE
    bands = []
    for side, name in enumerate(SIDE_NAMES):
        a, b = (corner * SCALE for pair, corner in CORNERS.items() if side in pair)
        outward = ((a + b) / 2 - middle) / abs((a + b) / 2 - middle) * _BAND_OFFSET
        path = f"M{point_text(a + outward)}L{point_text(b + outward)}"
        bands.append(
            element(
                "path", d=path, stroke=_SIDE_COLOURS[side], stroke_dasharray=_SIDE_DASHES[side], class_=f"side {name}"
            )
        )
    return element("g", bands, stroke_width=_BAND_WIDTH, stroke_linecap="round")


def _clay(layout: Layout, cell: int, claimed: bool) -> Element:
    tint = int(chance(layout.polygons[cell]) * len(_CLAYS))
    path = None if claimed else plate_path(layout, frozenset([cell]))
    return element("path", d=path, fill=_CLAYS[tint], class_=f"clay tint{tint}")


def _grain() -> Element:
    tile = 173
    specks = "".join(
        f"M{chance((speck, 'x')) * tile:.0f} {chance((speck * speck, 'y')) * tile:.0f}h.1" for speck in range(90)
    )
    dots = element("path", d=specks, stroke=_CRACKS, stroke_width=2.6, stroke_linecap="round", opacity="0.22")
    pattern = element("pattern", [dots], id="grain", width=tile, height=tile, patternUnits="userSpaceOnUse")
    return element("g", [pattern, element("path", d=_triangle(), fill="url(#grain)")])


def _winning_outline(game: Game, layout: Layout) -> list[Element]:
    if not (game.winner and (group := game.winning_group())):
        return []
    path = plate_path(layout, frozenset(group), _BAND_OFFSET + _BAND_WIDTH / 2)
    return [
        element(
            "path", d=path, fill=_STONES[game.winner], stroke=_INK, stroke_width=15, class_=f"winner {game.winner}"
        ),
        element("path", d=path, stroke=_OUTLINE, stroke_width=9, class_="winner-outline"),
    ]
