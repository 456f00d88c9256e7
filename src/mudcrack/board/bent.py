"""The published bent board: the triangle of side 5, wrapped in four rings. It has 93 cells."""

from itertools import combinations
from string import ascii_lowercase

from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb

_CORE, _RINGS = 5, 4


def bent_board() -> Board:
    return wrapped(honeycomb(_CORE), _RINGS)


def wrapped(core: Board, rings: int) -> Board:
    """Each ring takes the next letter, and its cells are numbered clockwise from the top corner."""
    names, walls = list(core.names), core.walls()
    left, right, base = map(sorted, core.sides)
    sides = [right, base[::-1], left[::-1]]  # clockwise, each from corner to corner
    for letter in ascii_lowercase[core.size : core.size + rings]:
        length, first = len(sides[0]), len(names)
        names += [f"{letter}{number}" for number in range(1, 3 * length + 1)]
        outer = [[first + (side * length + step) % (3 * length) for step in range(length + 1)] for side in range(3)]
        for old, new in zip(sides, outer, strict=True):
            for step, cell in enumerate(old):
                walls += combinations((cell, new[step], new[step + 1]), 2)
        sides = outer
    neighbours = [{a + b - cell for a, b in walls if cell in (a, b)} for cell in range(len(names))]
    return Board.of(names, neighbours, (sides[2], sides[0], sides[1]))
