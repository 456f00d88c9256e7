"""A copy of the browser's storage, which lists its writes for the page to carry out."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from mudcrack.errors import MudcrackError
from mudcrack.files import parse_json

FORMAT = 4
PREFIX = f"mudcrack-y:{FORMAT}:"
GAME, FACT = f"{PREFIX}game:", f"{PREFIX}fact:"  # each before an id
PREFERENCES, PROGRESS, SAFETY = f"{PREFIX}preferences", f"{PREFIX}progress", f"{PREFIX}safety"
# The page keeps these for this tab alone: the last edit in Study, and what the browser has refused.
EDIT, UNSAVED = f"{PREFIX}own:edit", f"{PREFIX}own:unsaved"
# The page keeps these for each tab, and the latest of them for a new tab.
PLACE, LAYOUT = f"{PREFIX}tab:place", f"{PREFIX}tab:layout"
# How the keys of formats 1 to 3 begin.
EARLIER = tuple(f"mudcrack-y:{start}" for start in ("settings", "game:", "tab", "2:", "3:"))

Fields = dict[str, Any]
Parsed = TypeVar("Parsed")


def fields_in(text: str | None) -> Fields:
    """Empty if it is absent or unreadable."""
    with suppress(MudcrackError):
        if text and isinstance(fields := parse_json(text), dict):
            return fields
    return {}


def text_of(fields: Mapping[str, object]) -> str:
    return json.dumps(fields, separators=(",", ":"))


class Storage:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = dict(values)
        self.refused: frozenset[str] = frozenset()  # the keys whose values the browser will not take
        self.is_whole = True  # false while some of what the browser holds cannot be read
        self._indexes: dict[str, tuple[Callable[[str], Any], dict[str, Any]]] = {}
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

    def index(self, prefix: str, read: Callable[[str], Parsed]) -> dict[str, Parsed]:
        """Something of each text under a prefix, by the rest of its key. It is kept up to date from then on."""
        if prefix not in self._indexes:
            texts, cut = self.values.items(), len(prefix)
            self._indexes[prefix] = read, {key[cut:]: read(text) for key, text in texts if key.startswith(prefix)}
        return self._indexes[prefix][1]

    def amend(self, key: str, changes: Mapping[str, object]) -> None:
        """Its other fields stay as they are."""
        self.write(key, {**self.read(key), **changes})

    def write(self, key: str, fields: Mapping[str, object] | None) -> None:
        self.write_text(key, None if fields is None else text_of(fields))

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
        for prefix, (read, index) in self._indexes.items():
            if key.startswith(prefix) and value is None:
                index.pop(key.removeprefix(prefix), None)
            elif key.startswith(prefix) and value is not None:
                index[key.removeprefix(prefix)] = read(value)
        if value is None:
            self.values.pop(key, None)
        else:
            self.values[key] = value

    def note_refused(self, keys: Iterable[str]) -> None:
        self.refused = frozenset(keys)
        self._list_unsaved()

    def take_writes(self) -> list[tuple[str, str | None]]:
        if not self.refused.isdisjoint(self._writes):
            self._list_unsaved()
        writes, self._writes = self._writes, {}
        return list(writes.items())

    def _list_unsaved(self) -> None:
        self.write(UNSAVED, {key: self.values[key] for key in sorted(self.refused) if key in self.values} or None)
