"""Mudcrack Y: the connection game Y on irregular boards.

`__all__` and `mudcrack.pettingzoo.env` are the whole public Python API, and it keeps working from release to release.
Every other module of the package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from mudcrack.board.file import open_board
from mudcrack.errors import MudcrackError
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sources import read_game, write_game

if TYPE_CHECKING:
    from mudcrack.arena.library import match
    from mudcrack.arrays import graph_arrays
    from mudcrack.engine.native import Engine, Ginny, Limit, solve

__all__ = [
    "Engine",
    "Game",
    "Ginny",
    "Limit",
    "MudcrackError",
    "Record",
    "graph_arrays",
    "match",
    "open_board",
    "read_game",
    "solve",
    "write_game",
]


def _picture(game: Game) -> str:
    """Drawing builds on the rules, so the two are joined here. It is imported late, as few programs draw."""
    from mudcrack.picture.position import position_svg

    return position_svg(game, names=True)


Game._repr_svg_ = _picture


def __getattr__(name: str) -> object:
    """These are imported when they are first wanted, as the page and the small commands need none of them."""
    if name == "pettingzoo":
        return import_module("mudcrack.pettingzoo")
    if name in __all__:
        module = {"graph_arrays": "arrays", "match": "arena.library"}.get(name, "engine.native")
        return getattr(import_module(f"mudcrack.{module}"), name)
    raise AttributeError(f"module 'mudcrack' has no attribute {name!r}")
