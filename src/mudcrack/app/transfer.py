"""Text and files on their way into and out of the page."""

from collections.abc import Callable

from mudcrack.app.keeping.backup import MARK, MAX_BACKUP_BYTES, restore, write_backup
from mudcrack.app.mode import Mode
from mudcrack.app.session import Session
from mudcrack.app.view import Download
from mudcrack.board.file import MAX_BOARD_BYTES, read_board, write_board
from mudcrack.board.layout import lay_out
from mudcrack.board.seeds import board_from_seed
from mudcrack.files import as_text, parse_json, refuse_oversize
from mudcrack.game.link import read_link
from mudcrack.game.sgf_reader import read_sgf, sgf_text
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.picture.position import position_svg


def open_typed(session: Session, text: str) -> None:
    """A seed, or a whole link pasted in its place."""
    link = read_link(text) if "=" in text or "%3d" in text.lower() else None
    if link:
        session.open_link(link)
    else:
        session.open_board(board_from_seed(text))


def open_file(session: Session, name: str, content: bytes) -> None:
    """A game, a board or a backup."""
    refuse_oversize(len(content), MAX_BACKUP_BYTES, "file")
    text, suffix = as_text(content), name.lower().rpartition(".")[2]
    if not (suffix == "json" or (suffix != "sgf" and text.lstrip().startswith("{"))):
        session.open_file(read_sgf(sgf_text(content)))
    elif MARK in text and isinstance(backup := parse_json(text, "backup"), dict) and MARK in backup:
        session.message = restore(backup, session.storage, session.library, session.profile)
    else:
        refuse_oversize(len(content), MAX_BOARD_BYTES, "board file")
        session.open_board(read_board(text))


def exported(do: str, mode: Mode) -> Download | None:
    """The file that a command asks for, if it asks for one. The shim turns a picture into a PNG."""
    if not do.startswith("save-"):
        return None
    session, game = mode.session, mode.scene().game
    stem = f"mudcrack-y-{(game.board.seed or 'own-board').replace(':', '-')}"
    names = session.profile.preferences.show_names
    files: dict[str, tuple[str, str, Callable[[], str]]] = {
        "save-game": (f"{stem}.sgf", "application/x-go-sgf", lambda: write_sgf(mode.record())),
        "save-board": (
            f"{stem}.json",
            "application/json",
            lambda: write_board(game.board, lay_out(game.board).polygons),
        ),
        "save-picture": (f"{stem}.svg", "image/svg+xml", lambda: position_svg(game, names)),
        "save-png": (f"{stem}.png", "image/png", lambda: position_svg(game, names)),
        "save-all": (
            f"mudcrack-y-games-{session.today}.json",
            "application/json",
            lambda: write_backup(session.storage, session.library, session.profile),
        ),
    }
    name, media_type, text = files[do]
    return {"name": name, "type": media_type, "text": text()}
