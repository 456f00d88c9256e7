"""A fixed player that knows no board: it has no weights, no patterns and no search.

It fills the empty cells at random, many times, and claims the cell whose owner won most often. All the fills are
played at once: each cell is an integer with one bit for each fill.
"""

from collections import deque
from random import Random

from mudcrack.board.graph import Board
from mudcrack.game.position import members
from mudcrack.game.rules import Game

FILLS = 8192
_EVERY_FILL = (1 << FILLS) - 1


def monte_carlo_move(game: Game, rng: Random) -> str:
    """It wins in one and blocks in one. It never takes an opening."""
    board, position = game.board, game.position
    if urgent := position.wins() or position.threats():
        return board.names[next(members(urgent))]
    held = [_EVERY_FILL if position.own >> cell & 1 else 0 for cell in range(len(board))]
    for cell in members(position.empty):
        held[cell] = rng.getrandbits(FILLS)
    won = fills_won(board, held)
    return board.names[min(members(position.empty), key=lambda cell: (held[cell] ^ won).bit_count())]


def fills_won(board: Board, held: list[int]) -> int:
    """The fills in which the held cells have a group on all three sides."""
    won = 0
    for left, right, base in zip(*(_joined(board, held, side) for side in board.sides), strict=True):
        won |= left & right & base
    return won


def _joined(board: Board, held: list[int], side: frozenset[int]) -> list[int]:
    """For each cell, the fills in which held cells join it to the side."""
    joined = [fills if cell in side else 0 for cell, fills in enumerate(held)]
    queue, queued = deque(side), set(side)
    while queue:
        queued.remove(cell := queue.popleft())
        for other in board.neighbours[cell]:
            if (more := joined[other] | joined[cell] & held[other]) != joined[other]:
                joined[other] = more
                if other not in queued:
                    queued.add(other)
                    queue.append(other)
    return joined
