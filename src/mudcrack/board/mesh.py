"""Finds a board's drawing.

Tutte's embedding gives a convex but very uneven start, and the junctions then relax under an energy
that prefers round, even cells with long walls. Points are complex numbers, with y downwards.
"""

from itertools import combinations
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from mudcrack.board.check import Junction, proven_junctions
from mudcrack.board.graph import Board
from mudcrack.board.minimise import Points, minimise
from mudcrack.board.triangle import CORNERS, HEIGHT, Across, Polygons, along_side

Reals = NDArray[np.float64]
_DIRECTIONS = (-0.5 + HEIGHT * 1j, 0.5 + HEIGHT * 1j, 1 + 0j)

# A comfortable drawing. Lengths are in pitches: the triangle's side over the board's size.
MIN_WALL, MIN_WIDTH, MAX_AREA_RATIO = 0.3, 0.5, 3.0

_STEPS, _ROUNDS = 40, 5
_BOWED_RIM_BULK = 1.35
_AREA_WEIGHT, _ROUND_WEIGHT = 3.0, 0.6
_WALL_GOAL, _WALL_WEIGHT = 0.40, 40.0
_TURN_GOAL, _TURN_WEIGHT = 0.07, 60.0
_ROOM_GOAL, _ROOM_WEIGHT = 0.33, 40.0


def relaxed(board: Board, bow: float) -> tuple[Polygons, Across, bool]:
    """The cells in a triangle of side 1 whose sides bow out this far, and whether they are comfortable."""
    mesh = _Mesh(board, proven_junctions(board), bow)
    start = points = mesh.tutte()
    for _ in range(_ROUNDS):
        points = minimise(mesh.energy, mesh.smooth, points, _STEPS)
        if comfortable := mesh.is_comfortable(points):
            break
    while not mesh.is_convex(points) and np.abs(points - start).max() > 1e-9:
        points = start + 0.8 * (points - start)
    placed = (points / mesh.size).round(7).tolist()
    polygons = tuple(tuple(placed[junction] for junction in ring) for ring in mesh.rings)
    return polygons, tuple(map(tuple, mesh.across)), comfortable


