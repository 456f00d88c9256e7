"""The edits of one game or study, so that each can be undone. The last of them also outlasts a reload."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace

from mudcrack.app.keeping.kept import mark_of
from mudcrack.app.keeping.storage import EDIT, Storage
from mudcrack.typed import ShapeError, as_json, parse

_MOST_EDITS, _MOST_CHARACTERS = 100, 8 << 20


@dataclass(frozen=True)
class Snapshot:
    sgf: str
    chapter: int
    path: tuple[str, ...]
    precedes_deletion: bool = False
    is_overtaken: bool = False  # by a change made elsewhere, so it is merged in and replaces nothing


@dataclass(frozen=True)
class _LastEdit:
    game: str
    mark: str
    before: Snapshot


class Edits:
    def __init__(self, storage: Storage, game_id: str) -> None:
        self.game_id, self._storage = game_id, storage
        self.earlier: list[Snapshot] = []
        self.later: list[Snapshot] = []
        self._mark = ""  # of the SGF that the last edit left
        self._run: Hashable = None
        with suppress(ShapeError):
            if (last := parse(_LastEdit, storage.read(EDIT))).game == game_id:
                self.earlier, self._mark = [last.before], last.mark

    def follow(self, sgf: str) -> None:
        """If it has changed elsewhere, only deletions can still be undone."""
        if mark_of(sgf) != self._mark:
            self.earlier = [replace(old, is_overtaken=True) for old in self.earlier if old.precedes_deletion]
            self.later, self._run, self._mark = [], None, mark_of(sgf)

    def add(self, before: Snapshot, sgf: str, run: Hashable = None) -> None:
        """Edits of one run, as the letters of a comment are, are undone together."""
        if run is None or run != self._run:
            self.earlier = [*self.earlier, before][-_MOST_EDITS:]
        while len(self.earlier) > 1 and sum(len(old.sgf) for old in self.earlier) > _MOST_CHARACTERS:
            del self.earlier[0]
        self.later = []
        self.stand_at(sgf)
        self._run = run

    def stand_at(self, sgf: str) -> None:
        self._mark, self._run = mark_of(sgf), None
        self._storage.write(
            EDIT, as_json(_LastEdit(self.game_id, self._mark, self.earlier[-1])) if self.earlier else None
        )
