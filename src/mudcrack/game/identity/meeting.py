"""The one rule for two copies with the same id. Both ends come to the same, in whatever order copies meet."""

from itertools import groupby
from typing import NamedTuple

from mudcrack.game.identity.copy import Contents, Copy, essence
from mudcrack.game.identity.trees import add_lines, have_rival_texts
from mudcrack.game.identity.versions import UNEDITED, Edit, mark_of
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_writer import write_sgf


class Meeting(NamedTuple):
    copy: Copy
    aside: Copy | None = None  # a version that could not be made part of it, to be kept beside it
    keeps_both: bool = False  # the two had written different things in one place


def meet(one: Copy, other: Copy) -> Meeting:
    if one.is_study is not other.is_study:
        return part(*sorted((one, other), key=lambda copy: copy.is_study))
    for later, earlier in ((one, other), (other, one)):
        if later.version.is_later_than(earlier.version):
            return Meeting(later)
    return _merge_studies(one, other) if one.is_study else _merge_games(one, other)


def part(staying: Copy, leaving: Copy) -> Meeting:
    """The one that stays has then seen the other, so they part only once."""
    version = staying.version.after(*leaving.version.latest)
    return Meeting(staying._replace(version=version), leaving.aside(str(leaving.version)), keeps_both=True)


# Games


def _merge_games(one: Copy, other: Copy) -> Meeting:
    version = one.version.after(*other.version.latest)
    if one.says_the_same(other):
        return Meeting(max(one, other, key=_texts)._replace(version=version))
    pairs = [(copy, copy.study().chapters[0]) for copy in (one, other)]
    (leaving, theirs), (staying, ours) = sorted(pairs, key=lambda pair: (_progress(pair[1]), _texts(pair[0])))
    if (ours.setup, ours.person, ours.opponent) != (theirs.setup, theirs.person, theirs.opponent):
        return part(staying, leaving)
    is_rival = have_rival_texts(ours, theirs)
    add_lines(ours, theirs)
    merged = staying._replace(contents=staying.contents._replace(chapters={ours.id: write_sgf(ours)}), version=version)
    return part(merged, leaving) if is_rival else Meeting(merged)


def _progress(record: Record) -> tuple[bool, int]:
    """Play stands where the copy that has gone further has it."""
    return bool(record.game.winner), len(record.head.line())


def _texts(copy: Copy) -> list[str]:
    return [*copy.contents.chapters.values(), copy.contents.title]


# Studies


class _Chapter(NamedTuple):
    """Its birth name and its edit tell it from every other chapter, and from every other state of itself."""

    birth_name: str
    edit: Edit
    name: str  # which is longer for the second of two versions that were both kept
    text: str


def _merge_studies(one: Copy, other: Copy) -> Meeting:
    """A part that one copy lacks, though it has seen the edit that made it, was changed or deleted there."""
    ours, theirs = _chapters(one), _chapters(other)
    standing = [max(ours[key], theirs[key]) for key in ours.keys() & theirs.keys()]
    standing += [ours[key] for key in ours.keys() - theirs.keys() if not other.version.has_seen(ours[key].edit)]
    standing += [theirs[key] for key in theirs.keys() - ours.keys() if not one.version.has_seen(theirs[key].edit)]
    chapters = _told_apart(standing)

    second, first = sorted(
        (one, other), key=lambda copy: (_is_news(copy, "ordered", one, other), copy.ordered, [*copy.edits])
    )
    places = _order([key[0] for key in _chapters(first)], [key[0] for key in _chapters(second)])
    chapters.sort(key=lambda chapter: (places[chapter.birth_name], chapter.name))
    chapters = chapters or [_blank_chapter(first)]

    retitled, titled = sorted(
        (one, other), key=lambda copy: (_is_news(copy, "titled", one, other), copy.titled, copy.contents.title)
    )
    title = titled.contents.title
    loses_title = _is_news(retitled, "titled", one, other) and retitled.contents.title.strip() not in (
        "",
        title.strip(),
    )
    merged = Copy(
        one.id,
        True,
        Contents(title, {chapter.name: chapter.text for chapter in chapters}),
        one.version.after(*other.version.latest),
        {chapter.name: chapter.edit for chapter in chapters},
        titled.titled,
        first.ordered,
    )
    has_new_twins = not merged.edits.keys() <= {*one.edits, *other.edits, _BLANK}
    return Meeting(merged, retitled.aside(str(retitled.titled)) if loses_title else None, loses_title or has_new_twins)


def _is_news(copy: Copy, edit: str, *both: Copy) -> bool:
    return not all(each.version.has_seen(getattr(copy, edit)) for each in both)


def _chapters(copy: Copy) -> dict[tuple[str, Edit], _Chapter]:
    chapters = (
        _Chapter(name.partition("-")[0], copy.edits[name], name, text) for name, text in copy.contents.chapters.items()
    )
    return {(chapter.birth_name, chapter.edit): chapter for chapter in chapters}


def _told_apart(chapters: list[_Chapter]) -> list[_Chapter]:
    """Of two versions of a chapter, one takes a new name, unless they say the same."""
    apart = []
    for name, versions in groupby(sorted(chapters, key=lambda it: (it.name, it.edit)), lambda it: it.name):
        *others, last = {essence(version.text): version for version in versions}.values()
        apart += [last, *(it._replace(name=f"{it.birth_name}-{mark_of(f'{name} {it.edit}')}") for it in others)]
    return apart


def _order(first: list[str], second: list[str]) -> dict[str, int]:
    """That of the first. What only the second has comes after what it follows there."""
    names, at = list(first), 0
    for name in second:
        if name not in names:
            names.insert(at, name)
        at = names.index(name) + 1
    return {name: at for at, name in enumerate(names)}


_BLANK = "blank"


def _blank_chapter(copy: Copy) -> _Chapter:
    """Each has deleted what the other left."""
    blank = Record.of(Game(copy.study().chapters[0].setup.board))
    blank.is_study = True
    return _Chapter(_BLANK, UNEDITED, _BLANK, write_sgf(blank))
