"""The layout of the board on screen, kept so that a returning page need not work it out again."""

import json
from zlib import crc32

from mudcrack.app.keeping.storage import LAYOUT, Storage
from mudcrack.board.graph import Board
from mudcrack.board.layout import Layout, lay_out, remember_layout
from mudcrack.game.link import board_link
from mudcrack.version import VERSION


def keep_layout(storage: Storage, board: Board) -> None:
    text = json.dumps(lay_out(board).as_json(), separators=(",", ":"))
    storage.write_text(LAYOUT, f"{_seal(board, text)} {text}")


def recall_layout(storage: Storage, board: Board) -> None:
    seal, _, text = storage.values.get(LAYOUT, "").partition(" ")
    if seal == _seal(board, text):
        remember_layout(board, Layout.from_json(json.loads(text)))


def _seal(board: Board, text: str) -> str:
    """It fits only this board, this release and an undamaged text."""
    return str(crc32(f"{VERSION} {board_link(board)} {text}".encode(errors="replace")))
