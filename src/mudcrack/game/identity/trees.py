"""Carrying lines and notes from one record's tree to another's. Two texts are never joined."""

from collections.abc import Iterator
from dataclasses import replace

from mudcrack.game.identity.versions import new_id
from mudcrack.game.record import Record
from mudcrack.game.tree import Node

_NOTES = ("comment", "marks", "verdict", "properties", "unplayable")
_FACTS = ("title", "exercise", "person")


def add_lines(record: Record, other: Record) -> Node:
    """Play stands where it stood, and the record's own texts stay. Gives the node at which the other's play stands."""
    head, twins = record.head, {other.root: record.root}
    for node in other.root.walk():
        twin = twins[node]
        twins |= {child: twin.add_like(child) for child in node.variations}
        twin.comment = _fuller(twin.comment, node.comment)
        twin.marks |= node.marks
        twin.verdict = twin.verdict or node.verdict
        twin.properties = {name: list(values) for name, values in node.properties.items()} | twin.properties
        twin.unplayable = list(dict.fromkeys([*twin.unplayable, *node.unplayable]))
    record.played = head
    record.aids |= other.aids
    record.names, record.title = other.names | record.names, _fuller(record.title, other.title)
    return twins[other.head]


def have_rival_texts(one: Record, other: Record) -> bool:
    """Whether `add_lines` would leave out something that the other says."""
    texts = [(ours.comment, theirs.comment) for theirs, ours in _twins(other.root, one.root)]
    return any(not _fuller(ours, theirs).startswith(theirs) for ours, theirs in [*texts, (one.title, other.title)])


def copied(record: Record) -> Record:
    """Another record, with a tree and an id of its own."""
    copy = replace(record, root=Node(record.root.game), played=None, shown=None, id=new_id())
    head = add_lines(copy, record)
    copy.played = head if record.played else None
    return copy


def take_back(record: Record, after: Record, before: Record) -> None:
    """Undoes one edit of a record that has changed in other ways since. Whatever has built on that edit stays."""
    played, ours = set(record.head.line()), dict(_twins(after.root, record.root))
    record.played, earlier = record.head, dict(_twins(after.root, before.root))
    made_by_then = {twin for node, twin in ours.items() if _notes(node) == _notes(twin)} - played
    for node, twin in reversed(ours.items()):  # each after all that follows it
        if node not in earlier:
            if twin in made_by_then and not twin.variations:
                twin.remove()
            continue
        _put_back(_NOTES, twin, node, earlier[node])
        waiting = [(twin, old) for old in reversed(earlier[node].variations) if not node.variation_like(old)]
        while waiting:
            parent, old = waiting.pop()
            _put_back(_NOTES, restored := parent.add_like(old), Node(old.game), old)
            waiting += [(restored, child) for child in reversed(old.variations)]
    _put_back(_FACTS, record, after, before)
    record.played = None if record.is_study else record.played


def _put_back(names: tuple[str, ...], now: object, after: object, before: object) -> None:
    for name in names:
        if getattr(now, name) == getattr(after, name):
            setattr(now, name, getattr(before, name))


def _notes(node: Node) -> list[object]:
    return [getattr(node, name) for name in _NOTES]


def _twins(one: Node, other: Node) -> Iterator[tuple[Node, Node]]:
    """Each node of one tree that the other has too, with that one. A node comes before those that follow it."""
    waiting = [(one, other)]
    while waiting:
        yield (pair := waiting.pop())
        waiting += [(child, twin) for child in pair[0].variations if (twin := pair[1].variation_like(child))]


def _fuller(own: str, other: str) -> str:
    return other if other.startswith(own) else own
