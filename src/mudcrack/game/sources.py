"""Games from wherever a program has them: a file, a link or SGF text."""

from pathlib import Path

from mudcrack.errors import MudcrackError
from mudcrack.files import read_limited, write_whole
from mudcrack.game.identity.sgf import copy_of, write_copy
from mudcrack.game.link import BoardLink, FriendLink, LineLink, PuzzleLink, StudyLink, read_link
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_reader import read_sgf, read_study
from mudcrack.game.sgf_syntax import MAX_SGF_BYTES, sgf_text
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.study import Study


def read_game(source: str | Path) -> Record:
    """The record in an SGF file, in SGF text, or in a link, whole or from its `#` on. Of several, the first."""
    text = _sgf_in(source)
    return _linked(str(source)).chapters[0] if text is None else read_sgf(text)


def read_games(source: str | Path) -> Study:
    """Like `read_game`, but all of them."""
    text = _sgf_in(source)
    return _linked(str(source)) if text is None else read_study(text)


def write_game(game: Record | Game, path: str | Path | None = None) -> str:
    """The game as SGF. It is also written to the file, if one is given."""
    text = write_sgf(game if isinstance(game, Record) else Record.of(game))
    if path is not None:
        write_whole(Path(path), text.encode())
    return text


def _sgf_in(source: str | Path) -> str | None:
    """None for a link."""
    if isinstance(source, str) and source.lstrip().startswith("(;"):
        return source
    if isinstance(source, str) and _is_link(source):
        return None
    return sgf_text(read_limited(Path(source), MAX_SGF_BYTES, "game file"))


def _linked(text: str) -> Study:
    match read_link(text):
        case StudyLink(sgf):
            return read_study(sgf)
        case LineLink(record, False, origin) if origin and origin.version.latest:
            copy = copy_of(Study([record]))._replace(id=origin.id, version=origin.version.line_only())
            return read_study(write_copy(copy))
        case LineLink(record) | FriendLink(record):
            return Study([record])
        case BoardLink(board):
            return Study([Record.of(Game(board))])
        case PuzzleLink():
            raise MudcrackError("this link is to a puzzle: see mudcrack puzzle")
    raise MudcrackError("this link carries no game")


def _is_link(source: str) -> bool:
    try:
        exists = Path(source).exists()
    except (OSError, ValueError):  # too long for a path
        exists = False
    return not exists and ("=" in source or "://" in source or source.startswith("#"))
