"""Anshelevich's H-search: all that it finds is exact, but it does not find all.

The nodes are the empty cells, the owner's groups (each by its lowest cell) and the sides. Touching nodes are
connected with no carrier, and two rules build the rest:

- AND: two connections end to end, with no cell in common, make a connection if they meet at a group, and a
  semi-connection if they meet at an empty cell. They never meet at a side, which joins nothing in Y.
- OR: semi-connections of the same ends make a connection if no cell lies in all of them.

Neither rule makes a carrier smaller than those that it starts from. So candidates are taken in order of size,
and one that is kept is never made redundant later.
"""

from collections import defaultdict
from collections.abc import Iterator

from mudcrack.board.graph import SIDES, Board, components
from mudcrack.engine.connections.connection import Connection, Connections, Ends, SemiConnection
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.game.position import cell_set, members

LARGEST = 10  # cells in a carrier
_LARGEST_BETWEEN_CELLS = 4  # enough for every carrier of eight; most of the work is between empty cells
# For each pair of nodes, which bounds the work on any board. By how many of the two are empty cells.
_MOST_FULL, _MOST_SEMI = (200, 24, 6), (64, 32, 12)
_STEPS_PER_PAUSE = 40

_Pair = tuple[int, int]  # two nodes, the lower first
_Semi = tuple[int, int]  # a carrier and its key
_Defence = tuple[tuple[_Semi, ...], ...]  # the semi-connections of each OR that a connection is chained from
_Spoke = tuple[int, int, int, int, _Defence]  # from a midpoint: size, far node, carrier, carrier and far node, defence


def find_connections(board: Board, own: int, other: int, largest: int = LARGEST) -> Thinking[Connections]:
    """For the player with the stones `own`, whoever is to move. No carrier has more than `largest` cells."""
    search = _HSearch(board, own, other, largest)
    for step, _ in enumerate(search.steps()):
        if not step % _STEPS_PER_PAUSE:
            yield Pause.TIME
    return search.found()


