"""What is kept: opening it, taking in a copy of it, deleting it and bringing it back."""

from dataclasses import replace

from mudcrack.app.doors.new_game import new_game
from mudcrack.app.keeping.edits import Cursor
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.receiving import Outcome
from mudcrack.app.protocol.commands import Go, Undelete
from mudcrack.app.protocol.effects import Effects, Say, TakeUp
from mudcrack.app.protocol.places import PlayPlace, PupilPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button
from mudcrack.board.layout import playable_layout
from mudcrack.game.identity.copy import Copy
from mudcrack.language import _


def open_kept(kept: KeptGame) -> Effects:
    """A study of one's own opens in the editor, and one that was received opens to be solved."""
    is_homework = kept.is_study and not kept.mine and any(chapter.exercise for chapter in kept.study.chapters)
    return [Go(PupilPlace(kept.id))] if is_homework else [TakeUp(kept)]


def take_in(session: Session, copy: Copy) -> tuple[KeptGame, Effects]:
    """From a link or a file. One with no id is the same as one that it equals. Gives what is kept, and what to say."""
    library = session.library
    arrived = library.new(copy, mine=False)
    playable_layout(arrived.record.setup.board)
    arrived.record.brought, arrived.mine = True, bool(arrived.record.invitation) and not arrived.is_study
    entry = arrived.entry()
    if not copy.id:
        for kept in library.with_line(entry.kind, entry.line):
            if kept.copy.says_the_same(copy, wherever_shown=True):
                return session.open(kept.id), []
        library.save(arrived, copy.contents)
        session.last_opened = arrived
        return arrived, []
    own = library.entry(arrived.id)
    receipt = library.receive(arrived.id, replace(entry, sketch=arrived.sketch()), is_asked_for=True)
    session.last_opened = kept = library.open(receipt.id)
    if own and own.mine and own.is_study and receipt == (arrived.id, Outcome.GAINED):  # a pupil may have edited it
        session.edits_of(kept.id).add(own.copy().contents, kept.copy.contents, Cursor(0, ()))
        return kept, [Say(_("This copy has changed your study. Undo takes that back."))]
    return kept, [later_is_kept()] if receipt.outcome is Outcome.EARLIER else []


def later_is_kept() -> Say:
    return Say(_("You have a later version of this, and here it is."))


def delete(session: Session, game_id: str, on_screen: KeptGame) -> Effects:
    if game_id not in session.library:
        return []
    session.library.delete(game_id)
    said = Say(_("Deleted."), (button(_("Bring it back"), Undelete(game_id)),))
    if game_id == session.kept.id:
        return [*new_game(session), said]
    return [Go(PlayPlace()), said] if game_id == on_screen.id else [said]
