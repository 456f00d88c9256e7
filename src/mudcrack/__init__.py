"""Mudcrack Y: the connection game Y on irregular boards.

`__all__` is the whole public Python API, and it keeps working from release to release.
Every module of the package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mudcrack.board.file import open_board
from mudcrack.errors import MudcrackError
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sources import read_game, write_game

if TYPE_CHECKING:
    from mudcrack.engine.native import Engine, Ginny, Limit, solve

__all__ = [
    "Engine",
    "Game",
    "Ginny",
    "Limit",
    "MudcrackError",
    "Record",
    "open_board",
    "read_game",
    "solve",
    "write_game",
]


def _picture(game: Game) -> str:
    """Drawing builds on the rules, so the two are joined here. It is imported late, as it needs numpy."""
    from mudcrack.picture.position import position_svg

    return position_svg(game, names=True)


Game._repr_svg_ = _picture


def __getattr__(name: str) -> object:
    """The engine is imported when it is first wanted, as numpy takes longer than all the rest."""
    if name in __all__:
        return getattr(import_module("mudcrack.engine.native"), name)
    raise AttributeError(f"module 'mudcrack' has no attribute {name!r}")
