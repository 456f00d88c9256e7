"""Boards as JSON."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from mudcrack.board.check import UnsoundBoardError, proven_junctions
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import as_text, packed, parse_json, read_limited, refuse_oversize, unpacked
from mudcrack.language import _, ngettext

MAX_BOARD_BYTES = 256 << 10
MAX_CELLS = 150
MAX_NEIGHBOURS = 12 * MAX_CELLS  # listed in all; a true board lists under half as many
MAX_NAME_LENGTH = 24
RESERVED_NAMES = ("swap", "swap-pieces", "swap-sides", "resign")


def open_board(source: str | int | Path) -> Board:
    """The checked board for a seed (`4711`, `"7:4711"`, `"regular"`, `"bent"`), or for the path of a board file."""
    if isinstance(source, Path):
        return read_board_file(source)
    source = str(source)
    try:
        board = board_from_seed(source)
    except MudcrackError:
        if not _looks_like_a_path(source):
            raise
        return read_board_file(Path(source))
    proven_junctions(board)
    return board


def as_board(source: Board | str | int | Path) -> Board:
    return source if isinstance(source, Board) else open_board(source)


def read_board_file(path: Path) -> Board:
    return read_board(as_text(read_limited(path, MAX_BOARD_BYTES, "board file")))


def read_board(text: str) -> Board:
    """The Y board that this JSON describes. Polygons are ignored: every board is drawn afresh."""
    refuse_oversize(len(text), MAX_BOARD_BYTES)
    data = parse_json(text)
    if not isinstance(data, dict):
        raise MudcrackError(_("a board file holds one object, with “cells” and “sides”"))
    cells = _listed(data.get("cells"), "“cells”")
    if not 0 < len(cells) <= MAX_CELLS:
        raise MudcrackError(_("a board has 1 to {most} cells, and this has {count}", most=MAX_CELLS, count=len(cells)))
    entries = [cell if isinstance(cell, dict) else {} for cell in cells]
    names = [_name(entry.get("name"), _("cell {number}", number=index)) for index, entry in enumerate(entries, 1)]
    lists = [
        (name, entry.get("neighbours", entry.get("neighbors"))) for name, entry in zip(names, entries, strict=True)
    ]
    lists = [(_("“neighbours” of {cell}", cell=name), near) for name, near in lists]
    lists += [
        (_("side {number}", number=number), side)
        for number, side in enumerate(_listed(data.get("sides"), "“sides”"), 1)
    ]
    if sum(len(_listed(items, where)) or 1 for where, items in lists) > MAX_NEIGHBOURS:
        raise MudcrackError(
            _("this board lists too many neighbours: the limit is {limit} in all", limit=MAX_NEIGHBOURS)
        )

    number = {name: cell for cell, name in enumerate(names)}
    named = [(where, [_name(item, where) for item in _listed(items, where)]) for where, items in lists]
    found = [
        ngettext("{count} cell is named {name}", "{count} cells are named {name}", count, name=name)
        for name, count in Counter(names).items()
        if count > 1
    ]
    found += [
        _("{place}: there is no cell {name}", place=where, name=name)
        for where, items in named
        for name in items
        if name not in number
    ]
    if found:
        raise UnsoundBoardError(found)
    numbered = [[number[name] for name in items] for _where, items in named]
    board = Board.of(names, numbered[: len(names)], numbered[len(names) :])
    proven_junctions(board)
    return _as_seeded(board, data.get("seed"))


def write_board(board: Board, polygons: Sequence[Sequence[complex]] = ()) -> str:
    named = board.named
    cells: list[dict[str, object]] = [
        {"name": name, "neighbours": named(near)} for name, near in zip(board.names, board.neighbours, strict=True)
    ]
    for cell, polygon in zip(cells, polygons, strict=False):
        cell["polygon"] = [[point.real, point.imag] for point in polygon]
    seed = {"seed": board.seed} if board.seed else {}
    return json.dumps({**seed, "cells": cells, "sides": list(map(named, board.sides))}, separators=(",", ":"))


@lru_cache(maxsize=4)
def pack_board(board: Board) -> str:
    """The whole board as one word that needs no escaping in a link or an SGF file."""
    return packed(write_board(board))


def unpack_board(word: str) -> Board:
    if (content := unpacked(word, MAX_BOARD_BYTES)) is None:
        raise MudcrackError(_("the board that comes with this game is damaged or cut short"))
    return read_board(as_text(content))


def _looks_like_a_path(source: str) -> bool:
    path = Path(source)
    try:
        return bool(source) and (len(path.parts) > 1 or path.suffix[1:].isalpha() or path.exists())
    except (OSError, ValueError):
        return False


def _listed(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise MudcrackError(_("{place}: in a board file, this must be a list", place=where))
    return value


def _name(value: object, where: str) -> str:
    name = str(value).strip() if type(value) in (str, int) else ""
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
        raise MudcrackError(
            _(
                "{place}: a cell needs a name of 1 to {most} printable characters, not {name}",
                place=where,
                most=MAX_NAME_LENGTH,
                name=quoted(value),
            )
        )
    if name.lower() in RESERVED_NAMES:
        raise MudcrackError(_("{place}: {name} is a move, and cannot name a cell", place=where, name=quoted(name)))
    return name


def _as_seeded(board: Board, seed: object) -> Board:
    """The walls decide. The seed is kept only if it rebuilds them, which it no longer does in an edited file."""

    def shape(board: Board) -> list[set[frozenset[str]]]:
        return [
            {frozenset(board.names[cell] for cell in part) for part in parts} for parts in (board.walls(), board.sides)
        ]

    try:
        seeded = board_from_seed(str(seed))
    except MudcrackError:
        return board
    return seeded if shape(seeded) == shape(board) else board
