"""What words point at: highlighted cells, ringed stones, a marked side, and a goal."""

from collections.abc import Collection

from mudcrack.board.layout import Layout
from mudcrack.game.position import members
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.frame import FRAME_WIDTH, side_line
from mudcrack.picture.ground import CRACKS
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Aim, Meaning, Overlay
from mudcrack.picture.shapes import edged, line_path, mark_pitch, outlines, polygon_path, smooth_path, unit

SHADE = {"fill": "#9bd4ff", "opacity": "0.86"}
VEIL = {"fill": CRACKS, "opacity": "0.42"}
RING = "#38c6ff"
_CORNER = 55  # that a side's mark leaves free


def highlight_layer(game: Game, layout: Layout, overlay: Overlay) -> Element:
    parts = []
    if overlay.aim:
        parts += _plates(layout, cells_out_of_play(game, overlay.aim), VEIL, "out-of-play")
    highlighted = [cell for cell in overlay.cells(Meaning.REGION) if game.position.empty >> cell & 1]
    parts += _plates(layout, highlighted, SHADE, "region")
    stones = overlay.cells(Meaning.STONES)
    if overlay.aim:
        stones |= stones_at_ends(game, overlay.aim)
    if stones:
        rings = "".join(map(smooth_path, outlines(layout, stones)))
        parts.append(edged(rings, RING, CRACKS, 0.085 * mark_pitch(layout), "stones"))
    parts += [_side_mark(layout, side) for side in overlay.marked_sides()]
    return element("g", parts, class_="highlights")


def cells_out_of_play(game: Game, aim: Aim) -> list[int]:
    return list(members(game.position.empty & ~aim.cells))


def stones_at_ends(game: Game, aim: Aim) -> set[int]:
    """Its groups may have grown since the goal was set."""
    ends = set(members(aim.ends.group | aim.ends.other))
    return {cell for colour in Colour for group in game.groups(colour) if group & ends for cell in group}


def _plates(layout: Layout, cells: Collection[int], paint: dict[str, str], kind: str) -> list[Element]:
    path = "".join(polygon_path(outlines(layout, [cell])[0]) for cell in sorted(cells))
    return [element("g", [element("path", d=path)], class_=kind, **paint)] if cells else []


def _side_mark(layout: Layout, side: int) -> Element:
    """Along the outside of its band, which keeps its colour and its pips."""
    first, *between, last = side_line(layout, side, FRAME_WIDTH + 2)
    start, end = first + _CORNER * unit(between[0] - first), last + _CORNER * unit(between[-1] - last)
    return edged(line_path([start, *between, end]), RING, CRACKS, 15.0, "marked-side")
