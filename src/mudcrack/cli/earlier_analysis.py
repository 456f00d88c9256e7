"""Whether a file that `analyse` would replace has anything in it that would be lost."""

from mudcrack.game.engine_notes import remove_engine_notes
from mudcrack.game.identity.sgf import IDENTITY
from mudcrack.game.record import Record
from mudcrack.game.rules import Colour
from mudcrack.game.study import Study
from mudcrack.game.tree import PARAGRAPH_BREAK, Node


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
        and all(name in IDENTITY or node.properties.get(name) == values for name, values in other.properties.items())
        and set(other.unplayable) <= set(node.unplayable)
    )
