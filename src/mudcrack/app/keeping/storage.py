"""A copy of the browser's storage, which lists its writes for the page to carry out.

People keep old tabs open for weeks, and a release passes over the keys of later formats. A tab of format 2 reads and
writes the keys of that format, and drops every field that it does not know. So whatever it would destroy is kept
under format 3, and a write keeps the fields that this release does not know in its turn.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from mudcrack.errors import MudcrackError
from mudcrack.files import parse_json

FORMAT = 2
PREFIX, PREFIX_3 = "mudcrack-y:2:", "mudcrack-y:3:"
GAME, STUDY = f"{PREFIX}game:", f"{PREFIX_3}study:"  # a tab of format 2 would keep only a study's first chapter
REVIEW = f"{PREFIX}review:"  # a cache, of tabs of format 2
PREFERENCES, PROGRESS, IMPORTED = f"{PREFIX}preferences", f"{PREFIX}progress", f"{PREFIX}imported"
MORE_PREFERENCES, MORE_PROGRESS, FACT = f"{PREFIX_3}preferences", f"{PREFIX_3}progress", f"{PREFIX_3}fact:"
EDIT = f"{PREFIX_3}own:edit"  # the study as it was before this tab's last edit
SAFETY = f"{PREFIX_3}safety"
# What the browser has refused, kept for this tab alone. The page answers a write of it with a list of the refused.
UNSAVED = f"{PREFIX_3}own:unsaved"
# The page keeps keys with this beginning for each tab, and the latest of them for a new tab.
PLACE, LAYOUT = f"{PREFIX}tab:place", f"{PREFIX}tab:layout"

Fields = dict[str, Any]
Parsed = TypeVar("Parsed")


def fields_in(text: str | None) -> Fields:
    """Empty if it is absent or unreadable."""
    with suppress(MudcrackError):
        if text and isinstance(fields := parse_json(text), dict):
            return fields
    return {}


class Storage:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = dict(values)
        self.refused: frozenset[str] = frozenset()  # the keys whose values the browser will not take
        self._writes: dict[str, str | None] = {}
        self._parsed: dict[str, Any] = {}
        self._derived: dict[tuple[str, ...], Any] = {}

    @property
    def works(self) -> bool:
        return not self.refused

    def read(self, key: str) -> Fields:
        return fields_in(self.values.get(key))

    def keys_under(self, *prefixes: str) -> list[str]:
        return [key for key in self.values if key.startswith(prefixes)]

    def parsed(self, key: str, parse: Callable[[Fields], Parsed]) -> Parsed:
        """Parsed again only once it has changed. A key has one parser."""
        if key not in self._parsed:
            self._parsed[key] = parse(self.read(key))
        result: Parsed = self._parsed[key]
        return result

    def derived(self, prefixes: tuple[str, ...], derive: Callable[[], Parsed]) -> Parsed:
        """The same object until a key with one of these beginnings has changed. They have one deriver."""
        if prefixes not in self._derived:
            self._derived[prefixes] = derive()
        result: Parsed = self._derived[prefixes]
        return result

    def amend(self, key: str, changes: Mapping[str, object]) -> None:
        """Its other fields stay as they are."""
        self.write(key, {**self.read(key), **changes})

    def write(self, key: str, fields: Mapping[str, object] | None) -> None:
        self.write_text(key, None if fields is None else json.dumps(fields, separators=(",", ":")))

    def write_text(self, key: str, value: str | None) -> None:
        if value != self.values.get(key):
            self._writes[key] = value
            self.note(key, value)

    def write_again(self, key: str) -> None:
        self._writes[key] = self.values.get(key)

    def note(self, key: str, value: str | None) -> None:
        """Take in what the browser now holds under a key."""
        self._parsed.pop(key, None)
        self._derived = {prefixes: found for prefixes, found in self._derived.items() if not key.startswith(prefixes)}
        if value is None:
            self.values.pop(key, None)
        else:
            self.values[key] = value

    def note_refused(self, keys: Iterable[str]) -> None:
        self.refused = frozenset(keys)
        self._list_unsaved()

    def ask_what_is_refused(self) -> None:
        """The answer comes once every write so far has been tried."""
        self.write_again(UNSAVED)

    def take_writes(self) -> list[tuple[str, str | None]]:
        if not self.refused.isdisjoint(self._writes):
            self._list_unsaved()
        writes, self._writes = self._writes, {}
        return list(writes.items())

    def _list_unsaved(self) -> None:
        self.write(UNSAVED, {key: self.values[key] for key in sorted(self.refused) if key in self.values} or None)
