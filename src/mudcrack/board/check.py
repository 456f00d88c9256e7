"""The proof that a board is a Y board: its cells tile a triangle, three at each junction.

With the sides as three more nodes, all joined, that means that the graph triangulates the sphere and
the sides are one face. The check picks the triangles that could be junctions, then shows that

1. every edge lies in exactly two of them, and they close one ring round every node: a closed surface;
2. the surface is connected and V - E + F = 2: a sphere.

Whatever triangles were picked, that is a proof, and Y on such a board has no draws. No true board
fails, because the faces of a triangulation are just its non-separating triangles (Tutte, 1963).
This module shares no code with the generator.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations

from mudcrack.board.graph import SIDES, Board, components
from mudcrack.errors import MudcrackError
from mudcrack.language import _, ngettext

Junction = tuple[int, int, int]  # nodes of the closed graph, ascending
_NAMES_SHOWN = 12


class UnsoundBoardError(MudcrackError):
    def __init__(self, found: list[str]) -> None:
        super().__init__("\n- ".join([_("this is not a Y board:"), *found]))


def defects(board: Board) -> list[str]:
    """Each way in which this is not a Y board. Empty if it is one."""
    return _examine(board)[0]


def proven_junctions(board: Board) -> list[Junction]:
    """The junctions of a Y board, corners of the triangle included. Raises for any other board."""
    found, junctions = _examine(board)
    if found:
        raise UnsoundBoardError(found)
    return junctions


def _examine(board: Board) -> tuple[list[str], list[Junction]]:
    found = list(_wall_defects(board))
    if len(board.sides) != SIDES:
        return [*found, _("a board has three sides, and this has {count}", count=len(board.sides))], []
    if found:  # go on as if they were mended, so that other defects are named too
        cells = range(len(board))
        mended = (
            [b for b in cells if a != b and (b in board.neighbours[a] or a in board.neighbours[b])] for a in cells
        )
        board = Board.of(board.names, mended, board.sides)
    found += _outline_defects(board)
    graph = board.closed_graph()
    junctions = _junctions(graph)
    found += _surface_defects(board, graph, junctions)
    return found, [junction for junction in junctions if junction[0] < len(board)]


def _wall_defects(board: Board) -> Iterator[str]:
    for cell, near in enumerate(board.neighbours):
        name = board.names[cell]
        for other in sorted(near):
            if other == cell:
                yield _("{cell} lists itself as a neighbour", cell=name)
            elif cell not in board.neighbours[other]:
                yield _(
                    "one-way wall: {cell} lists {other}, which does not list {cell}",
                    cell=name,
                    other=board.names[other],
                )


def _outline_defects(board: Board) -> Iterator[str]:
    for part in sorted(components(board.neighbours, range(len(board))), key=len, reverse=True)[1:]:
        yield _("detached part: no wall joins {cells} to the rest", cells=_named(board, part))
    for number, side in enumerate(board.sides, 1):
        pieces = components(board.neighbours, side)
        if not pieces:
            yield _("side {number} has no cells", number=number)
        elif len(pieces) > 1:
            cells = "; ".join(_named(board, piece) for piece in pieces)
            yield ngettext(
                "side {number} is in {count} piece: {cells}",
                "side {number} is in {count} pieces: {cells}",
                len(pieces),
                number=number,
                cells=cells,
            )
    for a, b in combinations(range(SIDES), 2):
        if not board.sides[a] & board.sides[b]:
            yield _("missing corner: no cell lies on both side {one} and side {other}", one=a + 1, other=b + 1)


def _junctions(graph: list[set[int]]) -> list[Junction]:
    def is_junction(a: int, b: int, c: int) -> bool:
        # An edge needs two junctions, so if it lies in no more triangles than that, they are junctions.
        if any(len(graph[u] & graph[v]) <= 2 for u, v in ((a, b), (a, c), (b, c))):
            return True
        return len(components(graph, set(range(len(graph))) - {a, b, c})) <= 1

    *_others, sides = triangles = [
        (a, b, c)
        for a, near in enumerate(graph)
        for b in sorted(near)
        if a < b
        for c in sorted(near & graph[b])
        if b < c
    ]
    return [triangle for triangle in triangles if triangle == sides or is_junction(*triangle)]


def _surface_defects(board: Board, graph: list[set[int]], junctions: list[Junction]) -> list[str]:
    # rings[a][b] holds the third nodes of the junctions at the ends of the edge from a to b.
    rings: list[dict[int, set[int]]] = [defaultdict(set) for _ in graph]
    for a, b, c in junctions:
        for centre, u, v in ((a, b, c), (b, a, c), (c, a, b)):
            rings[centre][u].add(v)
            rings[centre][v].add(u)

    found = []
    for gap in _linked([{b for b in near if len(rings[a][b]) < 2} for a, near in enumerate(graph)]):
        if len(gap) == 4:
            found.append(_("four meet at one junction, or surround a hole: {cells}", cells=_named(board, gap)))
        elif len(gap) > 4:
            found.append(_("a hole, or more than three at one junction, between {cells}", cells=_named(board, gap)))
        else:
            found.append(
                _("a wall that crosses others or ends in no junction, between {cells}", cells=_named(board, gap))
            )
    for knot in _linked([{b for b in near if len(rings[a][b]) > 2} for a, near in enumerate(graph)]):
        found.append(_("walls cross among {cells}", cells=_named(board, knot)))
    if found:
        return found

    for node, near in enumerate(graph):
        if len(components(rings[node], near)) != 1:
            found.append(_("the neighbours of {cell} do not form one ring round it", cell=_named(board, [node])))
    euler = len(graph) - sum(map(len, graph)) // 2 + len(junctions)
    if euler != 2 and not found:
        found.append(_("the cells cannot lie flat in one piece: V - E + F is {euler}, not 2", euler=euler))
    return found


def _linked(edges: list[set[int]]) -> list[set[int]]:
    return components(edges, [node for node, near in enumerate(edges) if near])


def _named(board: Board, nodes: Iterable[int]) -> str:
    names = [
        board.names[node] if node < len(board) else _("side {number}", number=node - len(board) + 1)
        for node in sorted(nodes)
    ]
    return first_few(names, _NAMES_SHOWN)


def first_few(names: list[str], shown: int) -> str:
    listed = ", ".join(names[:shown])
    return _("{cells} and {count} more", cells=listed, count=len(names) - shown) if names[shown:] else listed
