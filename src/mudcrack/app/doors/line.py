"""A link with one line of moves. It has no comments and no variations, so it only ever adds to what is kept."""

from mudcrack.app.doors.kept import later_is_kept, take_in
from mudcrack.app.keeping.entry import board_name, line_mark
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.protocol.commands import Go
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import IRREGULAR, Terms
from mudcrack.game.identity.sgf import copy_of
from mudcrack.game.identity.trees import add_lines
from mudcrack.game.identity.versions import Version
from mudcrack.game.link import LineLink, Origin
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Kind, Record
from mudcrack.game.rules import Game
from mudcrack.game.study import Study
from mudcrack.game.tree import Node
from mudcrack.language import _


def open_line(session: Session, link: LineLink) -> Effects:
    library, origin = session.library, link.origin
    if not origin or (link.in_study and not library.entry(origin.id)):
        return _open_unknown(session, link)
    if not library.entry(origin.id):
        return _keep(session, link, origin)
    library.undelete(origin.id)
    kept = session.open(origin.id)
    if link.in_study:
        effects = _show_in_study(session, kept, link.record, origin)
    else:
        effects = (
            _follow(session, kept, link.record, origin.version) if _has_same_terms(kept.record, link.record) else None
        )
    return effects or _open_unknown(session, link)


def continues(later: Record, earlier: Record) -> bool:
    known, path = earlier.head.path(), later.head.path()
    return not earlier.game.winner and len(path) > len(known) and path[: len(known)] == known


def play_on_to(session: Session, kept: KeptGame, theirs: Record, seen: Version | None = None) -> None:
    """Play comes to stand where it does in a record that came from outside."""
    record = kept.record
    record.played, record.shown = add_lines(record, theirs), None
    record.played.promote()
    record.brought, kept.changed = True, session.library.now()
    session.library.save(kept, seen=seen)


def _follow(session: Session, kept: KeptGame, theirs: Record, version: Version) -> Effects:
    record, seen, path = kept.record, kept.copy.version.of_the_line(), tuple(theirs.head.path())
    node = _node_with(record, theirs.game)
    if node is record.head or (node in record.head.line() and version.has_seen(*seen.latest)):
        return [TakeUp(kept, path)]
    if not continues(theirs, record) and (node in record.head.line() or seen.has_seen(*version.latest)):
        return [TakeUp(kept), later_is_kept()]
    if record.game.winner:  # a finished game never changes
        add_lines(record, theirs)
        session.library.save(kept, seen=version.line_only())
        return [TakeUp(kept), Go(StudyPlace(path)), Say(_("Your game ended otherwise. This line is kept beside it."))]
    play_on_to(session, kept, theirs, version.line_only())
    return [TakeUp(kept)]


def _show_in_study(session: Session, kept: KeptGame, theirs: Record, origin: Origin) -> Effects | None:
    if kept.is_study:
        at = next((at for at, chapter in enumerate(kept.study.chapters) if chapter.id == origin.chapter), 0)
        node = _node_with(kept.study.chapters[at], theirs.game)
        if node:
            return [Go(StudyPlace(tuple(node.path()), id=kept.id, chapter=at))]
        is_earlier = kept.copy.version.is_later_than(origin.version)
        return [Go(StudyPlace(id=kept.id, chapter=at)), later_is_kept()] if is_earlier else None
    if not (node := _node_with(kept.record, theirs.game)):
        if kept.copy.version.has_seen(*origin.version.latest):
            return [TakeUp(kept), Go(StudyPlace()), later_is_kept()]
        if kept.record.setup != theirs.setup:
            return None
        node = add_lines(kept.record, theirs)
        session.library.save(kept)
    return [TakeUp(kept), Go(StudyPlace(tuple(node.path())))]


def _open_unknown(session: Session, link: LineLink) -> Effects:
    """It is the same as one that it equals. It may also continue a game of two people on a board of their own."""
    record, path = link.record, link.record.head.path()
    board = board_name(record.setup.board)
    may_continue = record.kind is Kind.PEOPLE and not link.in_study and Terms.of(record).shape == IRREGULAR
    marks = [line_mark(board, path[:ply]) for ply in range(1 if may_continue else len(path), len(path) + 1)]
    if not record.is_study and (path or not record.setup.is_usual):
        alike = [
            kept for kept in session.library.with_line(record.kind, *marks) if _has_same_terms(kept.record, record)
        ]
        for kept in sorted(alike, key=lambda kept: len(kept.record.head.line()), reverse=True):
            if _is_same_position(kept.record.game, record.game):
                return _shown(session.open(kept.id), link)
            if may_continue and continues(record, kept.record):
                play_on_to(session, kept := session.open(kept.id), record)
                return [TakeUp(kept)]
    if record.is_study or (link.in_study and not record.game.winner):  # so that no game starts unasked
        record.person, record.opponent, record.is_study = None, Opponent.GINNY, True
        return [TakeUp(take_in(session, copy_of(Study([record])))[0], tuple(path))]
    return _keep(session, link, None)


def _keep(session: Session, link: LineLink, origin: Origin | None) -> Effects:
    record = link.record
    record.brought = bool(record.root.variations)
    kept = session.library.new(record, mine=not record.brought)
    if origin:
        kept.copy = kept.copy._replace(id=origin.id)
    if record.brought or kept.begun:
        session.library.save(kept, seen=origin.version.line_only() if origin else None)
    return _shown(kept, link)


def _shown(kept: KeptGame, link: LineLink) -> Effects:
    path = tuple(link.record.head.path())
    return [TakeUp(kept, path), *([Go(StudyPlace(path))] if link.in_study else [])]


def _has_same_terms(one: Record, other: Record) -> bool:
    return (one.setup, one.kind, one.person, one.opponent) == (other.setup, other.kind, other.person, other.opponent)


def _is_same_position(one: Game, other: Game) -> bool:
    return (one.moves, one.winner, one.setup) == (other.moves, other.winner, other.setup)


def _node_with(record: Record, game: Game) -> Node | None:
    """On the line that was played, if it is there."""
    return next(
        (node for node in (*record.head.line(), *record.root.walk()) if _is_same_position(node.game, game)), None
    )
