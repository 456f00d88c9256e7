"""What an analysis adds to a record, tagged so that the next analysis can take it out and leave the author's work."""

import re
from collections.abc import Iterable

from mudcrack.game.record import Record
from mudcrack.game.sgf_syntax import escaped, words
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


def authors_comment(node: Node) -> str:
    """Without the engine's paragraphs."""
    notes, paragraphs = words(node.properties.get(_NOTE, [])), node.comment.split(PARAGRAPH_BREAK)
    authors = (text for text in paragraphs if text not in notes and (notes or not _UNTAGGED_NOTE.fullmatch(text)))
    return PARAGRAPH_BREAK.join(authors)


def remove_engine_notes(record: Record) -> None:
    """A note that the author has rewritten stays, and so does a line that they have written on, extended or played."""
    played = {*record.head.line(), *record.root.mainline()}
    for node in reversed(list(record.root.walk())):  # each after all that follows it
        node.comment = authors_comment(node)
        node.properties.pop(_NOTE, None)
        if node.properties.pop(_MOVE, None) and not (node.variations or node.is_annotated or node in played):
            node.remove()
