"""Which game a link, a seed or a file leads to."""

from mudcrack.app.doors import friend
from mudcrack.app.keeping.backup import MARK, MAX_BACKUP_BYTES, Restoring
from mudcrack.app.keeping.copies import adopt
from mudcrack.app.keeping.kept import KeptGame, played_moves, start_of
from mudcrack.app.keeping.library import catch_up
from mudcrack.app.keeping.storage import fields_in
from mudcrack.app.protocol.commands import Go
from mudcrack.app.protocol.effects import Effects, Restore, TakeUp
from mudcrack.app.protocol.places.play import PlayPlace
from mudcrack.app.protocol.places.pupil import PupilPlace
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.board.file import read_board
from mudcrack.board.graph import Board
from mudcrack.board.layout import playable_layout
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError
from mudcrack.files import as_text, parse_json, refuse_oversize
from mudcrack.game.link import Link, read_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_syntax import sgf_text
from mudcrack.game.study import Study
from mudcrack.language import _


def open_typed(session: Session, text: str) -> Effects:
    """A seed, or a whole link pasted in its place."""
    link = read_link(text) if "=" in text or "%3d" in text.lower() else None
    return open_link(session, link) if link else open_board(session, board_from_seed(text))


def open_address(session: Session, address: str) -> Effects:
    try:
        return open_link(session, link) if (link := read_link(address)) else []
    except MudcrackError as error:
        raise MudcrackError(_("that link cannot be opened: {cause}", cause=error)) from None


def open_link(session: Session, link: Link) -> Effects:
    if not link.board:
        return [Go(PuzzlePlace(link.puzzle))]
    playable_layout(link.board)
    if link.collection:
        return [Go(PupilPlace(_adopt_study(session, link.collection).id))]
    if not (record := link.record):
        return open_board(session, link.board)
    if friend.concerns(link):
        if (effects := friend.receive(session, link, record)) is not None:
            return effects
        friend.unseat(record)
        return _open_line(session, record, link.study or not record.game.winner)
    return _open_line(session, record, link.study)


def open_board(session: Session, board: Board) -> Effects:
    """A game that is under way on it is resumed, or only offered if the person has since chosen other terms."""
    playable_layout(board)
    kept, terms = session.kept, session.terms
    if board == kept.record.setup.board:
        return [Go(PlayPlace())]
    if game_id := session.library.unfinished_on(board):
        earlier = session.library.open(game_id)
        if kept.begun or earlier.record.invitation or earlier.record.person is terms.person:
            return [TakeUp(earlier)]
        session.left_unfinished = game_id
    terms = terms.changed("opponent", terms.engine, terms.engine) if terms.person else terms
    return [TakeUp(session.new_game(terms, board))]


def open_file(session: Session, name: str, content: bytes) -> Effects:
    """A game, a board or a backup."""
    refuse_oversize(len(content), MAX_BACKUP_BYTES)
    text, suffix = as_text(content), name.lower().rpartition(".")[2]
    is_json = suffix == "json" or (suffix != "sgf" and text.lstrip().startswith("{"))
    if is_json and f'"{MARK}"' in text:
        if MARK not in (backup := fields_in(text)):
            raise MudcrackError(_("this backup is damaged or cut short"))
        return [Restore(Restoring(session.library, session.profile, backup))]
    if is_json and isinstance(fields := parse_json(text), dict) and fields.keys() & {"cells", "sides"}:
        return open_board(session, read_board(text))
    if is_json or (suffix != "sgf" and not text.lstrip().startswith("(")):
        raise MudcrackError(_("this file is not a game, a board or a backup"))
    return _open_sgf(session, read_study(sgf_text(content)))


def _open_sgf(session: Session, study: Study) -> Effects:
    record = study.chapters[0]
    playable_layout(record.setup.board)
    if any(chapter.exercise for chapter in study.chapters):
        return [Go(PupilPlace(_adopt_study(session, study).id))]
    if record.is_study or len(study.chapters) > 1:
        return [TakeUp(_adopt_study(session, study))]
    if record.invitation and (effects := friend.receive_file(session, record)) is not None:
        return effects
    return [TakeUp(adopt(session.library, study, mine=bool(record.invitation)))]


def _adopt_study(session: Session, study: Study) -> KeptGame:
    study.chapters[0].is_study = True
    return adopt(session.library, study, mine=False)


def _open_line(session: Session, record: Record, in_study: bool) -> Effects:
    """A position from Study that belongs to no kept game is a study, so that no game starts unasked."""
    library, path = session.library, tuple(record.head.path())
    if in_study and not record.is_study and _has_line(session.kept, record):
        kept = session.kept
    elif (game_id := library.find(record)) and (found := library.open(game_id)).is_study is record.is_study:
        kept = found
        if not in_study and catch_up(kept, record):
            session.save(kept, moved=True)
        elif in_study and not _has_line(kept, record):
            kept.record.played = kept.record.played if kept.is_study else kept.record.head
            kept.record.root.add_line(played_moves(record.head))
            library.save(kept)
    elif record.is_study or (in_study and not record.game.winner):
        record.person, record.opponent = None, Opponent.GINNY
        kept = _adopt_study(session, Study([record]))
    else:
        kept = library.new(record, mine=not path)
        if path or kept.begun:
            library.save(kept)
    return [TakeUp(kept, path), *([Go(StudyPlace(path))] if in_study and not kept.is_study else [])]


def _has_line(kept: KeptGame, record: Record) -> bool:
    path = record.head.path()
    return start_of(kept.record) == start_of(record) and kept.record.root.follow(path).path() == path
