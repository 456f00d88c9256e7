"""A file: a game or a study, a board, or a backup."""

from mudcrack.app.doors import friend
from mudcrack.app.doors.kept import open_kept, take_in
from mudcrack.app.doors.new_game import open_board
from mudcrack.app.keeping.backup import MARK, MAX_BACKUP_BYTES, Restoring
from mudcrack.app.protocol.effects import Begin, Effects
from mudcrack.app.session import Session
from mudcrack.board.file import read_board
from mudcrack.errors import MudcrackError
from mudcrack.files import as_text, parse_json, refuse_oversize
from mudcrack.game.identity.sgf import read_copy
from mudcrack.game.sgf_syntax import sgf_text
from mudcrack.language import _


def open_file(session: Session, name: str, content: bytes) -> Effects:
    refuse_oversize(len(content), MAX_BACKUP_BYTES)
    start, suffix = as_text(content[:200], errors="replace").lstrip(), name.lower().rpartition(".")[2]
    if suffix == "json" or (suffix != "sgf" and start.startswith("{")):
        text = as_text(content)
        if f'"{MARK}"' in text or (start[2:] and f'{{"{MARK}"'.startswith(start.rstrip())):
            return [Begin(Restoring(session.library, session.profile, text))]
        if isinstance(fields := parse_json(text), dict) and fields.keys() & {"cells", "sides"}:
            return open_board(session, read_board(text))
    elif suffix == "sgf" or start.startswith("("):
        copy = read_copy(sgf_text(content))
        if not copy.is_study and (effects := friend.receive_file(session, copy.study().chapters[0])) is not None:
            return effects
        kept, said = take_in(session, copy)
        return [*open_kept(kept), *said]
    raise MudcrackError(_("this file is not a game, a board or a backup"))
