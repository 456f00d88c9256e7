"""Mudcrack Y: the connection game Y on irregular boards.

`__all__` is the whole public Python API, and it keeps working from release to release.
Every module of the package is internal.
"""

from mudcrack.board.file import open_board
from mudcrack.errors import MudcrackError
from mudcrack.game.rules import Game

__all__ = ["Game", "MudcrackError", "open_board"]
