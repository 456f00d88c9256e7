"""The parts of Study's panel that go through a line."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mudcrack.app.modes.study.commands import GoToPly, Step
from mudcrack.app.ui.icons import Icon, icon_picture
from mudcrack.app.ui.widgets import Tone, button, icon_button, row
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element, element
from mudcrack.picture.worksheet import move_label

_PLIES_LISTED, _VARIATIONS_LISTED = 120, 30  # to either side of the position, and at one ply


class Sign(NamedTuple):
    """What the list says of a move."""

    text: str
    tone: Tone
    spoken: str


def steps(line: Sequence[Node], node: Node, chart: Element | None = None) -> Element:
    ply, last = line.index(node), len(line) - 1
    moves: tuple[tuple[str, Icon, str, GoToPly | Step | None], ...] = (
        (_("First move"), "chevron-first", "Home", GoToPly(0) if ply else None),
        (_("Back"), "chevron-left", "ArrowLeft", Step(-1) if ply else None),
        (_("Forward"), "chevron-right", "ArrowRight", Step(1) if ply < last else None),
        (_("Last move"), "chevron-last", "End", GoToPly(last) if ply < last else None),
    )
    buttons = [icon_button(name, sends, icon, aria_keyshortcuts=key) for name, icon, key, sends in moves]
    return row(*buttons[:2], chart, *buttons[2:], style="toolbar steps")


def numbers(node: Node, start: Node | None) -> dict[int, int]:
    """Of the moves on the board, by cell: those since the last set-up, and in an exercise since its start."""
    found: dict[int, int] = {}
    while node.parent and node.move and node is not start:
        if node.is_move:
            found.setdefault(node.game.cell_of(node.move), node.move_number)
        node = node.parent
    return found


def move_list(line: Sequence[Node], ply: int, signs: Mapping[Node, Sign], start: Node | None = None) -> Element:
    """The line in view, from an exercise's `start` if it has got that far. Alternatives follow their move."""
    begins = line.index(start) if start in line else None
    first = max(0, ply - _PLIES_LISTED, min(ply, begins or 0))
    items = []
    for at, node in enumerate(line[first : ply + _PLIES_LISTED], first):
        current = "step" if at == ply else None
        if at == begins:
            items.append(button(_("Question"), GoToPly(at), "start", icon="flag", aria_current=current))
        elif node.parent:
            items.append(_chip(node, GoToPly(at), signs.get(node), aria_current=current))
        siblings = node.parent.variations[:_VARIATIONS_LISTED] if node.parent else []
        own = siblings.index(node) if at == ply and node in siblings else None
        for index, other in enumerate(siblings):
            if other is not node:
                key = None if own is None else {1: "ArrowDown", -1: "ArrowUp"}.get(index - own)
                items.append(_chip(other, GoToPly(at, index), signs.get(other), is_other=True, aria_keyshortcuts=key))
    return element("div", items, id="moves", role="group", aria_label=_("Moves"))


def _chip(
    node: Node, sends: GoToPly, sign: Sign | None, *, is_other: bool = False, **attributes: str | None
) -> Element:
    mover = node.parent.game.to_move if node.parent and node.is_move else None
    parts = [_unseen(_("Alternative:") + " ")] if is_other else []
    if mover:
        parts += [element("i", str(node.move_number), class_=mover), _unseen(". ")]
    parts.append(element("span", move_label(node), translate="no" if node.name else None))
    if sign:
        parts += [element("b", class_=sign.tone, data_sign=sign.text, aria_hidden="true"), _unseen(f": {sign.spoken}")]
    if node.comment:
        parts.append(icon_picture("message-square"))
    return button(parts, sends, "other" if is_other else None, icon=None, **attributes)


def _unseen(text: str) -> Element:
    return element("span", text, class_="unseen")
