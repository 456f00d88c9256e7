"""Outlines of cells and groups, and SVG path data, in a triangle of side `SCALE`."""

from cmath import rect
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from mudcrack.board.layout import Layout, walls_of
from mudcrack.board.triangle import cross
from mudcrack.picture.markup import Element, element

SCALE = 1000.0
ROUNDED = {"stroke_linecap": "round", "stroke_linejoin": "round"}
LIGHT = complex(-0.6, -0.8)  # where it comes from
_WANDER = 0.08  # of a wall's length, to either side
_HALF_CRACK, _JUNCTION_WIDENING = 0.026, 1.7  # in pitches, and as a multiple

Outline = list[complex]  # clockwise round what it holds


def mark_pitch(layout: Layout) -> float:
    """What marks are sized by: the width of a cell, up to where they would be huge."""
    return min(layout.pitch * SCALE, 150.0)


def point_text(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def line_path(points: Sequence[complex]) -> str:
    return "M" + "L".join(map(point_text, points))


def polygon_path(points: Sequence[complex]) -> str:
    return line_path(points) + "Z"


def smooth_path(points: Sequence[complex]) -> str:
    """A closed curve through the middles of the polygon's edges."""
    curves = (f"Q{point_text(a)} {point_text((a + b) / 2)}" for a, b in walls_of(tuple(points)))
    return f"M{point_text((points[-1] + points[0]) / 2)}{''.join(curves)}Z"


def arrow_path(start: complex, end: complex, pitch: float, *, head: bool = True) -> str:
    """Between the centres of two cells, and short of each, where a name or a sign may be."""
    along = unit(end - start) * pitch
    tip = end - 0.27 * along
    barbs = [tip - along * rect(0.19, 0.6), tip, tip - along * rect(0.19, -0.6)]
    return line_path([start + 0.2 * along, tip]) + (line_path(barbs) if head else "")


def edged(path: str, ink: str, edging: str, width: float, kind: str | None = None) -> Element:
    """A line that shows on clay and on both glazes."""
    strokes = ((edging, 1.7 * width), (ink, width))
    return element(
        "g", [element("path", d=path, stroke=it, stroke_width=wide) for it, wide in strokes], fill="none", class_=kind
    )


def cells_under(layout: Layout, start: int, end: int) -> set[int]:
    """Those whose middles a straight line between two cells passes over."""
    first, last = centre_of(layout.polygons[start]), centre_of(layout.polygons[end])
    length, reach = abs(last - first), 0.35 * layout.pitch * SCALE
    places = ((centre_of(polygon) - first) / (unit(last - first) or 1) for polygon in layout.polygons)
    return {
        cell for cell, place in enumerate(places) if -reach < place.real < length + reach and abs(place.imag) < reach
    }


@lru_cache(maxsize=1024)
def centre_of(polygon: tuple[complex, ...]) -> complex:
    """The centre of mass, scaled."""
    edges = walls_of(polygon)
    weights = [cross(a, b) for a, b in edges]
    return SCALE * sum((a + b) * weight for (a, b), weight in zip(edges, weights, strict=True)) / (3 * sum(weights))


def chance(*things: object) -> float:
    """From 0 to 1, and always the same for the same things, so that a board keeps its look."""
    return crc32(repr(things).encode()) * 2654435761 % 2**32 / 2**32


def unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def outlines(layout: Layout, cells: Collection[int], *, to_the_rim: bool = False) -> list[Outline]:
    """These cells as one shape, shrunk from the cracks round it. A crack wanders, and widens at a junction."""
    gap = SCALE * _HALF_CRACK * (layout.pitch if layout.comfortable else _narrowest(layout))
    found = []
    for loop in _loops(layout, cells):
        outline = []
        for index, (junction, on_rim) in enumerate(loop):
            (before, was_rim), after = loop[index - 1], loop[(index + 1) % len(loop)][0]
            wide = gap * _widening(junction)
            gaps = (0.0 if rim and to_the_rim else wide for rim in (was_rim, on_rim))
            outline.append(_inset(before * SCALE, junction * SCALE, after * SCALE, *gaps))
            inward = 1j * unit(after - junction) * (0.0 if on_rim and to_the_rim else gap)
            outline += [point + inward * width for point, width in _crack(junction, after, on_rim)]
        found.append(outline)
    return found


def shrunk(outline: Outline, by: float) -> Outline:
    following = [*outline[1:], outline[0]]
    return [point + 1j * unit(following[at] - outline[at - 1]) * by for at, point in enumerate(outline)]


def facing(outline: Outline, direction: complex, least: float) -> str:
    """The stretches of an outline that face this way at least so squarely."""
    stretches: list[list[complex]] = []
    for a, b in walls_of(tuple(outline)):
        if (-1j * unit(b - a) / direction).real >= least:
            if stretches and stretches[-1][-1] == a:
                stretches[-1].append(b)
            else:
                stretches.append([a, b])
    return "".join(line_path(stretch) for stretch in stretches if len(stretch) > 2)


@lru_cache(maxsize=4)
def _narrowest(layout: Layout) -> float:
    """The pitch of a board whose cells were all as small as this one's smallest."""
    walls = (abs(b - a) for polygon in layout.polygons for a, b in walls_of(polygon))
    return min(layout.pitch, 2.5 * min(map(layout.width, range(len(layout.polygons)))), 8 * min(walls))


@lru_cache(maxsize=1024)
def _widening(junction: complex) -> float:
    return _JUNCTION_WIDENING * (0.7 + 0.6 * chance(junction))


@lru_cache(maxsize=2048)
def _crack(start: complex, end: complex, on_rim: bool) -> list[tuple[complex, float]]:
    """Points along a wall, each with the crack's relative width there. Both of its cells get the same ones."""
    if (start.real, start.imag) > (end.real, end.imag):
        return _crack(end, start, on_rim)[::-1]
    points = []
    for share in (0.16, 0.33, 0.5, 0.67, 0.84):
        along, off_middle = share + 0.08 * (chance(start, end, share) - 0.5), abs(share - 0.5)
        aside = 0.0 if on_rim else _WANDER * (2 * chance(share, start, end) - 1) * (1 - 1.7 * off_middle)
        width = 0.6 + 0.45 * chance(end, share) + 1.5 * off_middle
        points.append((SCALE * (start + (end - start) * complex(along, aside)), width))
    return points


def _loops(layout: Layout, cells: Collection[int]) -> Iterator[list[tuple[complex, bool]]]:
    """Each boundary as its junctions, and whether the wall after each is the rim. Boundaries never touch."""
    walls = {
        start: (end, beyond >= len(layout.polygons))
        for cell in sorted(cells)
        for (start, end), beyond in zip(walls_of(layout.polygons[cell]), layout.across[cell], strict=True)
        if beyond not in cells
    }
    while walls:
        point, loop = next(iter(walls)), []
        while point in walls:
            following, on_rim = walls.pop(point)
            loop.append((point, on_rim))
            point = following
        yield loop


def _inset(before: complex, point: complex, after: complex, gap_in: float, gap_out: float) -> complex:
    """Where two walls meet once each has moved inwards by its gap."""
    arriving, leaving = unit(point - before), unit(after - point)
    turn = cross(arriving, leaving)
    if abs(turn) < 0.4:
        return point + 1j * (arriving * gap_in + leaving * gap_out) / 2
    return point + (gap_in * leaving - gap_out * arriving) / turn
