"""A position: the groups, and what is marked and written on the cells."""

from dataclasses import dataclass, field
from typing import NamedTuple

from mudcrack.board.layout import Layout, playable_layout
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.frame import view_box
from mudcrack.picture.glaze import GLAZES, glazed, sides_badge, winning_y
from mudcrack.picture.ground import ground
from mudcrack.picture.markup import Element, as_file, element
from mudcrack.picture.shapes import SCALE, centre_of, line_path, outlines, polygon_path, shrunk, smooth_path

INK = "#2b1a0e"
_LAST_MOVE, _TIE = "#e0602f", "#3a34a8"


class Mark(NamedTuple):
    """Shading on an empty cell, or a ring within a claimed one, and a sign that says the same without colour."""

    kind: str
    sign: str = ""
    note: str = ""  # for a screen reader


@dataclass
class Overlay:
    marks: dict[int, Mark] = field(default_factory=dict)
    pairs: list[tuple[int, int]] = field(default_factory=list)  # tied by a line
    numbers: dict[int, int] = field(default_factory=dict)  # of the moves that claimed cells
    names_empty_cells: bool = False


def position_layers(game: Game, overlay: Overlay, names: bool) -> Element:
    """All that lies on the ground, always as the same layers, so that the page can update them in place."""
    board, layout, owners = game.board, playable_layout(game.board), game.owners()
    pitch, centres = layout.pitch * SCALE, [centre_of(polygon) for polygon in layout.polygons]
    signs = {cell: str(number) for cell, number in overlay.numbers.items()}
    signs |= {cell: mark.sign for cell, mark in overlay.marks.items() if mark.sign}
    last = game.last_cell
    named = [cell for cell in range(len(board)) if names or (overlay.names_empty_cells and cell not in owners)]

    def label(cell: int, text: str, size: float, drop: float) -> Element:
        ink = GLAZES[Colour.WHITE] if owners.get(cell) is Colour.BLACK else INK
        place = centres[cell] + 1j * (drop + 0.35 * size) * pitch
        return element("text", text, x=place.real, y=place.imag, font_size=size * pitch, fill=ink)

    labels = [
        label(cell, sign, 0.3 if len(sign) > 1 else 0.36, -0.1 if cell in named else 0) for cell, sign in signs.items()
    ]
    labels += [label(cell, board.names[cell], 0.24, 0.22 if cell in signs or cell == last else 0) for cell in named]

    # The latest to have changed come last, so that a move leaves most of the page's shapes as they are.
    ply_of = {name: ply for ply, name in enumerate(game.moves)}
    groups = [(frozenset(group), colour) for colour in Colour for group in game.groups(colour)]
    groups.sort(key=lambda pair: max(ply_of.get(board.names[cell], -1) for cell in pair[0]))
    badges = []
    for group, colour in groups if not (names or game.winning_group()) else []:
        if len(group) > 1 and any(side & group for side in board.sides) and (free := group - signs.keys() - {last}):
            middle = sum(centres[cell] for cell in group) / len(group)
            badges.append(
                sides_badge(board, layout, group, colour, min(free, key=lambda cell: abs(centres[cell] - middle)))
            )

    dot = []
    if last is not None:
        place = centres[last] - (0.1j * pitch if names else 0)
        style = (
            {"r": 0.26 * pitch, "fill": "none", "stroke_width": 0.05 * pitch} if last in signs else {"r": 0.11 * pitch}
        )
        dot = [element("circle", cx=place.real, cy=place.imag, stroke=_LAST_MOVE, class_="last", **style)]

    ties = [part for a, b in overlay.pairs for part in _tie(centres[a], centres[b], 0.07 * pitch)]
    layers = [
        element("g", [glazed(layout, group, colour) for group, colour in groups]),
        element("g", [_mark(layout, cell, mark, cell in owners) for cell, mark in overlay.marks.items()]),
        element("g", ties, fill=_TIE, stroke=_TIE, stroke_width=0.04 * pitch, class_="pairs"),
        element("g", winning_y(game, layout)),
        element("g", badges),
        element("g", dot, fill=_LAST_MOVE),
        element("g", labels, text_anchor="middle", font_family="system-ui, sans-serif", font_weight=600),
    ]
    return element("g", layers, stroke_linecap="round", stroke_linejoin="round", aria_hidden="true")


def position_svg(game: Game, names: bool = False) -> str:
    layout = playable_layout(game.board)
    title = element("title", f"Mudcrack Y, board {game.board.seed or 'of your own'}")
    layers = [title, *ground(layout), position_layers(game, Overlay(), names)]
    width, height = (int(length) // 2 for length in view_box(layout).split()[2:])
    return as_file(element("svg", layers, viewBox=view_box(layout), width=width, height=height))


def _mark(layout: Layout, cell: int, mark: Mark, claimed: bool) -> Element:
    plate = outlines(layout, [cell])[0]
    if claimed:
        return element("path", d=smooth_path(shrunk(plate, 0.04 * layout.pitch * SCALE)), class_=f"ring {mark.kind}")
    return element("path", d=polygon_path(plate), class_=f"mark {mark.kind}")


def _tie(a: complex, b: complex, radius: float) -> list[Element]:
    """Its colour and its knobs tell it from a crack. It stops short of each centre, where the cell's sign is."""
    ends = [a + 0.2 * (b - a), b + 0.2 * (a - b)]
    knobs = (element("circle", cx=end.real, cy=end.imag, r=radius) for end in ends)
    return [element("path", d=line_path(ends)), *knobs]
