"""Ids, and version vectors: which edits a copy of a game or a study has seen.

A *replica* is whatever makes edits one after another, such as one tab between two loads. It numbers them from 1.
"""

import os
import re
from typing import NamedTuple, Self
from zlib import crc32

from mudcrack.errors import MudcrackError
from mudcrack.language import _

ID = re.compile("[a-z0-9-]{1,80}")
_EDIT = re.compile(r"(l?[0-9a-f]{1,8})\.([0-9]{1,9})")
_LINE_ONLY = "l"  # before a replica: only the line of play was seen, as a link carries no more


def new_id() -> str:
    return os.urandom(6).hex()


def mark_of(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


class Edit(NamedTuple):
    replica: str
    number: int

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := _EDIT.fullmatch(text)):
            raise MudcrackError(_("its version is damaged or cut short"))
        return cls(found[1], int(found[2]))

    def __str__(self) -> str:
        return f"{self.replica}.{self.number}"


UNEDITED = Edit("0", 0)  # which every version has seen


class Version(NamedTuple):
    latest: tuple[Edit, ...] = ()  # of each replica, in order

    @classmethod
    def parse(cls, text: str) -> "Version":
        return cls().after(*map(Edit.parse, filter(None, text.split("-"))))

    def __str__(self) -> str:
        return "-".join(map(str, self.latest))

    def after(self, *edits: Edit) -> "Version":
        numbers = dict(sorted([*self.latest, *edits]))
        return Version(tuple(Edit(*edit) for edit in numbers.items() if edit[1]))

    def number_of(self, replica: str) -> int:
        return dict(self.latest).get(replica, 0)

    def has_seen(self, *edits: Edit) -> bool:
        numbers = dict(self.latest)
        return all(number <= numbers.get(replica, 0) for replica, number in edits)

    def is_later_than(self, other: "Version") -> bool:
        return self != other and self.has_seen(*other.latest)

    def of_the_line(self) -> "Version":
        """For a link: the edits whose line of play has been seen, with the rest of the record or without."""
        return Version().after(*(Edit(replica.removeprefix(_LINE_ONLY), number) for replica, number in self.latest))

    def line_only(self) -> "Version":
        """From a link: it does not stand for the comments and variations of these edits."""
        return Version(tuple(Edit(_LINE_ONLY + replica, number) for replica, number in self.of_the_line().latest))
