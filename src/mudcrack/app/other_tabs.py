"""Following what another tab has stored."""

from mudcrack.app.commands import Go, Stored
from mudcrack.app.effects import Effects
from mudcrack.app.keeping.kept import played_moves
from mudcrack.app.keeping.storage import GAME
from mudcrack.app.modes.mode import Mode
from mudcrack.game.record import Record


def follow(news: Stored, mode: Mode) -> Effects:
    """The other tab's version of the game on screen is followed, unless a move would be lost."""
    session, kept = mode.session, mode.session.kept
    if news.value == session.storage.values.get(news.key):
        return []
    session.storage.note(news.key, news.value)
    place = mode.place()
    if news.key == GAME + kept.id and session.library.entry(kept.id):
        theirs = session.library.open(kept.id)
        if _holds_every_move_of(theirs.record, kept.record):
            session.follows_another_tab |= played_moves(theirs.record.head) != played_moves(kept.record.head)
            session.kept = theirs
        else:
            kept.id = session.library.new_id()
            session.save(kept)
    return [Go(place)] if news.value and news.key in (GAME + kept.id, GAME + mode.subject()) else []


def _holds_every_move_of(record: Record, own: Record) -> bool:
    """But for an engine's last reply, which is nobody's loss."""
    line = own.head.line()
    if len(line) > 1 and own.person is line[-2].game.to_move.other and not own.invitation:
        line.pop()
    return record.root.follow(path := line[-1].path()).path() == path
