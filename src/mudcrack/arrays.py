"""A position as numpy arrays, for people who build networks of their own."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from mudcrack.game.rules import Colour, Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class GraphArrays(NamedTuple):
    """Cells are in the order of `board.names`."""

    adjacency: NDArray[np.int8]  # [cell, cell]: 1 if they touch
    edges: NDArray[np.int64]  # [2, twice the walls]: the same as pairs, each in both directions
    sides: NDArray[np.int8]  # [cell, side]: 1 if it lies on that side
    stones: NDArray[np.int8]  # [cell, 2]: 1 for the player's own, then 1 for the other's


def graph_arrays(game: Game, colour: str | None = None) -> GraphArrays:
    """As this colour sees the game, or else the player to move."""
    import numpy as np  # in Pyodide it is there only if it has been asked for

    board, own = game.board, Colour(colour or game.to_move)

    def columns(*cell_sets: frozenset[int]) -> NDArray[np.int8]:
        table = np.zeros((len(board), len(cell_sets)), np.int8)
        for column, cells in enumerate(cell_sets):
            table[list(cells), column] = 1
        return table

    adjacency = columns(*board.neighbours)
    stones = columns(frozenset(game.cells_of(own)), frozenset(game.cells_of(own.other)))
    return GraphArrays(adjacency, np.array(adjacency.nonzero(), np.int64), columns(*board.sides), stones)
