"""Which game a link, a seed or a file leads to."""

from mudcrack.app.commands import Go
from mudcrack.app.effects import Effects, Say, TakeUp
from mudcrack.app.keeping.backup import MARK, MAX_BACKUP_BYTES, restore
from mudcrack.app.keeping.kept import KeptGame, played_moves, start_of
from mudcrack.app.keeping.library import catch_up
from mudcrack.app.places import PlayPlace, PuzzlePlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.board.file import MAX_BOARD_BYTES, read_board
from mudcrack.board.graph import Board
from mudcrack.board.layout import playable_layout
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError
from mudcrack.files import as_text, parse_json, refuse_oversize
from mudcrack.game.link import Link, read_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.sgf_reader import read_sgf, sgf_text
from mudcrack.game.sgf_writer import write_sgf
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
    if link.record:
        return _open_line(session, link.record, link.study)
    return open_board(session, link.board) if link.board else [Go(PuzzlePlace(link.puzzle))]


def open_board(session: Session, board: Board) -> Effects:
    """A game that is under way on it is resumed, or only offered if the person has since chosen other terms."""
    playable_layout(board)
    kept, terms = session.kept, session.terms
    if board == kept.record.setup.board and not kept.is_study:
        return [Go(PlayPlace())]
    if game_id := session.library.unfinished_on(board):
        earlier = session.library.open(game_id)
        if kept.begun or earlier.record.invitation or earlier.record.person is terms.person:
            return [TakeUp(earlier)]
        session.left_unfinished = game_id
    return [
        TakeUp(
            session.new_game(terms.changed("opponent", terms.engine, terms.engine) if terms.person else terms, board)
        )
    ]


def open_file(session: Session, name: str, content: bytes) -> Effects:
    """A game, a board or a backup."""
    refuse_oversize(len(content), MAX_BACKUP_BYTES, "file")
    text, suffix = as_text(content), name.lower().rpartition(".")[2]
    if not (suffix == "json" or (suffix != "sgf" and text.lstrip().startswith("{"))):
        return _open_record(session, read_sgf(sgf_text(content)))
    if MARK in text and isinstance(backup := parse_json(text, "backup"), dict) and MARK in backup:
        library, in_play = session.library, session.kept.id
        before = library.entry(in_play)
        said = Say(restore(backup, session.storage, library, session.profile))
        return [said] if before == library.entry(in_play) else [said, TakeUp(library.open(in_play))]
    refuse_oversize(len(content), MAX_BOARD_BYTES, "board file")
    return open_board(session, read_board(text))


def _open_record(session: Session, record: Record) -> Effects:
    """A file is a game of its own, unless that very game is kept."""
    playable_layout(record.setup.board)
    library, text = session.library, write_sgf(record)
    if same := next((key for key, entry in library.entries().items() if entry.sgf == text), None):
        return [TakeUp(library.open(same))]
    annotated = any(node.comment or len(node.variations) > 1 for node in record.root.walk())
    kept = library.new(record, mine=bool(record.invitation), is_study=annotated and not record.person)
    library.save(kept)
    return [TakeUp(kept)]


def _open_line(session: Session, record: Record, study: bool) -> Effects:
    playable_layout(record.setup.board)
    library, path = session.library, tuple(record.head.path())
    if study and _has_line(session.kept, record):
        kept = session.kept
    elif game_id := library.find(record):
        kept = library.open(game_id)
        if not study and catch_up(kept, record):
            session.save(kept, moved=True)
        elif study and not _has_line(kept, record):
            kept.record.played = kept.record.played if kept.is_study else kept.record.head
            kept.record.root.add_line(played_moves(record.head))
            session.save(kept)
    else:
        with_friend = record.opponent is Opponent.FRIEND
        kept = library.new(record, mine=with_friend or not path, is_study=study and not record.person)
        if path or with_friend or kept.begun:
            library.save(kept)
    taken_up = TakeUp(kept, None if kept.record.invitation else path)
    return [taken_up, Go(StudyPlace(path))] if study else [taken_up]


def _has_line(kept: KeptGame, record: Record) -> bool:
    path = record.head.path()
    return start_of(kept.record) == start_of(record) and kept.record.root.follow(path).path() == path
