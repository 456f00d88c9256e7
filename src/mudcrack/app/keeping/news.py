"""What other tabs have stored, and what the browser has refused."""

from contextlib import suppress

from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.facts import joined
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.storage import FACT, GAME, UNSAVED, fields_in
from mudcrack.errors import MudcrackError


def note_stored(library: Library, key: str, text: str | None) -> None:
    """The browser now holds this. If it lacks something that this tab had stored, both go into storage as one."""
    storage = library.storage
    if text != (own := storage.values.get(key)):
        storage.note(key, text)
        if own and text:
            _add(library, key, own)


def offer_again(library: Library) -> None:
    """What the browser refused before this tab was reloaded."""
    storage = library.storage
    for key, text in storage.read(UNSAVED).items():
        if isinstance(text, str):
            if not _add(library, key, text):
                storage.write_text(key, text)
            storage.write_again(key)
    storage.write(UNSAVED, None)


def _add(library: Library, key: str, text: str) -> bool:
    """False for a value that is no game or fact, of which the last to be written stands."""
    if key.startswith(FACT):
        library.storage.write(key, joined(library.storage.read(key), fields_in(text)))
    elif key.startswith(GAME) and (entry := Entry.parse(fields_in(text))):
        with suppress(MudcrackError):
            library.receive(key.removeprefix(GAME), entry)
    return key.startswith((FACT, GAME))
