"""Irregular boards: the honeycomb with some of its walls re-hung.

A seed must give the same board for ever. So this uses integers alone and a random stream of its
own, and nothing here may change the order or the number of draws from that stream.
"""

from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb

# By size. Near these counts the legal flips run out in most attempts, and a little above them in all.
MOST_WALLS = {5: 15, 6: 24, 7: 35, 8: 52, 9: 65, 10: 85, 11: 106, 12: 125, 13: 150, 14: 175, 15: 200}
_CORNERS = range(4, 8)
_CANDIDATES = 4  # legal flips drawn for each one made
_MASK = (1 << 64) - 1

_Flip = tuple[int, int, int, int]  # the two cells that a wall parts, then the two at its ends


class _Stream:
    """SplitMix64."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        self._state = mixed = self._state + 0x9E3779B97F4A7C15 & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64


class _Foam:
    """Rough places of the cells, in whole numbers on the honeycomb's slanted axes.

    Re-hanging a wall between cells that are drifting apart, as a foam does, keeps all cells round.
    """

    def __init__(self, size: int, graph: list[set[int]]) -> None:
        self._graph = graph
        self._x = [column << 10 for row in range(size) for column in range(row + 1)]
        self._y = [row << 10 for row in range(size) for _ in range(row + 1)]

    def strain(self, flip: _Flip) -> int:
        a, b, c, d = flip
        return self._squared_distance(c, d) - self._squared_distance(a, b)

    def settle(self, flip: _Flip) -> None:
        for cell in flip:
            near = self._graph[cell]
            if max(near) < len(self._x):  # cells on the rim stay put
                self._x[cell] = sum([self._x[other] for other in near]) // len(near)
                self._y[cell] = sum([self._y[other] for other in near]) // len(near)

    def _squared_distance(self, a: int, b: int) -> int:
        x, y = self._x[a] - self._x[b], self._y[a] - self._y[b]
        return x * x - x * y + y * y


def usual_walls(size: int) -> int:
    """40·size·(size - 1)/90, rounded: forty at size 10."""
    return (8 * size * (size - 1) + 9) // 18


def rehung(size: int, seed: int, walls: int | None = None) -> Board:
    """Only the usual number of walls promises every kind of cell: a few walls could not make them all."""
    usual = usual_walls(size)
    walls = usual if walls is None else walls
    regular, stream = honeycomb(size), _Stream(seed << 8 | size)
    cells = len(regular)
    while True:
        graph = _attempt(regular, walls, stream)
        if graph and (walls != usual or _has_every_kind(graph[:cells])):
            return Board.of(regular.names, ([b for b in near if b < cells] for near in graph[:cells]), regular.sides)


def _has_every_kind(cells: list[set[int]]) -> bool:
    corners = [len(near) for near in cells]
    return all(corners.count(kind) >= max(1, len(cells) // 8) for kind in _CORNERS)


def _attempt(regular: Board, count: int, stream: _Stream) -> list[set[int]] | None:
    """The closed graph after `count` flips, or None if the legal ones ran out."""
    graph, walls = regular.closed_graph(), regular.walls()
    foam = _Foam(len(regular.sides[0]), graph)
    for _ in range(count):
        flips: list[_Flip] = []
        for drawn in range(len(walls)):
            pick = drawn + stream.below(len(walls) - drawn)
            walls[drawn], walls[pick] = walls[pick], walls[drawn]
            if flip := _legal_flip(regular, graph, *walls[drawn]):
                flips.append(flip)
                if len(flips) == _CANDIDATES:
                    break
        if not flips:
            return None
        a, b, c, d = flip = min(flips, key=foam.strain)
        walls.remove((a, b))
        for u, v in ((a, b), (b, a), (c, d), (d, c)):
            graph[u] ^= {v}
        foam.settle(flip)
    return graph


def _legal_flip(regular: Board, graph: list[set[int]], a: int, b: int) -> _Flip | None:
    if len(graph[a]) == _CORNERS[0] or len(graph[b]) == _CORNERS[0]:
        return None
    c, d = sorted(graph[a] & graph[b])
    if d >= len(regular) or len(graph[c]) == _CORNERS[-1] or len(graph[d]) == _CORNERS[-1]:
        return None
    # A third common neighbour would make three cells enclose others, and those draw badly.
    if d in regular.neighbours[c] or len(graph[c] & graph[d]) != 2:
        return None
    return a, b, c, d
