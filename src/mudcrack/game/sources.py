"""Games from wherever a program has them: a file, a link or SGF text."""

from pathlib import Path

from mudcrack.errors import MudcrackError
from mudcrack.files import read_limited, write_whole
from mudcrack.game.link import read_link
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_reader import MAX_SGF_BYTES, read_sgf, sgf_text
from mudcrack.game.sgf_writer import write_sgf


def read_game(source: str | Path) -> Record:
    """The record in an SGF file, in SGF text, or in a link, whole or from its `#` on."""
    if isinstance(source, str) and source.lstrip().startswith("(;"):
        return read_sgf(source)
    if isinstance(source, Path) or not _is_link(source):
        return read_sgf(sgf_text(read_limited(Path(source), MAX_SGF_BYTES, "game file")))
    link = read_link(source)
    if link and link.board:
        return link.record or Record.of(Game(link.board))
    raise MudcrackError("this link is to a puzzle: see mudcrack puzzle" if link else "this link carries no game")


def write_game(game: Record | Game, path: str | Path | None = None) -> str:
    """The game as SGF. It is also written to the file, if one is given."""
    text = write_sgf(game if isinstance(game, Record) else Record.of(game))
    if path is not None:
        write_whole(Path(path), text.encode())
    return text


def _is_link(source: str) -> bool:
    try:
        exists = Path(source).exists()
    except (OSError, ValueError):  # too long for a path
        exists = False
    return not exists and ("=" in source or "://" in source or source.startswith("#"))
