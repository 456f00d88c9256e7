"""Finds a board's drawing.

Tutte's embedding gives a convex but very uneven start, and the junctions then relax under an energy
that prefers round, even cells with long walls. Points are complex numbers, with y downwards.
This runs before the page's first click, so it is plain Python and stops as soon as the drawing is good.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from math import sqrt
from operator import add

from mudcrack.board.check import Junction, proven_junctions
from mudcrack.board.cholesky import Cholesky
from mudcrack.board.graph import Board
from mudcrack.board.minimise import Points, descend
from mudcrack.board.triangle import CORNERS, HEIGHT, Across, Polygons, along_side, cross

_DIRECTIONS = (-0.5 + HEIGHT * 1j, 0.5 + HEIGHT * 1j, 1 + 0j)

# A comfortable drawing. Lengths are in pitches: the triangle's side over the board's size.
MIN_WALL, MIN_WIDTH, MAX_AREA_RATIO = 0.3, 0.5, 3.0

_LEAST_STEPS, _STEPS_BETWEEN_LOOKS, _MOST_STEPS = 10, 3, 200
_FIRST_RATE, _ANCHORING = 0.03, 0.15
_BOWED_RIM_BULK = 1.35
_AREA_WEIGHT, _ROUND_WEIGHT = 3.0, 0.6
_WALL_GOAL, _WALL_WEIGHT = 0.40, 40.0
_TURN_GOAL, _TURN_WEIGHT = 0.07, 60.0
_ROOM_GOAL, _ROOM_WEIGHT = 0.33, 40.0


def relaxed(board: Board, bow: float) -> tuple[Polygons, Across, bool]:
    """The cells in a triangle of side 1 whose sides bow out this far, and whether they are comfortable."""
    mesh = _Mesh(board, proven_junctions(board), bow)
    for points in mesh.relaxing():
        if comfortable := mesh.is_comfortable(points):
            break
    while not comfortable and not mesh.is_convex(points):
        if max(abs(point - start) for point, start in zip(points, mesh.start, strict=True)) < 1e-9:
            break
        points = [start + 0.8 * (point - start) for point, start in zip(points, mesh.start, strict=True)]
    placed = [complex(round(point.real / mesh.size, 7), round(point.imag / mesh.size, 7)) for point in points]
    polygons = tuple(tuple(placed[junction] for junction in ring) for ring in mesh.rings)
    return polygons, tuple(map(tuple, mesh.across)), comfortable


class _Mesh:
    """Junctions, and each cell as a ring of them. Lengths are in pitches."""

    def __init__(self, board: Board, junctions: list[Junction], bow: float) -> None:
        cells, self.bow = len(board), bow
        self.size = (sqrt(8 * cells + 1) - 1) / 2
        self.sides_at = [tuple(node - cells for node in junction if node >= cells) for junction in junctions]
        self.rings, self.across = _rings(cells, junctions)
        self.rim = [_rim_order(cells + side, cells + (side == 0), junctions) for side in range(3)]
        # Each cell's corners, as the junctions before, at and after each.
        self.corners = [[(ring[at - 2], ring[at - 1], ring[at]) for at in range(len(ring))] for ring in self.rings]
        self.linked: list[set[int]] = [set() for _ in junctions]
        for corners in self.corners:
            for before, junction, after in corners:
                self.linked[junction] |= {before, after}

        bulks = [len(ring) + 4.0 for ring in self.rings]  # cells with more corners are rounder if a little larger
        if bow:  # its rim cells are flat, and need more to be as easy to tap
            for cell in frozenset().union(*board.sides):
                bulks[cell] *= _BOWED_RIM_BULK
        share = self.size**2 * (HEIGHT / 2 + 2 * bow) / sum(bulks)
        self.area_goals = [bulk * share for bulk in bulks]

        # A junction on the rim slides along its side. One at a corner, or on a bowed side, stays where it is put.
        self.slides = [
            (junction, _DIRECTIONS[sides[0]] if len(sides) == 1 and not bow else 0j)
            for junction, sides in enumerate(self.sides_at)
            if sides
        ]
        self.start = self._tutte()
        self.smoother = self._laplacian(set(range(len(junctions))), _ANCHORING)

    def relaxing(self) -> Iterator[Points]:
        """Ever better drawings. The search is over pushes, each of which the smoother spreads over a whole region."""

        def pushed(pushes: Points) -> Points:
            return list(map(add, self.start, self._allowed(self.smoother.backward(pushes.copy()))))

        def energy(pushes: Points) -> tuple[float, Points]:
            value, gradient = self._energy(pushed(pushes))
            return value, self.smoother.forward(self._allowed(gradient))

        pushes = none = [0j] * len(self.start)
        for step, pushes in enumerate(islice(descend(energy, none, _FIRST_RATE), _MOST_STEPS), 1):
            if step in range(_LEAST_STEPS, _MOST_STEPS, _STEPS_BETWEEN_LOOKS):
                yield pushed(pushes)
        yield pushed(pushes)

    def is_convex(self, points: Points) -> bool:
        return all(turn > 1e-5 and wedge > 0 for walls in self._walls(points) for _, turn, wedge in walls)

    def is_comfortable(self, points: Points) -> bool:
        """With a margin for rounding. The circle about a cell's mean corner is no larger than its largest."""
        areas, margin = [], 1.001
        for walls in self._walls(points):
            area = 0.0
            for length, turn, wedge in walls:
                if length < margin * MIN_WALL or 2 * wedge < margin * MIN_WIDTH * length or turn < 0.01:
                    return False
                area += wedge
            areas.append(area)
        return MAX_AREA_RATIO * min(areas) > margin * max(areas)

    def _walls(self, points: Points) -> Iterator[list[tuple[float, float, float]]]:
        """For each cell's walls: the length, the turn into it, and twice the area between it and the cell's middle."""
        for ring, corners in zip(self.rings, self.corners, strict=True):
            middle = sum(map(points.__getitem__, ring)) / len(ring)
            places = [(points[before], points[junction], points[after]) for before, junction, after in corners]
            yield [(abs(c - b), cross(b - a, c - b), cross(b - middle, c - b)) for a, b, c in places]

    def _tutte(self) -> Points:
        """The rim spaced evenly, and every other junction at the mean of its neighbours."""
        points = [0j] * len(self.linked)
        for order in self.rim:
            start, end = (CORNERS[self.sides_at[index][0], self.sides_at[index][1]] for index in (order[0], order[-1]))
            walls = len(order) - 1
            first = (0.75 if self.bow else 1) / walls  # a bowed board's corner cell has two walls on the rim
            shares = [0, *(first + (1 - 2 * first) * step / max(1, walls - 2) for step in range(walls - 1)), 1]
            for junction, share in zip(order, shares, strict=True):
                points[junction] = along_side(start, end, share, self.bow) * self.size
        inner = {junction for junction, sides in enumerate(self.sides_at) if not sides}
        for junction in inner:
            points[junction] = sum([points[other] for other in self.linked[junction] - inner], 0j)
        system = self._laplacian(inner, 0.0)
        return system.backward(system.forward(points))

    def _laplacian(self, free: set[int], anchoring: float) -> Cholesky:
        linked = self.linked
        return Cholesky({a: dict.fromkeys(linked[a] & free, -1.0) | {a: len(linked[a]) + anchoring} for a in free})

    def _allowed(self, steps: Points) -> Points:
        for junction, direction in self.slides:
            steps[junction] = direction * (steps[junction] * direction.conjugate()).real
        return steps

    def _energy(self, points: Points) -> tuple[float, Points]:
        """The energy and its gradient. Nearly all the time goes here, so cross products are written out."""
        total, gradient, place = 0.0, [0j] * len(points), points.__getitem__
        for ring, corners, area_goal in zip(self.rings, self.corners, self.area_goals, strict=True):
            middle = sum(map(place, ring)) / len(ring)
            area = spread = 0.0
            by_middle = 0j
            last = points[ring[-1]] - points[ring[-2]]
            for before, tail, head in corners:
                corner = points[tail]
                spoke, wall = corner - middle, points[head] - corner
                length, back = abs(wall) + 1e-12, wall.conjugate()
                wedge = -(spoke * back).imag
                area += wedge
                spread += abs(spoke) ** 2
                if length < _WALL_GOAL:
                    short = _WALL_GOAL - length
                    total += _WALL_WEIGHT * short * short
                    by_wall = wall * (-2 * _WALL_WEIGHT * short / length)
                    gradient[head] += by_wall
                    gradient[tail] -= by_wall
                if wedge < _ROOM_GOAL * length:
                    room = wedge / length
                    cramped = _ROOM_GOAL - room
                    total += _ROOM_WEIGHT * cramped * cramped
                    by_wedge = -2 * _ROOM_WEIGHT * cramped / length
                    by_wall, by_spoke = (spoke * 1j - wall * (room / length)) * by_wedge, wall * (-1j * by_wedge)
                    gradient[head] += by_wall
                    gradient[tail] += by_spoke - by_wall
                    by_middle -= by_spoke
                if (flat := _TURN_GOAL + (last * back).imag) > 0:
                    total += _TURN_WEIGHT * flat * flat
                    by_turn = -2j * _TURN_WEIGHT * flat
                    gradient[before] += by_turn * wall
                    gradient[tail] -= by_turn * (wall + last)
                    gradient[head] += by_turn * last
                last = wall

            excess = area / (2 * area_goal) - 1
            total += _AREA_WEIGHT * excess * excess + _ROUND_WEIGHT * spread
            by_area, by_spread = 1j * _AREA_WEIGHT * excess / area_goal, 2 * _ROUND_WEIGHT + 0j
            shared = by_middle / len(ring) - by_spread * middle
            for before, tail, head in corners:
                gradient[tail] += by_area * (points[before] - points[head]) + by_spread * points[tail] + shared
        return total, gradient


