"""The edits of one game or study, so that each can be undone. The last of them also outlasts a reload."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.storage import EDIT
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.copy import Contents, read_chapter
from mudcrack.game.identity.trees import take_back
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.typed import ShapeError, as_json, parse

_MOST_EDITS, _MOST_CHARACTERS = 100, 8 << 20


class Cursor(NamedTuple):
    chapter: int
    path: tuple[str, ...]


@dataclass(frozen=True)
class Change:
    """A chapter that it left as it was has no text in it."""

    game: str
    before: Contents
    after: Contents
    cursor: Cursor  # from before it

    @property
    def size(self) -> int:
        return sum(len(text) for contents in (self.before, self.after) for text in contents.chapters.values())


class Edits:
    def __init__(self, library: Library, game_id: str) -> None:
        self.game_id, self._library = game_id, library
        self.earlier: list[Change] = []
        self.later: list[Change] = []
        self._run: tuple[Hashable, Contents, Contents] | None = None  # with how it began, and where it has got to
        with suppress(ShapeError):
            if (last := parse(Change, library.storage.read(EDIT))).game == game_id:
                self.earlier = [last]

    @contextmanager
    def editing(
        self, kept: KeptGame, cursor: Cursor, run: Hashable = None, typed: Node | None = None
    ) -> Iterator[None]:
        """Edits of one run, as the letters of a comment are, are undone together. One that is refused is not made."""
        before = kept.copy.contents if kept.basis else kept.contents()
        try:
            yield
        except MudcrackError:
            kept.go_back_to(before)
            raise
        if (after := kept.contents(typed)).is_like(before):
            return
        self._save(kept, after, before)
        self.add(before, after, cursor, run)

    def add(self, before: Contents, after: Contents, cursor: Cursor, run: Hashable = None) -> None:
        if run is not None and self._run and self._run[0] == run and self._run[2].is_like(before):
            before, cursor = self._run[1], self.earlier.pop().cursor
        self.earlier = [*self.earlier, self._change(before, after, cursor)][-_MOST_EDITS:]
        while len(self.earlier) > 1 and sum(change.size for change in self.earlier) > _MOST_CHARACTERS:
            del self.earlier[0]
        self.later, self._run = [], (run, before, after)
        self._keep_the_last()

    def undo(self, kept: KeptGame, cursor: Cursor) -> Cursor:
        return self._reverse(kept, cursor, self.earlier, self.later)

    def redo(self, kept: KeptGame, cursor: Cursor) -> Cursor:
        return self._reverse(kept, cursor, self.later, self.earlier)

    def _reverse(self, kept: KeptGame, cursor: Cursor, source: list[Change], other: list[Change]) -> Cursor:
        if not source:
            return cursor
        now, change = kept.copy.contents, source[-1]
        kept.go_back_to(contents := _without(now, change, is_study=kept.is_study))
        self._save(kept, contents, now)
        source.pop()
        other.append(self._change(now, contents, cursor))
        self._run = None
        self._keep_the_last()
        return change.cursor

    def _save(self, kept: KeptGame, contents: Contents, before: Contents) -> None:
        kept.changed = self._library.now() if kept.is_study else kept.changed
        try:
            self._library.save(kept, contents)
        except MudcrackError:
            kept.go_back_to(before)
            raise MudcrackError(_("there is no room for that here: go on in a new study")) from None

    def _change(self, before: Contents, after: Contents, cursor: Cursor) -> Change:
        def differing(one: Contents, other: Contents) -> Contents:
            return Contents(
                one.title,
                {name: "" if text == other.chapters.get(name) else text for name, text in one.chapters.items()},
            )

        return Change(self.game_id, differing(before, after), differing(after, before), cursor)

    def _keep_the_last(self) -> None:
        self._library.storage.write(EDIT, as_json(self.earlier[-1]) if self.earlier else None)


def _without(now: Contents, change: Change, *, is_study: bool) -> Contents:
    """Only that change is undone. Whatever has come since, from a friend or another tab, stays."""
    before, after, texts = change.before.chapters, change.after.chapters, dict(now.chapters)
    for name in before.keys() | after.keys():
        old, new, text = before.get(name), after.get(name), texts.get(name)
        if old is None and text == new:
            del texts[name]
        elif old and text == new:
            texts[name] = old
        elif old and new and text:
            record, *states = (read_chapter(name, each, is_study=is_study) for each in (text, new, old))
            take_back(record, *states)
            texts[name] = write_sgf(record)
    order = [name for name in dict.fromkeys([*(() if [*before] == [*after] else before), *texts]) if name in texts]
    title = change.before.title if now.title == change.after.title else now.title
    return Contents(title, {name: texts[name] for name in order} or now.chapters)
