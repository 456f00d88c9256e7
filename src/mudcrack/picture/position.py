"""A position: the groups, and what is marked and written on the cells."""

from mudcrack.board.layout import Layout, playable_layout
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.connections import connection_layer, pair_layer, pair_letters
from mudcrack.picture.frame import side_mark, view_box
from mudcrack.picture.glaze import GLAZES, glazed, sides_badge, winning_y
from mudcrack.picture.ground import ground
from mudcrack.picture.marks import covered_cells, marks_layer
from mudcrack.picture.markup import Element, as_file, element
from mudcrack.picture.overlay import Mark as Mark
from mudcrack.picture.overlay import Overlay as Overlay
from mudcrack.picture.shapes import SCALE, centre_of, outlines, polygon_path, shrunk, smooth_path

INK = "#2b1a0e"
_LAST_MOVE = "#e0602f"


def position_layers(game: Game, overlay: Overlay, names: bool) -> Element:
    """All that lies on the ground, always as the same layers, so that the page can update them in place."""
    board, layout, owners = game.board, playable_layout(game.board), game.owners()
    pitch, centres = layout.pitch * SCALE, [centre_of(polygon) for polygon in layout.polygons]
    signs = {cell: str(number) for cell, number in overlay.numbers.items()}
    signs |= {cell: mark.sign for cell, mark in overlay.marks.items() if mark.sign}
    signs |= {cell: signs.get(cell, "") + letter for cell, letter in pair_letters(layout, overlay.pairs).items()}
    covered = covered_cells(overlay.drawn)
    signs |= dict.fromkeys(covered, "")
    last = game.last_cell
    unnamed = () if names else owners if overlay.names_empty_cells else range(len(board))
    named = [
        cell for cell in range(len(board)) if cell not in covered and (cell in overlay.named or cell not in unnamed)
    ]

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

    layers = [
        element("g", [glazed(layout, group, colour) for group, colour in groups]),
        element("g", [_mark(layout, cell, mark, cell in owners) for cell, mark in overlay.marks.items()]),
        element("g", [] if overlay.side is None else [side_mark(layout, overlay.side)]),
        connection_layer(game, overlay.connections),
        pair_layer(layout, overlay.pairs),
        element("g", winning_y(game, layout)),
        element("g", badges),
        element("g", dot, fill=_LAST_MOVE),
        marks_layer(layout, overlay.drawn),
        element("g", labels, text_anchor="middle", font_family="system-ui, sans-serif", font_weight=600),
    ]
    return element("g", layers, stroke_linecap="round", stroke_linejoin="round", aria_hidden="true")


def position_svg(game: Game, names: bool = False) -> str:
    layout = playable_layout(game.board)
    title = element("title", f"Mudcrack Y {game.board.seed or ''}".strip())
    layers = [title, *ground(layout), position_layers(game, Overlay(), names)]
    width, height = (int(length) // 2 for length in view_box(layout).split()[2:])
    return as_file(element("svg", layers, viewBox=view_box(layout), width=width, height=height))


def _mark(layout: Layout, cell: int, mark: Mark, claimed: bool) -> Element:
    plate = outlines(layout, [cell])[0]
    if claimed:
        return element("path", d=smooth_path(shrunk(plate, 0.04 * layout.pitch * SCALE)), class_=f"ring {mark.kind}")
    return element("path", d=polygon_path(plate), class_=f"mark {mark.kind}")
