"""The one merge of two copies of a game or a study. Nothing of either is lost, and merging again changes nothing."""

from dataclasses import replace
from typing import NamedTuple

from mudcrack.errors import MudcrackError
from mudcrack.game.record import Record
from mudcrack.game.study import Study
from mudcrack.game.tree import PARAGRAPH_BREAK, Node
from mudcrack.language import _


class Merged(NamedTuple):
    changed: bool  # whether the other copy brought anything new
    head: Node  # where play stands now
    fork: Node | None = None  # if the two were played differently, the last node that they agree on


def can_merge(kept: Record, other: Record) -> bool:
    return kept.setup == other.setup


def merge(kept: Record, other: Record, *, other_is_later: bool | None = None) -> Merged:
    """Adds to `kept` all that `other` has. Its nodes stay the same objects, and so do its players and its kind.

    Play stands at the head of the copy that has seen the other's head, and has gone where the other has not.
    Failing that it stands at the later copy's, or if that is unknown, at whichever continues the other.
    """
    if not can_merge(kept, other):
        raise MudcrackError(_("these two games do not start from the same position"))
    own, facts = kept.head, _facts(kept)
    they_saw_ours, we_saw_theirs = _has(other, own), _has(kept, other.head)
    twins, grew = _merge_trees(kept.root, other.root)
    theirs = twins[other.head]

    if they_saw_ours != we_saw_theirs:
        take_theirs = they_saw_ours
    else:
        take_theirs = own in theirs.line() if other_is_later is None else other_is_later
    head = theirs if take_theirs else own
    if kept.is_study and not (kept.played or other.played):  # nobody plays it, so its author's main line stands
        head = kept.root.end()
    else:
        if head is not own:
            head.promote()
        kept.played = head if kept.played or head is not kept.root.end() else None

    kept.aids |= other.aids
    kept.names = other.names | kept.names
    kept.title = _longer(kept.title, other.title)
    kept.exercise = kept.exercise or other.exercise
    shared = [ours for ours, twin in zip(own.line(), theirs.line(), strict=False) if ours is twin][-1]
    fork = None if shared in (own, theirs) else shared
    return Merged(grew or head is not own or facts != _facts(kept), head, fork)


def merge_studies(kept: Study, other: Study, *, other_is_later: bool | None = None) -> bool:
    """Merges the chapters that both have, and appends copies of the rest. True if anything was new."""
    title, unmatched = _longer(kept.title, other.title), list(kept.chapters)
    changed, kept.title = title != kept.title, title
    for chapter in other.chapters:
        if twin := next((own for own in unmatched if _is_same_chapter(own, chapter)), None):
            unmatched.remove(twin)
            changed |= merge(twin, chapter, other_is_later=other_is_later).changed
        else:
            kept.chapters.append(copied(chapter))
            changed = True
    return changed


def copied(record: Record) -> Record:
    """The same record with a tree of its own."""
    root = Node(record.root.game)
    twins = _merge_trees(root, record.root)[0]
    return replace(record, root=root, names=dict(record.names), played=record.played and twins[record.played])


def _is_same_chapter(a: Record, b: Record) -> bool:
    return can_merge(a, b) and (a.title.startswith(b.title) or b.title.startswith(a.title))


def _facts(record: Record) -> object:
    return record.aids, dict(record.names), record.title, record.exercise


def _has(record: Record, foreign: Node) -> bool:
    node: Node | None = record.root
    for step in foreign.line()[1:]:
        node = node.variation_like(step) if node else None
    return node is not None


def _merge_trees(kept: Node, other: Node) -> tuple[dict[Node, Node], bool]:
    """Each node of the other tree with its twin in the kept one, and whether that has gained anything."""
    twins, changed = {other: kept}, False
    for node in other.walk():
        twin = twins[node]
        known = len(twin.variations)
        twins |= {child: twin.add_like(child) for child in node.variations}
        changed |= _merge_notes(twin, node) or len(twin.variations) > known
    return twins, changed


def _merge_notes(kept: Node, other: Node) -> bool:
    if not other.is_annotated:
        return False
    before = _notes(kept)
    kept.comment = _merged_comment(kept.comment, other.comment)
    kept.marks |= other.marks
    kept.verdict = kept.verdict or other.verdict
    for name, values in other.properties.items():
        known = kept.properties.get(name, [])
        kept.properties[name] = known + [value for value in values if value not in known]
    kept.unplayable += [text for text in other.unplayable if text not in kept.unplayable]
    return before != _notes(kept)


def _notes(node: Node) -> object:
    return node.comment, node.marks, node.verdict, dict(node.properties), len(node.unplayable)


def _merged_comment(kept: str, other: str) -> str:
    """The paragraphs of both. One that the other copy has written on replaces its own beginning."""
    if not kept or not other or kept == other:
        return kept or other
    paragraphs = kept.split(PARAGRAPH_BREAK)
    known = set(paragraphs)
    for new in other.split(PARAGRAPH_BREAK):
        if new not in known and not any(old.startswith(new) for old in paragraphs):
            at = next((at for at, old in enumerate(paragraphs) if old and new.startswith(old)), len(paragraphs))
            paragraphs[at : at + 1] = [new]
    return PARAGRAPH_BREAK.join(paragraphs)


def _longer(kept: str, other: str) -> str:
    return other if other.startswith(kept) else kept