class _Mesh:
    """Junctions, and the walls of every cell in one flat list. Lengths are in pitches."""

    def __init__(self, board: Board, junctions: list[Junction], bow: float) -> None:
        cells, self.bow = len(board), bow
        self.size = (sqrt(8 * cells + 1) - 1) / 2
        self.sides_at = [tuple(node - cells for node in junction if node >= cells) for junction in junctions]
        self.rings, self.across = _rings(cells, junctions)
        self.rim = [_rim_order(cells + side, cells + (side == 0), junctions) for side in range(3)]

        counts = np.array([len(ring) for ring in self.rings])
        self.first = counts.cumsum() - counts
        self.cell = np.arange(cells).repeat(counts)
        self.tail = np.concatenate(self.rings)
        place = np.arange(len(self.tail)) - self.first[self.cell]
        self.next = self.first[self.cell] + (place + 1) % counts[self.cell]
        self.previous = self.next.argsort()
        self.share = 1 / counts[self.cell]
        self.by_junction = self.tail.argsort(kind="stable")
        self.junction_starts = self.tail[self.by_junction].searchsorted(np.arange(len(junctions)))
        bulk = counts + 4.0  # cells with more corners are rounder if a little larger
        if bow:  # its rim cells are flat, and need more to be as easy to tap
            bulk[list(frozenset().union(*board.sides))] *= _BOWED_RIM_BULK
        self.area_goal = bulk / bulk.sum() * self.size**2 * (HEIGHT / 2 + 2 * bow)

        # A step s becomes keep·s + mirror·conj(s): itself inside, along the side on the rim, nothing at a corner.
        self.keep = np.array([(1, 0.5, 0)[len(sides)] for sides in self.sides_at])
        self.mirror = np.array([_DIRECTIONS[sides[0]] ** 2 / 2 if len(sides) == 1 else 0 for sides in self.sides_at])
        if bow:  # the rim stays where it is put
            self.keep, self.mirror = self.keep // 1, 0 * self.mirror
        self.laplacian = np.zeros((len(junctions), len(junctions)))
        self.laplacian[self.tail, self.tail[self.next]] = self.laplacian[self.tail[self.next], self.tail] = -1
        self.laplacian -= np.diag(self.laplacian.sum(axis=1))
        self.smoother = np.linalg.inv(self.laplacian + 0.15 * np.eye(len(junctions)))

    def tutte(self) -> Points:
        """The rim spaced evenly, and every other junction at the mean of its neighbours."""
        system, fixed = self.laplacian.copy(), np.zeros(len(self.laplacian), complex)
        for order in self.rim:
            start, end = (CORNERS[self.sides_at[index][0], self.sides_at[index][1]] for index in (order[0], order[-1]))
            shares = np.linspace(0, 1, len(order))
            if self.bow:  # a corner cell has two walls on the rim, so each is shorter
                shares[1:-1] = np.linspace(0.75 * shares[1], 1 - 0.75 * shares[1], len(order) - 2)
            fixed[order] = [along_side(start, end, share, self.bow) * self.size for share in shares.tolist()]
            system[order] = 0
            system[order, order] = 1
        return _as_points(np.linalg.solve(system, _as_pairs(fixed)).astype(np.float64))

    def smooth(self, gradient: Points) -> Points:
        """Spreads a push over nearby junctions, so that whole regions move in one step."""
        return self._allowed(_as_points(self.smoother @ _as_pairs(gradient)))

    def energy(self, points: Points) -> tuple[float, Points]:
        """The energy, and its gradient along the directions in which each junction may move."""
        spoke, wall, length, turn, wedge = self._measure(points)
        following = wall[self.next]
        excess = np.add.reduceat(wedge, self.first) / (2 * self.area_goal) - 1
        short = np.maximum(_WALL_GOAL - length, 0)
        flat = np.maximum(_TURN_GOAL - turn, 0)
        room = wedge / length
        cramped = np.maximum(_ROOM_GOAL - room, 0)
        total = (
            _AREA_WEIGHT * excess.dot(excess)
            + _ROUND_WEIGHT * np.vdot(spoke, spoke).real
            + _WALL_WEIGHT * short.dot(short)
            + _TURN_WEIGHT * flat.dot(flat)
            + _ROOM_WEIGHT * cramped.dot(cramped)
        )

        by_room = -2 * _ROOM_WEIGHT * cramped / length
        by_wedge = 1j * ((_AREA_WEIGHT * excess / self.area_goal)[self.cell] + by_room)
        by_turn = -2j * _TURN_WEIGHT * flat
        by_wall = (-2 * _WALL_WEIGHT * short - by_room * room) / length * wall + by_wedge * spoke
        by_wall += (by_turn * wall)[self.previous] - by_turn * following
        by_spoke = 2 * _ROUND_WEIGHT * spoke - by_wedge * wall
        by_corner = self._centred(by_spoke) + by_wall[self.previous] - by_wall
        return float(total), self._allowed(np.add.reduceat(by_corner[self.by_junction], self.junction_starts))

    def is_convex(self, points: Points) -> bool:
        *_, turn, wedge = self._measure(points)
        return bool(turn.min() > 1e-5 and wedge.min() > 0)

    def is_comfortable(self, points: Points) -> bool:
        """With a margin for rounding. The circle about a cell's mean corner is no larger than its largest."""
        _, _, length, turn, wedge = self._measure(points)
        areas = np.add.reduceat(wedge, self.first)
        slacks = (
            length.min() / MIN_WALL,
            2 * (wedge / length).min() / MIN_WIDTH,
            MAX_AREA_RATIO * areas.min() / areas.max(),
        )
        return bool(min(slacks) > 1.001 and turn.min() > 0.01)

    def _measure(self, points: Points) -> tuple[Points, Points, Reals, Reals, Reals]:
        """For each wall: centre to tail, tail to head, length, turn to the next, twice the area under it."""
        corner = points[self.tail]
        spoke, wall = self._centred(corner), corner[self.next] - corner
        return spoke, wall, np.abs(wall) + 1e-12, (wall.conj() * wall[self.next]).imag, (spoke.conj() * wall).imag

    def _centred(self, values: Points) -> Points:
        centred: Points = values - np.add.reduceat(values, self.first)[self.cell] * self.share
        return centred

    def _allowed(self, step: Points) -> Points:
        allowed: Points = self.keep * step + self.mirror * step.conj()
        return allowed


def _as_pairs(points: Points) -> Reals:
    return points.view(np.float64).reshape(-1, 2)


def _as_points(pairs: Reals) -> Points:
    return np.ascontiguousarray(pairs).view(np.complex128).ravel()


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
