"""What an analysis adds to a record, tagged so that the next analysis can take it out and leave the author's work."""

import re
from collections.abc import Iterable

from mudcrack.game.identity.sgf import _IDENTITY
from mudcrack.game.record import Record
from mudcrack.game.rules import Colour
from mudcrack.game.sgf_syntax import escaped, words
from mudcrack.game.study import Study
from mudcrack.game.tree import PARAGRAPH_BREAK, Node

_NOTE = "ENGINENOTE"  # repeats the paragraph of the comment that is the engine's
_MOVE = "ENGINEMOVE"
# Files from before the tags have notes in just these words.
_UNTAGGED_NOTE = re.compile(
    r"((Terra|\S+\.onnx) gives Black \d+%|A proven win for (Black|White), within \w+\d( \w+\d)*)\.( Better was \S+\.)?"
)


def add_engine_note(node: Node, paragraph: str) -> None:
    if paragraph:
        node.comment = PARAGRAPH_BREAK.join(filter(None, [node.comment, paragraph]))
        node.properties.setdefault(_NOTE, []).extend(escaped(paragraph))


def add_engine_line(node: Node, moves: Iterable[str]) -> None:
    for move in moves:
        known, parent = len(node.variations), node
        node = parent.add_variation(move)
        if len(parent.variations) > known:
            node.properties[_MOVE] = [b""]


def remove_engine_notes(record: Record) -> None:
    """A note that the author has rewritten stays, and so does a line that they have written on, extended or played."""
    played = {*record.head.line(), *record.root.mainline()}
    for node in reversed(list(record.root.walk())):  # each after all that follows it
        notes = words(node.properties.pop(_NOTE, []))
        paragraphs = node.comment.split(PARAGRAPH_BREAK)
        authors = [text for text in paragraphs if text not in notes and (notes or not _UNTAGGED_NOTE.fullmatch(text))]
        node.comment = PARAGRAPH_BREAK.join(authors)
        if node.properties.pop(_MOVE, None) and not (node.variations or node.is_annotated or node in played):
            node.remove()


def holds_the_work_of(study: Study, other: Study) -> bool:
    """Whether a study has all that people put into the other. This takes the engine's notes out of the other."""
    if other.title not in ("", study.title) or len(other.chapters) > len(study.chapters):
        return False
    return all(map(_holds, study.chapters, other.chapters))


def _holds(record: Record, other: Record) -> bool:
    if other.setup != record.setup or other.title not in ("", record.title):
        return False
    if any(other.name_of(colour) != record.name_of(colour) for colour in Colour):
        return False
    remove_engine_notes(other)
    waiting: list[tuple[Node | None, Node]] = [(record.root, other.root)]
    while waiting:
        node, twin = waiting.pop()
        if not node or not _has_the_notes_of(node, twin):
            return False
        waiting += [(node.variation_like(child), child) for child in twin.variations]
    return True


def _has_the_notes_of(node: Node, other: Node) -> bool:
    return (
        set(other.comment.split(PARAGRAPH_BREAK)) <= {"", *node.comment.split(PARAGRAPH_BREAK)}
        and other.marks <= node.marks
        and other.verdict in (None, node.verdict)
        and all(name in _IDENTITY or node.properties.get(name) == values for name, values in other.properties.items())
        and set(other.unplayable) <= set(node.unplayable)
    )
