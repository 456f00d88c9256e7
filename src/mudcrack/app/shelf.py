"""Games and settings in the browser's storage.

A game's key is its own link, so two tabs can only share a key while they hold the same game. The
shelf works on a copy of the storage and lists its writes for the page, new keys before removals, so a
storage that is full loses nothing.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple
from urllib.parse import unquote
from zlib import crc32

from mudcrack.app.settings import Settings
from mudcrack.app.table import Table
from mudcrack.app.words import outcome
from mudcrack.errors import MudcrackError
from mudcrack.files import parse_json, refuse_oversize
from mudcrack.game.link import MAX_LINK_LENGTH, game_link, read_link
from mudcrack.game.record import Record

FORMAT = 1
PREFIX = "mudcrack-y:"
SETTINGS, GAME, UNREADABLE = f"{PREFIX}settings", f"{PREFIX}game:", f"{PREFIX}unreadable:"
THIS_TAB = f"{PREFIX}tab"  # the page keeps this key apart for each tab
KEPT_FINISHED, KEPT_UNFINISHED = 20, 50
_MAX_VALUE_LENGTH = 2 * MAX_LINK_LENGTH


class _LaterFormatError(MudcrackError):
    pass


class Entry(NamedTuple):
    """Enough to list a game without rebuilding its board."""

    link: str
    ply: int
    time: int  # milliseconds since 1970
    begun: bool
    outcome: str  # empty while unfinished

    @property
    def board(self) -> str:
        return self.link.partition("&")[0]

    @property
    def seed(self) -> str:
        return self.board.removeprefix("seed=") if self.board.startswith("seed=") else ""

    @property
    def moves(self) -> list[str]:
        return [unquote(move) for move in self.link.partition("&moves=")[2].split(",") if move]

    def continues(self, other: "Entry") -> bool:
        same_start = self.link.split("&")[:2] == other.link.split("&")[:2]
        return same_start and self.moves[: len(other.moves)] == other.moves


class Shelf:
    def __init__(self, stored: Mapping[str, str], clock: Callable[[], float]) -> None:
        self.writes: list[tuple[str, str | None]] = []
        self.set_aside = 0
        self._clock = clock
        self._values: dict[str, str] = {}
        self._entries: dict[str, Entry] = {}
        self._settings = Settings()
        for key, value in stored.items():
            self.note(key, value)

    @property
    def settings(self) -> Settings:
        """As last stored by any tab."""
        return self._settings

    def note(self, key: str, value: str | None) -> None:
        """Take in what the storage now holds under a key."""
        self._entries.pop(key, None)
        self._values.pop(key, None)
        if value is None or not (key in (SETTINGS, THIS_TAB) or key.startswith(GAME)):
            return
        self._values[key] = value
        try:
            if key == SETTINGS:
                self._settings = Settings().changed(_fields(value))
            else:
                self._entries[key] = _entry(_fields(value))
        except MudcrackError as error:
            # A later release can still read its own games, as long as they stay where they are.
            if not (isinstance(error, _LaterFormatError) and key.startswith(GAME)):
                self._put_aside(key)

    def games(self) -> dict[str, Entry]:
        """The latest first."""
        entries = sorted(self._entries.items(), key=lambda item: -item[1].time)
        return {key: entry for key, entry in entries if key != THIS_TAB}

    def open(self, key: str) -> Table | None:
        if not (entry := self._entries.get(key)):
            return None
        try:
            record = read_link(entry.link)
        except MudcrackError:
            record = None
        if not isinstance(record, Record) or entry.ply > len(record.game.moves):
            self._put_aside(key)
            return None
        return Table(record, entry.ply)

    def keep(self, table: Table, replacing: str | None = None) -> str:
        """Store this as the tab's game. A finished game is never replaced. Returns the key."""
        latest = max((entry.time for entry in self._entries.values()), default=0)
        time = max(latest + 1, int(self._clock() * 1000))
        entry = Entry(game_link(table.record), table.ply, time, table.begun, outcome(table.record))
        key, value = GAME + entry.link, _stored(entry._asdict())
        self._write(THIS_TAB, value)
        self._write(key, value)
        if replacing and replacing != key and (old := self._entries.get(replacing)) and not old.outcome:
            self._write(replacing, None)
        for finished, limit in ((True, KEPT_FINISHED), (False, KEPT_UNFINISHED)):
            for surplus in [key for key, entry in self.games().items() if bool(entry.outcome) == finished][limit:]:
                self._write(surplus, None)
        return key

    def holds_this_tab(self) -> bool:
        """False once another tab has replaced this tab's game by one that does not continue it."""
        own = self._entries.get(THIS_TAB)
        return not own or any(entry.continues(own) for entry in self.games().values())

    def change_settings(self, changes: Mapping[str, Any]) -> None:
        self._write(SETTINGS, _stored(asdict(self._settings.changed(changes))))

    def _write(self, key: str, value: str | None) -> None:
        self.writes.append((key, value))
        self.note(key, value)

    def _put_aside(self, key: str) -> None:
        value = self._values[key]
        self._write(f"{UNREADABLE}{crc32(value.encode(errors='replace')):08x}:{key.removeprefix(PREFIX)}", value)
        self._write(key, None)
        self.set_aside += 1


def _stored(fields: Mapping[str, object]) -> str:
    return json.dumps({"version": FORMAT, **fields})


def _fields(value: str) -> dict[str, Any]:
    refuse_oversize(len(value), _MAX_VALUE_LENGTH, "stored value")
    fields = parse_json(value, "stored value")
    if not isinstance(fields, dict) or type(version := fields.pop("version", None)) is not int or version < 1:
        raise MudcrackError("this stored value has no version")
    if version > FORMAT:
        raise _LaterFormatError("this value was stored by a later release")
    return fields


def _entry(fields: dict[str, Any]) -> Entry:
    entry = Entry(*(fields.get(name) for name in Entry._fields))  # type: ignore[arg-type]  # checked next
    if tuple(map(type, entry)) != (str, int, int, bool, str) or entry.ply < 0 or not 0 <= entry.time < 10**15:
        raise MudcrackError("this stored game is incomplete")
    return entry
