"""Weak players with no network. They measure the gentle opponents, and grade the puzzles."""

from collections import Counter
from random import Random

from mudcrack.board.graph import SIDES
from mudcrack.game.position import Position, members

_NO_WAY = 1000


def novice_move(position: Position, rng: Random) -> int:
    """Win in one, block in one, or else shorten its own way most against the other's. It knows no bridges."""
    if urgent := position.wins() or position.threats():
        return rng.choice(list(members(urgent)))

    def deficit(cell: int) -> tuple[int, float]:
        after = position.play(cell)
        return _way(after.passed()) - _way(after), rng.random()

    return min(members(position.empty), key=deficit)


def random_fill_move(position: Position, fills: int, rng: Random) -> int:
    """The cell that most often went to the winner when the board was filled at random."""
    cells = list(members(position.empty))
    tally: Counter[int] = Counter()
    for _ in range(fills):
        rng.shuffle(cells)
        own, other = cells[::2], cells[1::2]
        tally.update(own if position.with_stones(sum(1 << cell for cell in own), 0).has_won() else other)
    return max(cells, key=tally.__getitem__)


def _way(position: Position) -> int:
    """The fewest empty cells that join some cell to all three sides by shortest paths, for the player to move."""
    grid, links = position.grid, position.own_links
    totals = dict.fromkeys(members(position.empty | position.own), 0)
    for side in range(grid.cells, grid.cells + SIDES):
        # A cell's distance counts the empty cells between it and the side.
        unreached, frontier, distance = position.empty | position.own, [side], 0
        while frontier:
            reached = 0
            for node in frontier:
                reached |= links >> node * grid.stride & unreached
            for cell in members(reached):
                totals[cell] += distance
            unreached ^= reached
            frontier, distance = list(members(reached & position.empty)), distance + 1
        for cell in members(unreached):
            totals[cell] += _NO_WAY
    return min((total + (position.empty >> cell & 1) for cell, total in totals.items()), default=_NO_WAY)
