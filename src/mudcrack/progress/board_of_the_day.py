"""The board that everyone has on one date. Its seed is the date's digits, for ever: 20270131 for 31 January 2027."""

from contextlib import suppress
from datetime import date

from mudcrack.board.graph import Board
from mudcrack.board.seeds import DEFAULT_SIZE, seeded_board


def board_of(day: date) -> Board:
    return seeded_board(DEFAULT_SIZE, day.year * 10_000 + day.month * 100 + day.day)


def day_of(board: Board) -> date | None:
    """None for any other board."""
    with suppress(ValueError):
        if board.seed and board.seed.isdecimal() and len(board.seed) == len("20270131"):
            return date.fromisoformat(board.seed)
    return None
