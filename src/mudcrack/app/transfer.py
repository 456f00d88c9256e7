"""Text and files on their way into and out of the page."""

from mudcrack.board.file import read_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed
from mudcrack.files import as_text, refuse_oversize
from mudcrack.game.link import read_link
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf import MAX_SGF_BYTES, read_sgf


def read_typed(text: str) -> Record | Board:
    """A seed, or a whole link pasted in its place."""
    found = read_link(text.strip()) if "=" in text else None
    return board_from_seed(text) if found is None else found


def read_file(name: str, content: bytes) -> Record | Board:
    refuse_oversize(len(content), MAX_SGF_BYTES, "file")
    text, suffix = as_text(content), name.lower().rpartition(".")[2]
    is_board = suffix == "json" or (suffix != "sgf" and text.lstrip().startswith("{"))
    return read_board(text) if is_board else read_sgf(text)


def download(game: Game, suffix: str, media_type: str, text: str) -> dict[str, str]:
    board = (game.board.seed or "own-board").replace(":", "-")
    return {"name": f"mudcrack-y-{board}.{suffix}", "type": media_type, "text": text}
