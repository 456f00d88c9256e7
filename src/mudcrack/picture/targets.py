"""The invisible layer that a finger, a keyboard or a screen reader meets: one shape for each cell."""

from collections.abc import Container, Mapping
from functools import lru_cache

from mudcrack.board.graph import Board
from mudcrack.board.layout import Layout, lay_out
from mudcrack.game.rules import Colour, Game
from mudcrack.language import N_, _, translated
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, centre_of, polygon_path


def target_layer(
    game: Game, open_cells: Container[int], notes: Mapping[int, list[str]], advised: int | None
) -> Element:
    """`open_cells` take a click."""
    board, owners, last = game.board, game.owners(), game.last_cell
    colours, empty = {Colour.BLACK: _("black"), Colour.WHITE: _("white")}, _("empty")
    sides, comma = [_("on the left side"), _("on the right side"), _("on the bottom side")], _(", ")
    label = translated(N_("{facts}. Touches {cells}."))  # looked up once, as this runs for every move
    spoken = [f"{name} {colours[owners[cell]]}" if cell in owners else name for cell, name in enumerate(board.names)]
    targets = []
    for cell, (fixed, on_sides, neighbours) in enumerate(_places(board)):
        owner = owners.get(cell)
        facts = [board.names[cell], colours[owner] if owner else empty]
        if cell == last:
            facts.append(_("last move"))
        facts += notes.get(cell, ())
        facts += map(sides.__getitem__, on_sides)
        attributes = fixed | {
            "aria-label": label.format(facts=comma.join(facts), cells=comma.join(map(spoken.__getitem__, neighbours))),
            "class": "open" if cell in open_cells else "",
        }
        if owner:
            attributes["data-owner"] = owner
        if cell == advised:
            attributes["data-advised"] = ""
        targets.append(Element("path", attributes, ""))
    return element("g", targets, class_="targets")


def handle_layer(layout: Layout, handles: Mapping[int, str]) -> Element:
    """Each reaches well into the cells round its stone, so that a near miss claims none. Their middles stay free."""
    centres, shapes = [centre_of(polygon) for polygon in layout.polygons], []
    for cell, command in handles.items():
        centre, corners = centres[cell], [SCALE * corner for corner in layout.polygons[cell]]
        nears = [centres[near] if near < len(centres) else None for near in layout.across[cell]]
        points = []
        for corner, near in zip(corners, nears, strict=True):
            points += [centre + 1.35 * (corner - centre), *([] if near is None else [centre + 0.8 * (near - centre)])]
        shapes.append(element("path", d=polygon_path(points), data_command=command))
    return element("g", shapes, class_="handles", aria_hidden="true")


@lru_cache(maxsize=4)
def _places(board: Board) -> list[tuple[dict[str, str], list[int], list[int]]]:
    """What no move changes of each cell: its attributes, its sides and its neighbours."""
    return [
        (fixed, [side for side, cells in enumerate(board.sides) if cell in cells], sorted(board.neighbours[cell]))
        for cell, fixed in enumerate(_fixed_attributes(board))
    ]


def _fixed_attributes(board: Board) -> list[dict[str, str]]:
    """Shapes and arrow keys. Left and right run through all cells as in reading, so none is out of reach."""
    polygons = lay_out(board).polygons
    centres = [centre_of(polygon) for polygon in polygons]
    from_top, reading = sorted(range(len(board)), key=lambda cell: centres[cell].imag), list[int]()
    for length in range(1, len(board) + 1):
        reading += sorted(from_top[len(reading) : len(reading) + length], key=lambda cell: centres[cell].real)

    def towards(cell: int, direction: complex) -> int:
        def alignment(near: int) -> float:
            step = centres[near] - centres[cell]
            return (step / direction).real / (abs(step) or 1)

        best = max(sorted(board.neighbours[cell]), key=alignment, default=cell)
        return best if alignment(best) > 0.3 else cell

    attributes = []
    for cell, polygon in enumerate(polygons):
        place = reading.index(cell)
        arrows = {
            "left": reading[max(place - 1, 0)],
            "right": reading[min(place + 1, len(board) - 1)],
            "up": towards(cell, -1j),
            "down": towards(cell, 1j),
        }
        shape = {
            "d": polygon_path([point * SCALE for point in polygon]),
            "role": "button",
            "data-cell": board.names[cell],
        }
        attributes.append(shape | {f"data-{key}": board.names[near] for key, near in arrows.items()})
    return attributes
