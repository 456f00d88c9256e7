"""Connections by brute force, sharing no code with the engine's."""

from functools import cache
from itertools import combinations

from mudcrack.board.graph import components
from mudcrack.engine.connections.connection import Ends
from mudcrack.game.position import cell_set, members


def are_joined(board, stones, ends):
    reached = [next(members(ends.group))]
    for cell in reached:
        reached += [near for near in board.neighbours[cell] if stones >> near & 1 and near not in reached]
    return bool(cell_set(reached) & ends.other) or (
        ends.side is not None and not board.sides[ends.side].isdisjoint(reached)
    )


def defended(board, ends):
    """A function: whether the ends get joined with these stones and these free cells, if the opponent moves first."""
    joined = cache(lambda stones: are_joined(board, stones, ends))

    @cache
    def holds(stones, free):
        if joined(stones) or not joined(stones | free):
            return joined(stones)
        return all(
            any(holds(stones | 1 << answer, free ^ 1 << cell ^ 1 << answer) for answer in members(free ^ 1 << cell))
            for cell in members(free)
        )

    return holds


def unjoined_ends(board, own):
    groups = [cell_set(group) for group in components(board.neighbours, members(own))]
    every = [Ends(*pair) for pair in combinations(groups, 2)]
    every += [Ends(group, side=side) for group in groups for side in range(3)]
    return [ends for ends in every if not are_joined(board, own, ends)]


def minimal_carriers(board, own, other, ends, largest):
    """All of them. A carrier is a union of ways to win moving first, such that each intrusion leaves one whole."""
    empty = (1 << len(board)) - 1 & ~own & ~other
    near = {cell: cell_set(board.neighbours[cell]) & empty for cell in members(empty)}
    start, goal = 0, 0 if ends.side is None else cell_set(board.sides[ends.side]) & empty
    for group in components(board.neighbours, members(own)):
        fringe = cell_set(cell for stone in group for cell in board.neighbours[stone]) & empty
        near |= {cell: near[cell] | fringe for cell in members(fringe)}
        start |= fringe if cell_set(group) == ends.group else 0
        goal |= fringe if are_joined(board, own, ends._replace(group=cell_set(group))) else 0
    known = {}

    def carriers(near, start, goal, free, room):
        if room < 4 and (start & goal).bit_count() >= 2:
            return [1 << a | 1 << b for a, b in combinations(members(start & goal), 2)]
        if not _reach(near, start, room // 2) & goal:  # a connection has two ways with no cell in common
            return []
        semis = [1 << cell for cell in members(start & goal)]
        keys = _reach(near, start, room - 1) & _reach(near, goal, room - 1) & ~(start & goal) if room >= 4 else 0
        for key in members(keys):
            bit = 1 << key
            if (left := free ^ bit) not in known:
                fringe = near[key] & left
                merged = near | {cell: (near[cell] | fringe) & left for cell in members(fringe)}
                grown = [(cells | fringe if cells & bit else cells) & left for cells in (start, goal)]
                known[left] = carriers(merged, *grown, left, room - 2)
            semis += [carrier | bit for carrier in known[left]]
        return _minimal(_unions(_minimal(semis), 0, free, room, set()))

    return carriers(near, start, goal, empty, largest)


def _reach(near, cells, length):
    """The cells at the end of a way of at most this length that begins in one of these."""
    for _ in range(length - 1):
        for cell in members(cells):
            cells |= near[cell]
    return cells


def _unions(semis, union, common, room, seen):
    if not common:
        yield union
    elif (union, common) not in seen:
        seen.add((union, common))
        semis = [semi for semi in semis if (semi | union).bit_count() <= room]
        for semi in semis:
            if not semi & common & -common:
                yield from _unions(semis, union | semi, common & semi, room, seen)


def _minimal(sets):
    kept = []
    for cells in sorted(set(sets), key=int.bit_count):
        if not any(smaller & cells == smaller for smaller in kept):
            kept.append(cells)
    return kept
