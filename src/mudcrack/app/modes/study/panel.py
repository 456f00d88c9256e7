"""The parts of Study's panel that go through a line and write on it."""

from collections.abc import Sequence

from mudcrack.app.modes.study.commands import AcceptAnswer, Comment, Correct, GoToPly, Step
from mudcrack.app.ui.widgets import button, checkbox, field, row
from mudcrack.game.exercise import answers, correction, pupil_of
from mudcrack.game.record import Exercise, Record
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element, element
from mudcrack.picture.worksheet import move_label

_PLIES_LISTED, _VARIATIONS_LISTED = 120, 30  # to either side of the position, and at one ply


def steps(ply: int, last: int) -> Element:
    """The arrow keys, Home and End press these."""
    moves = (
        ("\u00ab", _("First move"), "Home", GoToPly(0), ply > 0),
        ("\u2039 " + _("Back"), _("Back"), "ArrowLeft", Step(-1), ply > 0),
        (_("Forward") + " \u203a", _("Forward"), "ArrowRight", Step(1), ply < last),
        ("\u00bb", _("Last move"), "End", GoToPly(last), ply < last),
    )
    return row(
        *(
            button(sign, sends if can else None, aria_label=name, aria_keyshortcuts=key)
            for sign, name, key, sends, can in moves
        )
    )


def move_list(line: Sequence[Node], ply: int) -> Element:
    """The line in view. Where it has alternatives, they follow its move."""
    items, first = [], max(1, ply - _PLIES_LISTED)
    number = line[first - 1].move_number
    for at in range(first, min(len(line), ply + _PLIES_LISTED)):
        node, siblings = line[at], line[at - 1].variations
        number += node.is_move
        label = f"{number}. {move_label(node)}" if node.is_move else move_label(node)
        style = f"by-{line[at - 1].game.to_move}" if node.is_move else None
        current = "step" if at == ply else None
        items.append(button(label + ("*" if node.comment else ""), GoToPly(at), style, aria_current=current))
        for index, other in enumerate(siblings[:_VARIATIONS_LISTED]):
            if other is not node:
                key = {1: "ArrowDown", -1: "ArrowUp"}.get(index - siblings.index(node)) if at == ply else None
                items.append(button(f"({move_label(other)})", GoToPly(at, index), "other", aria_keyshortcuts=key))
    return element("div", items, id="moves", role="group", aria_label=_("Moves"))


def comment_box(node: Node) -> Element:
    comment, label = Comment(tuple(node.path()), node.comment), _("Comment")
    return field("textarea", comment, id="comment", rows=2, aria_label=label, placeholder=label)


def exercise_fields(chapter: Record, node: Node) -> Element:
    fields, pupil = [], pupil_of(chapter)
    if chapter.exercise in (Exercise.WIN, Exercise.LINE):
        if node.parent and node.is_move and node.parent.game.to_move is pupil:
            fields.append(checkbox(_("This is a right answer"), AcceptAnswer(node in answers(node.parent))))
        if node.game.to_move is pupil and answers(node):
            sets, label = Correct(tuple(node.path()), correction(node)), _("What to say to any other move")
            fields.append(field("textarea", sets, rows=1, aria_label=label, placeholder=label))
    return element("div", fields)
