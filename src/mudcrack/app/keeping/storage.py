"""A copy of the browser's storage, which lists its writes for the page to carry out.

The format's version is in the keys. Release 1.0 passes over them, so an old tab cannot damage them.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from mudcrack.errors import MudcrackError
from mudcrack.files import parse_json

FORMAT = 2
PREFIX = f"mudcrack-y:{FORMAT}:"
GAME, REVIEW = f"{PREFIX}game:", f"{PREFIX}review:"
PREFERENCES, PROGRESS, IMPORTED = f"{PREFIX}preferences", f"{PREFIX}progress", f"{PREFIX}imported"
# The page keeps keys with this beginning for each tab, and the latest of them for a new tab.
PLACE, LAYOUT = f"{PREFIX}tab:place", f"{PREFIX}tab:layout"

Fields = dict[str, Any]
Parsed = TypeVar("Parsed")


class Storage:
    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = dict(values)
        self.works = True  # False for as long as the browser refuses some write
        self._writes: dict[str, str | None] = {}
        self._parsed: dict[str, Any] = {}

    def read(self, key: str) -> Fields:
        """Empty if it is absent or unreadable."""
        with suppress(MudcrackError):
            if isinstance(fields := parse_json(self.values.get(key, ""), "stored value"), dict):
                return fields
        return {}

    def parsed(self, key: str, parse: Callable[[Fields], Parsed]) -> Parsed:
        """Parsed again only once it has changed. A key has one parser."""
        if key not in self._parsed:
            self._parsed[key] = parse(self.read(key))
        result: Parsed = self._parsed[key]
        return result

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
        if value is None:
            self.values.pop(key, None)
        else:
            self.values[key] = value

    def take_writes(self) -> list[tuple[str, str | None]]:
        writes, self._writes = self._writes, {}
        return list(writes.items())
