"""Cells that cannot matter, told from the links alone, so on any board."""

from mudcrack.board.graph import SIDES
from mudcrack.game.position import Position, members


def dead_cells(position: Position, among: int = -1) -> int:
    """Empty cells whose colour can never decide the game, however the rest is filled. Not all such are found."""
    cells = among & position.empty
    return _useless(position, cells) | _useless(position.passed(), cells)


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
