"""What the browser says of its storage, and keeping the game on screen in step with it."""

from mudcrack.app.keeping.copies import hear
from mudcrack.app.keeping.kept import played_moves
from mudcrack.app.keeping.safety import note_persistence
from mudcrack.app.keeping.storage import PREFIX, PREFIX_3
from mudcrack.app.modes.mode import Mode
from mudcrack.app.protocol import commands
from mudcrack.app.session import Session


def take_in(session: Session, news: commands.News) -> bool:
    """False if the news is of something else."""
    library, storage = session.library, session.storage
    match news:
        case commands.Stored(changes):
            for key, text in changes:
                hear(library, key, text)
            entry = library.entry(session.kept.id)
            session.follows_another_tab |= bool(entry and entry.moves != played_moves(session.kept.record.head))
        case commands.Refused(keys):
            storage.note_refused(keys)
        case commands.Cleared():
            for key in storage.keys_under(PREFIX, PREFIX_3):
                storage.write_again(key)
        case commands.Persistence(granted):
            note_persistence(library, granted)
        case _:
            return False
    return True


def is_behind(mode: Mode) -> bool:
    """Whether the mode shows a copy that storage has overtaken."""
    return any(map(mode.session.library.has_overtaken, (mode.session.kept, mode.subject())))
