"""Connections and pairs. Cells are convex, so a line from a cell's centre to one of its walls stays within it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from string import ascii_uppercase

from mudcrack.board.layout import Layout, playable_layout, walls_of
from mudcrack.board.triangle import cross
from mudcrack.engine.connections.connection import Connection, Ends, SemiConnection
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.glaze import GLAZES
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, centre_of, line_path, outlines, point_text, polygon_path, unit

_TIE = "#3a34a8"
_WASH = {Colour.BLACK: "0.22", Colour.WHITE: "0.4"}
_EDGING = {Colour.BLACK: "#e9d9bd", Colour.WHITE: "#5b4026"}


def connection_layer(game: Game, connections: Iterable[Connection | SemiConnection]) -> Element:
    """Each as a wash of its owner's colour on its cells, and two ways across them; or one, dotted, if a move short."""
    layout, owners = playable_layout(game.board), game.owners()
    drawn = []
    for connection in connections:
        colour, ways = owners[next(members(connection.ends.group))], 2 if isinstance(connection, Connection) else 1
        free = connection.carrier & game.position.empty
        drawn.append(_connection(layout, colour, cell_set(game.cells_of(colour)), connection.ends, free, ways))
    return element("g", drawn, class_="connections")


def knob_layer(game: Game, knobs: Iterable[tuple[Connection, str, str]]) -> Element:
    """A sign to tap for each connection. It sits on a wall, and so leaves the middle of every cell to be claimed."""
    layout, owners, drawn = playable_layout(game.board), game.owners(), []
    pitch = layout.pitch * SCALE
    for connection, sign, command in knobs:
        colour, carrier = owners[next(members(connection.ends.group))], connection.carrier
        walls = [(cell, near) for cell in members(carrier) for near in layout.across[cell] if carrier >> near & 1]
        way = _way(layout, connection.ends, cell_set(game.cells_of(colour)), carrier, 0)
        cell, beyond = next((wall for wall in walls if wall[0] in way), (way[0], way[1]))
        at = _wall_middle(layout, cell, beyond)
        disc = element("circle", cx=at.real, cy=at.imag, r=0.19 * pitch, fill=GLAZES[colour], stroke=_EDGING[colour])
        ink = {"font_size": 0.27 * pitch, "fill": GLAZES[colour.other]}
        text = element("text", sign, x=at.real, y=at.imag + 0.095 * pitch, **ink)
        drawn.append(element("g", [disc, text], data_command=command))
    return element("g", drawn, class_="knobs", aria_hidden="true")


def pair_layer(layout: Layout, pairs: Iterable[tuple[int, int]]) -> Element:
    """Cells that touch are tied across their wall. Others each get half a tie, which points at the partner."""
    pitch, parts = layout.pitch * SCALE, []
    for pair in pairs:
        for cell, partner in (pair, pair[::-1]):
            centre = centre_of(layout.polygons[cell])
            if partner in layout.across[cell]:
                end = _wall_middle(layout, cell, partner)
                knob = centre + 0.45 * (end - centre)  # short of the centre, where the cell's sign is
            else:
                reach = unit(centre_of(layout.polygons[partner]) - centre) * _clearance(layout, cell)
                knob, end = centre + 0.6 * reach, centre + 0.9 * reach
            parts.append(element("path", d=line_path([knob, end])))
            parts.append(element("circle", cx=knob.real, cy=knob.imag, r=0.07 * pitch))
    return element("g", parts, fill=_TIE, stroke=_TIE, stroke_width=0.04 * pitch, class_="pairs")


def pair_letters(layout: Layout, pairs: Iterable[tuple[int, int]]) -> Mapping[int, str]:
    """The same letter for both cells of each pair that no tie joins."""
    apart = (pair for pair in pairs if pair[1] not in layout.across[pair[0]])
    return {cell: letter for letter, pair in zip(ascii_uppercase, apart, strict=False) for cell in pair}


@lru_cache(maxsize=64)
def _connection(layout: Layout, colour: Colour, stones: int, ends: Ends, carrier: int, ways: int) -> Element:
    pitch, curves, trodden = layout.pitch * SCALE, dict[str, None](), 0
    for _ in range(ways):
        way = _way(layout, ends, stones, carrier, trodden)
        walls = [_wall_middle(layout, cell, following) for cell, following in pairwise(way)]
        for cell, (entry, leaving) in zip(way[1:], pairwise(walls), strict=False):
            if carrier >> cell & 1:
                trodden |= 1 << cell
                bend = centre_of(layout.polygons[cell])
                curves[f"M{point_text(entry)}Q{point_text(bend)} {point_text(leaving)}"] = None
    plates = "".join(polygon_path(outlines(layout, [cell])[0]) for cell in members(carrier))
    line = {"d": "".join(curves), "fill": "none"}
    dashes = None if ways > 1 else f"0 {0.2 * pitch:.1f}"
    parts = [
        element("path", d=plates, fill=GLAZES[colour], opacity=_WASH[colour]),
        element("path", stroke=_EDGING[colour], stroke_width=0.115 * pitch, stroke_dasharray=dashes, **line),
        element("path", stroke=GLAZES[colour], stroke_width=0.07 * pitch, stroke_dasharray=dashes, **line),
    ]
    return element("g", parts, class_=f"connection {colour}")


def _way(layout: Layout, ends: Ends, stones: int, carrier: int, trodden: int) -> list[int]:
    """From one end to the other over the fewest empty cells, and off those of an earlier way. Empty if none is left."""
    goal = ends.other if ends.side is None else 1 << len(layout.polygons) + ends.side
    frontier, seen = [(0, [cell]) for cell in members(ends.group)], 0
    while frontier:
        cost, way = heappop(frontier)
        if goal >> way[-1] & 1:
            return way
        if not seen >> way[-1] & 1:
            seen |= 1 << way[-1]
            for near in members(cell_set(layout.across[way[-1]]) & (stones | carrier | goal) & ~seen):
                heappush(frontier, (cost + (carrier >> near & 1) + 10 * (trodden >> near & 1), [*way, near]))
    return []


def _clearance(layout: Layout, cell: int) -> float:
    """From its centre to its nearest wall."""
    centre = centre_of(layout.polygons[cell])
    return min(cross(unit(b - a), centre - SCALE * a) for a, b in walls_of(layout.polygons[cell]))


def _wall_middle(layout: Layout, cell: int, beyond: int) -> complex:
    start, end = walls_of(layout.polygons[cell])[layout.across[cell].index(beyond)]
    return SCALE * (start + end) / 2
