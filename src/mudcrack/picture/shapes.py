"""Outlines of cells and groups, as SVG path data in a triangle of side `SCALE`."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from zlib import crc32

from mudcrack.board.layout import Layout

SCALE = 1000.0
_CRACK, _CRACK_SPREAD, _ROUNDING = 0.022, 0.026, 0.11  # in pitches


def point_text(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def polygon_path(points: Sequence[complex]) -> str:
    return "M" + "L".join(map(point_text, points)) + "Z"


def centre_of(polygon: Sequence[complex]) -> complex:
    """The centre of mass, scaled."""
    edges = list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))
    weights = [_cross(a, b) for a, b in edges]
    return SCALE * sum((a + b) * weight for (a, b), weight in zip(edges, weights, strict=True)) / (3 * sum(weights))


def chance(thing: object) -> float:
    """From 0 to 1, and always the same for the same thing, so that a board keeps its look."""
    return crc32(repr(thing).encode()) % 1000 / 1000


@lru_cache(maxsize=512)
def plate_path(layout: Layout, cells: frozenset[int], overhang: float = 0.0) -> str:
    """These cells as one shape, shrunk from its cracks. With an overhang, it runs that far out over each side."""
    pitch = layout.pitch * SCALE
    paths = []
    for loop in _loops(layout, cells):
        points = [point * SCALE for point, _ in loop]
        corners = []
        for index, (junction, on_rim) in enumerate(loop):
            gap = pitch * (_CRACK + _CRACK_SPREAD * chance(junction))
            gaps = [-overhang if overhang and rim else gap for rim in (loop[index - 1][1], on_rim)]
            corners.append(_inset(points[index - 1], points[index], points[(index + 1) % len(loop)], *gaps))
        paths.append(_rounded(corners, pitch * _ROUNDING))
    return "".join(paths)


def _loops(layout: Layout, cells: Collection[int]) -> Iterator[list[tuple[complex, bool]]]:
    """Each boundary as its junctions, and whether the wall after each is the rim. Boundaries never touch."""
    walls = {
        polygon[index - 1]: (polygon[index], layout.across[cell][index - 1] >= len(layout.polygons))
        for cell in sorted(cells)
        for polygon in [layout.polygons[cell]]
        for index in range(len(polygon))
        if layout.across[cell][index - 1] not in cells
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
    arriving, leaving = _unit(point - before), _unit(after - point)
    turn = _cross(arriving, leaving)
    if abs(turn) < 0.1:
        return point + 1j * (arriving * gap_in + leaving * gap_out) / 2
    return point + (gap_in * leaving - gap_out * arriving) / turn


def _rounded(corners: list[complex], radius: float) -> str:
    parts = []
    for index, corner in enumerate(corners):
        ends = (corners[index - 1], corners[(index + 1) % len(corners)])
        start, end = (corner + _unit(to - corner) * min(radius, abs(to - corner) / 2) for to in ends)
        parts.append(f"{point_text(start)}Q{point_text(corner)} {point_text(end)}")
    return "M" + "L".join(parts) + "Z"


def _unit(vector: complex) -> complex:
    return vector / (abs(vector) or 1)


def _cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag
