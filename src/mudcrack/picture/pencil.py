"""The empty board in thin lines, to print and play on."""

from mudcrack.board.graph import Board
from mudcrack.board.layout import playable_layout
from mudcrack.picture.frame import frame
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, centre_of, polygon_path


def pencil_sheet(board: Board, names: bool = False) -> Element:
    layout = playable_layout(board)
    cells = [element("path", d=polygon_path([point * SCALE for point in polygon])) for polygon in layout.polygons]
    size, foot = 0.18 * layout.pitch * SCALE, 945 + SCALE * layout.bow
    labels = [
        element("text", name, x=centre.real, y=centre.imag + size / 3, font_size=size, fill="#888")
        for name, centre in zip(board.names, map(centre_of, layout.polygons), strict=True)
        if names
    ]
    caption = element("text", " · ".join(filter(None, ["Mudcrack Y", board.seed])), x=500, y=foot, font_size=22)
    layers = [
        frame(layout),
        element("g", cells, fill="none", stroke="#222", stroke_width=2, stroke_linejoin="round"),
        element("g", [*labels, caption], text_anchor="middle", font_family="system-ui, sans-serif"),
    ]
    return element("svg", layers, viewBox=f"-56 -62 1112 {foot + 85:.0f}")
