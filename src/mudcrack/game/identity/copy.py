"""A game or a study as it travels and is stored: its texts, its id, and the edit that made each part.

No board is needed to compare or merge the copies of a study, and a chapter is read only when it is wanted.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from mudcrack.game.fields import parse_word
from mudcrack.game.identity.root_node import root_values
from mudcrack.game.identity.versions import UNEDITED, Edit, Version, mark_of
from mudcrack.game.record import Exercise, Record
from mudcrack.game.sgf_reader import read_sgf
from mudcrack.game.sgf_syntax import APPLICATION
from mudcrack.game.study import Study

GAME = "game"  # the id of a game's only chapter


class Contents(NamedTuple):
    title: str
    chapters: dict[str, str]  # each one's SGF by its id, in order; a game is its only chapter

    def is_like(self, other: "Contents") -> bool:
        """In the order of its chapters too."""
        return self == other and [*self.chapters] == [*other.chapters]


class Copy(NamedTuple):
    id: str  # empty for one from elsewhere, or from before there were ids
    is_study: bool
    contents: Contents
    version: Version = Version()
    edits: dict[str, Edit] = {}  # noqa: RUF012 (never changed) The last of each chapter of a study
    titled: Edit = UNEDITED
    ordered: Edit = UNEDITED

    def revised(self, contents: Contents, replica: str) -> "Copy":
        """The copy that this replica makes from this one. Each part that changes takes an edit of its own."""
        made = [Edit(replica, self.version.number_of(replica))]

        def edit() -> Edit:
            made.append(Edit(replica, made[-1].number + 1))
            return made[-1]

        before = self.contents if self.version.latest else Contents("", {})
        edits = {
            name: self.edits.get(name, UNEDITED) if text == before.chapters.get(name) else edit()
            for name, text in contents.chapters.items()
        }
        titled = self.titled if contents.title == before.title else edit()
        ordered = self.ordered if not self.is_study or [*contents.chapters] == [*before.chapters] else edit()
        version = self.version.after(made[-1])
        return Copy(self.id, self.is_study, contents, version, edits if self.is_study else {}, titled, ordered)

    def touched(self, replica: str) -> "Copy":
        """A later copy with the same contents."""
        return self._replace(version=self.version.after(Edit(replica, self.version.number_of(replica) + 1)))

    def says_the_same(self, other: "Copy", *, wherever_shown: bool = False) -> bool:
        def said(copy: Copy) -> list[object]:
            texts = (
                text.replace("SHOWN[]", "") if wherever_shown else text for text in copy.contents.chapters.values()
            )
            return [copy.is_study, copy.contents.title.strip(), *map(essence, texts)]

        return said(self) == said(other)

    def aside(self, why: str) -> "Copy":
        """As a thing of its own. Whoever sets it aside for the same reason gives it the same id."""
        return self._replace(id=f"{self.id[:60]}-{mark_of(why)}")

    def study(self, already_read: Mapping[str, Record] = {}) -> Study:
        """It raises if the first chapter cannot be read. Any other raises when it is first looked into."""
        (first, text), *others = self.contents.chapters.items()
        opening = already_read.get(first) or read_chapter(first, text, is_study=self.is_study)
        later = [already_read.get(name) or _UnreadChapter(name, text) for name, text in others]
        return Study([opening, *later], self.contents.title)


def read_chapter(name: str, text: str, *, is_study: bool) -> Record:
    record = read_sgf(text)
    record.id, record.is_study = name, is_study
    return record


def is_read(chapter: Record) -> bool:
    return type(chapter) is not _UnreadChapter


def unsigned(sgf: str) -> str:
    """Without the release that wrote it."""
    return re.sub(rf"^\(;AP\[{APPLICATION}:[^]]*]", "", sgf)


def essence(sgf: str) -> str:
    """Without what another release, a mail program or Windows may change."""
    return "".join(unsigned(sgf).split())


class _UnreadChapter(Record):
    """What a list of chapters shows. It turns into the whole record when more is asked, as a board is slow to make."""

    def __init__(self, name: str, text: str) -> None:
        facts = root_values(text)
        self.id, self.is_study, self.title = name, True, facts.get("GN", "").strip()
        self.exercise = parse_word(Exercise, facts["EXERCISE"] or Exercise.WIN) if "EXERCISE" in facts else None
        self._read: Callable[[], Record] = lambda: read_chapter(name, text, is_study=True)

    def __getattribute__(self, name: str) -> Any:
        known = object.__getattribute__(self, "__dict__")
        if name not in known and not name.startswith("__"):
            whole = vars(known["_read"]())
            del known["_read"]
            known.update(whole | known)
            object.__setattr__(self, "__class__", Record)
        return object.__getattribute__(self, name)
