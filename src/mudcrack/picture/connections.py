"""Connections and pairs. They follow the cracks, and so leave the middle of every cell clear."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from mudcrack.board.layout import Layout, walls_of
from mudcrack.board.triangle import MIDDLE
from mudcrack.engine.connections.connection import Connection, Ends
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.frame import FRAME_WIDTH
from mudcrack.picture.glaze import GLAZES
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import SCALE, centre_of, edged, line_path, mark_pitch, point_text, unit
from mudcrack.picture.signs import INDIGO, PAPER

_EDGING = {Colour.BLACK: "#f3e6cd", Colour.WHITE: "#2b1a0e"}
_DETOUR = 3  # what a wall costs that a route should keep off, against 1

Wall = frozenset[complex]  # its two junctions


def connection_layer(game: Game, layout: Layout, connections: Iterable[Connection]) -> Element:
    seams = []
    for ends, carrier, _answers in connections:
        colour = game.owners()[next(members(ends.group))]
        seams.append(_seam(layout, colour, cell_set(game.cells_of(colour)), ends, carrier))
    return element("g", seams, class_="connections")


def seam(path: str, colour: Colour, width: float) -> Element:
    return edged(path, GLAZES[colour], _EDGING[colour], width, f"connection {colour}")


def tie(points: list[complex], width: float) -> Element:
    """A line with a knob at each end."""
    knobs = "".join(f"M{point_text(end)}h.1" for end in (points[0], points[-1]))
    parts = [
        element("path", d=knobs, stroke=PAPER, stroke_width=3.2 * width),
        edged(line_path(points), INDIGO, PAPER, width),
        element("path", d=knobs, stroke=INDIGO, stroke_width=2.5 * width),
    ]
    return element("g", parts, class_="pair")


def pair_layer(layout: Layout, pairs: Iterable[tuple[int, int]], taken: Collection[int]) -> Element:
    """A tie stops short of the middle of each cell that is `taken` by a name or a sign."""
    pitch, used, parts = layout.pitch * SCALE, set[Wall](), []

    def knob(cell: int, entry: complex) -> complex:
        inwards = centre_of(layout.polygons[cell]) - entry
        return entry + unit(inwards) * max(0.1 * pitch, abs(inwards) - (0.31 if cell in taken else 0.08) * pitch)

    for cell, partner in pairs:
        if partner in layout.across[cell]:
            start, end = walls_of(layout.polygons[cell])[layout.across[cell].index(partner)]
            between = [SCALE * (start + end) / 2]
        else:
            costs = {wall: _DETOUR if wall in used else 1 for wall in _walls(layout, range(len(layout.polygons)))}
            route = _route(costs, layout.polygons[cell], layout.polygons[partner])
            used.update(map(frozenset, pairwise(route)))
            between = [SCALE * junction for junction in route]
        first, last = knob(cell, between[0]), knob(partner, between[-1])
        parts.append(tie([first, *between, last], 0.075 * mark_pitch(layout)))
    return element("g", parts, class_="pairs")


@lru_cache(maxsize=64)
def _seam(layout: Layout, colour: Colour, stones: int, ends: Ends, carrier: int) -> Element:
    """A run of its owner's glaze from end to end, for choice in the cracks between the connection's own cells."""
    own = carrier | stones
    walls = _walls(layout, members(own))
    costs = {wall: 1 if all(own >> cell & 1 for cell in cells) else _DETOUR for wall, cells in walls.items()}
    starts = _corners(layout, ends.group)
    if ends.side is None:
        goals = _corners(layout, ends.other)
    else:
        rim = [tuple(wall) for wall, cells in walls.items() if len(layout.polygons) + ends.side in cells]
        goals = {end: SCALE * end + _outwards(*wall) * FRAME_WIDTH for wall in rim for end in wall}
    route = _route(costs, starts, goals)
    first, last = SCALE * route[0], SCALE * route[-1]
    points = [(first + starts[route[0]]) / 2, *(SCALE * junction for junction in route), (last + goals[route[-1]]) / 2]
    return seam(line_path(points), colour, 0.13 * mark_pitch(layout))


def _corners(layout: Layout, cells: int) -> dict[complex, complex]:
    """Each with the centre of its cell."""
    return {corner: centre_of(layout.polygons[cell]) for cell in members(cells) for corner in layout.polygons[cell]}


def _outwards(start: complex, end: complex) -> complex:
    normal = 1j * unit(end - start)
    return normal if ((start - MIDDLE) / normal).real > 0 else -normal


def _walls(layout: Layout, cells: Iterable[int]) -> dict[Wall, tuple[int, int]]:
    """Each with the cells, or the cell and the side, that it parts."""
    return {
        frozenset(wall): (cell, beyond)
        for cell in cells
        for wall, beyond in zip(walls_of(layout.polygons[cell]), layout.across[cell], strict=True)
    }


def _route(costs: Mapping[Wall, int], starts: Iterable[complex], goals: Collection[complex]) -> list[complex]:
    """The junctions on the cheapest way along these walls, which must hold one."""
    onward: dict[complex, list[tuple[complex, float]]] = {}
    for (one, other), cost in costs.items():
        onward.setdefault(one, []).append((other, cost * abs(other - one)))
        onward.setdefault(other, []).append((one, cost * abs(other - one)))
    routes = [[start] for start in starts]
    frontier, seen = [(0.0, index) for index in range(len(routes))], set[complex]()
    while True:
        length, index = heappop(frontier)
        if (junction := routes[index][-1]) in goals:
            return routes[index]
        if junction not in seen:
            seen.add(junction)
            for following, step in onward[junction]:
                heappush(frontier, (length + step, len(routes)))
                routes.append([*routes[index], following])
