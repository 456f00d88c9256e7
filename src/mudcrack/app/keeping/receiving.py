"""What two entries with one id come to. It is the same whichever of them was here first."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.copy import Copy
from mudcrack.game.identity.meeting import meet, part
from mudcrack.game.identity.sgf import require_readable, write_copy


class Outcome(Enum):
    NEW = auto()
    GAINED = auto()
    SAME = auto()
    EARLIER = auto()  # than what is kept, which stays


class Receipt(NamedTuple):
    id: str
    outcome: Outcome


class Joined(NamedTuple):
    entry: Entry
    outcome: Outcome  # for the one that arrived
    aside: tuple[str, Entry] | None = None
    keeps_both: bool = False


def join(own: Entry, arrived: Entry) -> Joined:
    """It raises if either cannot be read."""
    if own.sgf == arrived.sgf:
        return Joined(_shared(own, [min(own, arrived, key=lambda entry: entry.changed)], own, arrived), Outcome.SAME)
    ours, theirs = own.copy(), arrived.copy()
    copy, aside, keeps_both = meet(ours, theirs)
    sgf, sides = write_copy(copy), [(own, ours), (arrived, theirs)]
    try:
        require_readable(sgf, [])
    except MudcrackError:  # together they are too large
        copy, aside, keeps_both = part(*sorted((ours, theirs), key=write_copy))
        sgf = write_copy(copy)
    whole = [entry for entry, side in sides if side.contents == copy.contents and side.is_study is copy.is_study]
    entry = replace(whole[0], sgf=sgf) if whole else _entry_of(copy, own)
    latest = [entry for entry, side in sides if side.version == copy.version] or [own, arrived]
    entry = _shared(entry, latest, own, arrived)
    if not copy.says_the_same(ours):
        outcome = Outcome.GAINED
    else:
        outcome = Outcome.SAME if aside or copy.says_the_same(theirs) else Outcome.EARLIER
    return Joined(
        entry, outcome, (aside.id, _shared(_entry_of(aside, own), latest, own, arrived)) if aside else None, keeps_both
    )


def _entry_of(copy: Copy, like: Entry) -> Entry:
    return KeptGame(copy, copy.study(), like.created, like.changed).entry()


def _shared(entry: Entry, latest: list[Entry], *both: Entry) -> Entry:
    """With the facts that are not in its SGF. Moves that were played in either copy were not brought."""
    played = [each for each in both if each.line == entry.line]
    return replace(
        entry,
        changed=max(each.changed for each in latest),
        created=min(each.created for each in both),
        deleted=min(each.deleted for each in latest),
        mine=any(each.mine for each in both),
        sketch=max((each.sketch for each in played), default=""),
        strength=min((each.strength for each in both if each.strength), default=0),
        brought=all(each.brought for each in played),
    )