def _rings(cells: int, junctions: list[Junction]) -> tuple[list[list[int]], list[list[int]]]:
    """Each cell's junctions in clockwise order, and what lies across the wall after each."""
    ends: dict[frozenset[int], list[int]] = {}
    for index, junction in enumerate(junctions):
        for pair in combinations(junction, 2):
            ends.setdefault(frozenset(pair), []).append(index)

    # after[a, b] is the next neighbour of a, clockwise from b, and the junction between them.
    # The apex fixes the sense, and it spreads from there across every edge.
    after: dict[tuple[int, int], tuple[int, int]] = {}
    frontier = [(cells, cells + 1)]
    while frontier:
        a, b = frontier.pop()
        if (a, b) in after:
            continue
        taken = after.get((b, a), (-1, -1))[1]
        for index in set(ends[frozenset((a, b))]) - {taken}:
            c = sum(junctions[index]) - a - b
            after[a, b], after[b, c], after[c, a] = (c, index), (a, index), (b, index)
            frontier += [(a, c), (c, b)]

    start = dict(iter(after))
    rings: list[list[int]] = [[] for _ in range(cells)]
    across: list[list[int]] = [[] for _ in range(cells)]
    for cell in range(cells):
        near = start[cell]
        while start[cell] not in across[cell]:
            near, index = after[cell, near]
            rings[cell].append(index)
            across[cell].append(near)
    return rings, across


def _rim_order(side: int, from_side: int, junctions: list[Junction]) -> list[int]:
    """The junctions along a side, from corner to corner."""
    left = {index for index, junction in enumerate(junctions) if side in junction}
    order, node = [], from_side
    while left:
        order.append(next(index for index in left if node in junctions[index]))
        left.remove(order[-1])
        node = sum(junctions[order[-1]]) - side - node
    return order
