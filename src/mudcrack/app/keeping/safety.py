"""Whether the browser has promised to keep storage, and when to suggest a backup because it has not."""

from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.storage import SAFETY

_WORTH_A_BACKUP = 5  # games since the last one, or since it was declined


def should_ask_to_persist(library: Library) -> bool:
    """A browser that has refused may agree later, as once the game is installed."""
    return not library.storage.read(SAFETY).get("granted")


def note_persistence(library: Library, granted: bool) -> None:
    library.storage.amend(SAFETY, {"granted": granted})


def wants_backup(library: Library) -> bool:
    match library.storage.read(SAFETY):
        case {"granted": False, "games": int(games)}:
            return len(library.ids()) >= games + _WORTH_A_BACKUP
        case {"granted": False}:
            return len(library.ids()) >= _WORTH_A_BACKUP
    return False


def note_backup(library: Library) -> None:
    library.storage.amend(SAFETY, {"games": len(library.ids())})
