"""The regular board."""

from functools import cache
from string import ascii_lowercase

from mudcrack.board.graph import Board

_STEPS = ((-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1))


@cache
def honeycomb(size: int) -> Board:
    """`size` cells along each side, named as in HexGui: a1 at the apex, the last row at the base."""
    places = [(column, row) for row in range(size) for column in range(row + 1)]
    number = {place: cell for cell, place in enumerate(places)}
    return Board.of(
        names=(f"{ascii_lowercase[column]}{row + 1}" for column, row in places),
        neighbours=([number[x + dx, y + dy] for dx, dy in _STEPS if (x + dx, y + dy) in number] for x, y in places),
        sides=(
            [number[0, row] for row in range(size)],
            [number[row, row] for row in range(size)],
            [number[column, size - 1] for column in range(size)],
        ),
    )