class _HSearch:
    def __init__(self, board: Board, own: int, other: int, largest: int) -> None:
        self._board = board
        self._empty = (1 << len(board)) - 1 & ~own & ~other
        self._groups = {min(group): cell_set(group) for group in components(board.neighbours, members(own))}
        # A connection to an empty cell serves only as part of one that has two more cells: that one, and another way.
        self._largest = largest, max(largest - 2, 0), min(max(largest - 4, 0), _LARGEST_BETWEEN_CELLS)  # [empty ends]
        self._full: dict[_Pair, dict[int, _Defence]] = defaultdict(dict)
        self._semi: dict[_Pair, list[_Semi]] = defaultdict(list)
        self._full_queue: list[dict[tuple[_Pair, int], _Defence]] = [{} for _ in range(largest + 1)]
        self._semi_queue: list[dict[tuple[_Pair, int], int]] = [{} for _ in range(largest + 1)]
        self._spokes: list[tuple[list[_Spoke], list[_Spoke]]] = [([], []) for _ in board.names]  # [midpoint][is empty]
        self._full_queue[0] = {(pair, 0): () for pair in self._touching()}

    def steps(self) -> Iterator[None]:
        for semis, fulls in zip(self._semi_queue, self._full_queue, strict=True):
            while fulls:
                (pair, carrier), defence = fulls.popitem()
                self._add_full(pair, carrier, defence)
                yield
            for (pair, carrier), key in semis.items():
                self._add_semi(pair, carrier, key)
                yield

    def found(self) -> Connections:
        touching, full, semi = [], [], []
        for pair, defences in self._full.items():
            if ends := self._ends(pair):
                if 0 in defences:
                    touching += [ends]
                    continue
                full += [Connection(ends, carrier, _answers(defence)) for carrier, defence in defences.items()]
                semi += [SemiConnection(ends, carrier, key) for carrier, key in self._semi[pair]]
        full.sort(key=_smallest_first)
        semi.sort(key=_smallest_first)
        return Connections(tuple(self._groups.values()), tuple(touching), tuple(full), tuple(semi))

    def _touching(self) -> set[_Pair]:
        board = self._board
        nodes = {cell: cell for cell in members(self._empty)}
        nodes |= {cell: node for node, group in self._groups.items() for cell in members(group)}
        walls = {
            (node, nodes[near]) for cell, node in nodes.items() for near in board.neighbours[cell] if near in nodes
        }
        shores = {
            (nodes[cell], side) for side, cells in enumerate(board.sides, len(board)) for cell in cells & nodes.keys()
        }
        return {(a, b) for a, b in walls | shores if a < b}

    def _add_full(self, pair: _Pair, carrier: int, defence: _Defence) -> None:
        known = self._full[pair]
        for smaller in known:
            if smaller & carrier == smaller:
                return
        if len(known) < _MOST_FULL[self._empty_ends(pair)]:
            known[carrier] = defence
            a, b = pair
            self._chain(a, b, carrier, defence)
            if b < len(self._spokes):
                self._chain(b, a, carrier, defence)

    def _chain(self, midpoint: int, end: int, carrier: int, defence: _Defence) -> None:
        """The AND rule, with every connection that the midpoint has so far."""
        size, span = carrier.bit_count(), carrier | 1 << end
        key = self._empty & 1 << midpoint
        is_empty, cells = self._empty >> end & 1, len(self._spokes)
        for largest, spokes in zip(self._largest[is_empty:], self._spokes[midpoint], strict=False):
            room = largest - size - (2 if key else 0)
            for far_size, far, far_carrier, far_span, far_defence in spokes:
                if far_size > room:
                    break
                if far_span & span or (far >= cells and end >= cells):
                    continue
                pair = (end, far) if end < far else (far, end)
                if key:
                    self._semi_queue[size + far_size + 1][pair, carrier | far_carrier | key] = midpoint
                else:
                    self._full_queue[size + far_size][pair, carrier | far_carrier] = defence + far_defence
        self._spokes[midpoint][is_empty].append((size, end, carrier, span, defence))

    def _add_semi(self, pair: _Pair, carrier: int, key: int) -> None:
        for smaller in self._full[pair]:
            if smaller & carrier == smaller:
                return
        known = self._semi[pair]
        for smaller, _ in known:
            if smaller & carrier == smaller:
                return
        if len(known) < _MOST_SEMI[empty_ends := self._empty_ends(pair)]:
            if known:
                self._combine(pair, ((carrier, key),), carrier, carrier, known, self._largest[empty_ends])
            known.append((carrier, key))

    def _combine(
        self, pair: _Pair, chosen: tuple[_Semi, ...], union: int, common: int, rest: list[_Semi], largest: int
    ) -> None:
        """The OR rule: adds to the chosen semi-connections until no cell is common to all."""
        useful, unavoidable = [], common
        for semi in rest:
            carrier = semi[0]
            if common & carrier != common and (size := (union | carrier).bit_count()) <= largest:
                if common & carrier:
                    useful.append(semi)
                    unavoidable &= carrier
                else:
                    self._full_queue[size].setdefault((pair, union | carrier), ((*chosen, semi),))
        if not unavoidable and len(chosen) < 3:
            for index, semi in enumerate(useful[:-1], 1):
                self._combine(pair, (*chosen, semi), union | semi[0], common & semi[0], useful[index:], largest)

    def _empty_ends(self, pair: _Pair) -> int:
        return (self._empty >> pair[0] & 1) + (self._empty >> pair[1] & 1)

    def _ends(self, pair: _Pair) -> Ends | None:
        """None if either is an empty cell."""
        a, b = pair
        if a not in self._groups or self._empty >> b & 1:
            return None
        side = b - len(self._board)
        return Ends(self._groups[a], side=side) if side in range(SIDES) else Ends(self._groups[a], self._groups[b])


def _answers(defence: _Defence) -> dict[int, int]:
    """An intrusion is answered with the key of the smallest semi-connection that it leaves whole."""
    answers = dict[int, int]()
    for semis in defence:
        cells = 0
        for carrier, _ in semis:
            cells |= carrier
        for carrier, key in sorted(semis, key=lambda semi: -semi[0].bit_count()):
            answers |= dict.fromkeys(members(cells & ~carrier), key)
    return dict(sorted(answers.items()))


def _smallest_first(found: Connection | SemiConnection) -> tuple[int, int, int]:
    return found.carrier.bit_count(), found.carrier, found.ends.group
