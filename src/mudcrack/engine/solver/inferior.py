"""Cells that cannot matter, told from the links alone, so on any board."""

from mudcrack.board.graph import SIDES
from mudcrack.game.position import Position, members


def dead_cells(position: Position, among: int = -1) -> int:
    """Empty cells whose colour can never decide the game, however the rest is filled. Not all such are found."""
    cells = among & position.empty
    return _useless(position, cells) | _useless(position.passed(), cells)


def captured_cells(position: Position) -> tuple[int, int]:
    """Cells that are as good as claimed already: by the player to move, and by the other.

    They come in pairs: if the opponent claims one, the owner claims the other, and the opponent's stone is dead.
    """
    live = position.empty ^ dead_cells(position)
    own = _captured(position, live)
    return own, _captured(position.passed(), live ^ own)


def _captured(position: Position, cells: int) -> int:
    kills = {}
    for cell in members(cells):
        near = position.own_links >> cell * position.grid.stride & cells
        kills[cell] = dead_cells(position.play(cell), near)
    captured = 0
    for cell, killed in kills.items():
        for partner in members(killed):
            if kills[partner] >> cell & 1 and not captured & (pair := 1 << cell | 1 << partner):
                captured |= pair
    return captured


def _useless(position: Position, cells: int) -> int:
    """Those that would link nothing new for the player to move. Y has no draws, so they are useless to both."""
    grid, links = position.grid, position.own_links
    nodes = position.empty | (1 << SIDES) - 1 << grid.cells
    useless = 0
    for cell in members(cells & ~position.wins()):
        near = links >> cell * grid.stride & nodes
        if all(links >> other * grid.stride & near == near for other in members(near)):
            useless |= 1 << cell
    return useless
