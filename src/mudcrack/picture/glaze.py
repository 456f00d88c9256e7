"""Claimed cells. Each group is one glazed shape, drawn without filters because it changes with every move."""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from mudcrack.board.graph import Board
from mudcrack.board.layout import Layout, walls_of
from mudcrack.board.triangle import CORNERS, MIDDLE
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.frame import FRAME_WIDTH
from mudcrack.picture.ground import CRACKS
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import (
    LIGHT,
    SCALE,
    Outline,
    centre_of,
    facing,
    line_path,
    mark_pitch,
    outlines,
    point_text,
    polygon_path,
    shrunk,
    smooth_path,
    unit,
)

GLAZES = {Colour.BLACK: "#2d3044", Colour.WHITE: "#fdfbf4"}
_GOLDS = {Colour.BLACK: "#ffc933", Colour.WHITE: "#eda200"}
_SHEENS = {Colour.BLACK: (LIGHT, "#8f93a8"), Colour.WHITE: (-LIGHT, "#b9ae98")}
_REACHED = {Colour.BLACK: ("#4fd1bb", "#ff8463", "#8fa9ff"), Colour.WHITE: ("#1f8a78", "#cf4424", "#3457b8")}
_UNREACHED = {Colour.BLACK: "#5d627d", Colour.WHITE: "#d6cdb9"}


@lru_cache(maxsize=256)
def glazed(layout: Layout, cells: frozenset[int], colour: Colour) -> Element:
    pitch, (direction, sheen) = layout.pitch * SCALE, _SHEENS[colour]
    shape = outlines(layout, cells, to_the_rim=True)
    streaks = "".join(facing(shrunk(outline, 0.1 * pitch), direction, 0.35) for outline in shape)
    parts = [
        element("path", d=_path(shape), fill=GLAZES[colour], stroke=CRACKS, stroke_width=0.03 * pitch, class_="body"),
        element(
            "path", d=streaks, fill="none", stroke=sheen, stroke_width=0.085 * pitch, opacity="0.3", class_="sheen"
        ),
    ]
    return element("g", parts, class_=f"stone {colour}", data_key=_key(cells))


def badged_sides(board: Board, group: Collection[int]) -> tuple[int, ...]:
    """Those that a group has reached. A lone stone is seen to be where it is, and needs no badge."""
    return tuple(side for side, cells in enumerate(board.sides) if len(group) > 1 and not cells.isdisjoint(group))


@lru_cache(maxsize=64)
def sides_badge(reached: tuple[int, ...], colour: Colour, centre: complex, size: float) -> Element:
    """A small triangle, with these sides in their colours."""
    corners = {sides: centre + (corner - MIDDLE) * size for sides, corner in CORNERS.items()}
    parts = [element("path", d=polygon_path(list(corners.values())), fill=_UNREACHED[colour])]
    for side in reached:
        edge = line_path([corner for sides, corner in corners.items() if side in sides])
        parts.append(element("path", d=edge, stroke=_REACHED[colour][side], stroke_width=0.2 * size))
    return element("g", parts, class_="badge", data_key=point_text(centre))


def winning_y(game: Game, layout: Layout) -> list[Element]:
    """The winning group's outline, and a vein from one of its cells to each side."""
    if not (group := game.winning_group()):
        return []
    pitch, gold = mark_pitch(layout), _GOLDS[game.owners()[min(group)]]
    routes = [_routes(game.board, group, side) for side in game.board.sides]
    hub = min(sorted(group), key=lambda cell: sum(len(route[cell]) for route in routes))
    veins = [
        element("path", d=_vein(layout, route[hub], len(game.board) + side), pathLength=1, class_="vein")
        for side, route in enumerate(routes)
    ]
    parts = [*winning_outline(game, layout), *veins]
    return [element("g", parts, fill="none", stroke=gold, stroke_width=0.11 * pitch, class_="won")]


def winning_outline(game: Game, layout: Layout) -> list[Element]:
    if not (group := game.winning_group()):
        return []
    path, width = _path(outlines(layout, group, to_the_rim=True)), 0.07 * mark_pitch(layout)
    gold = _GOLDS[game.owners()[min(group)]]
    return [element("path", d=path, fill="none", stroke=gold, stroke_width=width, class_="winner-outline")]


def _key(group: Collection[int]) -> str:
    """It lasts until the group changes."""
    return f"{min(group)}+{len(group)}"


def _path(shape: list[Outline]) -> str:
    return "".join(map(smooth_path, shape))


def _routes(board: Board, group: set[int], side: frozenset[int]) -> dict[int, list[int]]:
    """From each cell of the group, a shortest way through it to a side."""
    routes = {cell: [cell] for cell in sorted(group & side)}
    frontier = list(routes)
    for cell in frontier:
        for near in sorted(board.neighbours[cell] & group - routes.keys()):
            routes[near] = [near, *routes[cell]]
            frontier.append(near)
    return routes


def _vein(layout: Layout, route: list[int], side_node: int) -> str:
    points = []
    for cell, following in pairwise([*route, side_node]):
        start, end = walls_of(layout.polygons[cell])[layout.across[cell].index(following)]
        points += [centre_of(layout.polygons[cell]), SCALE * (start + end) / 2]
    return line_path([*points, points[-1] - 1j * unit(end - start) * FRAME_WIDTH / 2])
