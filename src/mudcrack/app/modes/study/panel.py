"""The parts of Study's panel."""

from collections.abc import Sequence

from mudcrack.app.modes.advice.hint import RANKS
from mudcrack.app.modes.study.commands import ChangeTurn, Comment, GoToPly, PickTool, PlayMove, Step
from mudcrack.app.ui.widgets import button, field, row
from mudcrack.app.words import chance_text
from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.game.tree import Node
from mudcrack.picture.markup import Element, element

TOOLS = {"black": "Black", "white": "White", "erase": "Erase"}
_PLIES_LISTED, _VARIATIONS_LISTED = 120, 30  # to either side of the position, and at one ply


def steps(ply: int, last: int) -> Element:
    """The arrow keys, Home and End press these."""
    moves = (
        ("\u00ab", "First move", "Home", GoToPly(0), ply > 0),
        ("\u2039 Back", "Back", "ArrowLeft", Step(-1), ply > 0),
        ("Forward \u203a", "Forward", "ArrowRight", Step(1), ply < last),
        ("\u00bb", "Last move", "End", GoToPly(last), ply < last),
    )
    return row(
        *(
            button(sign, sends if can else None, aria_label=name, aria_keyshortcuts=key)
            for sign, name, key, sends, can in moves
        )
    )


def move_list(line: Sequence[Node], ply: int) -> Element:
    """The line in view. Where it has alternatives, they follow its move."""
    items = []
    for at in range(max(1, ply - _PLIES_LISTED), min(len(line), ply + _PLIES_LISTED)):
        node, siblings = line[at], line[at - 1].variations
        label = f"{len(node.game.moves)}. {node.move}" if node.move else "set-up"
        style = f"by-{line[at - 1].game.to_move}" if node.move else None
        current = "step" if at == ply else None
        items.append(button(label + ("*" if node.comment else ""), GoToPly(at), style, aria_current=current))
        for index, other in enumerate(siblings[:_VARIATIONS_LISTED]):
            if other is not node:
                key = {1: "ArrowDown", -1: "ArrowUp"}.get(index - siblings.index(node)) if at == ply else None
                sends = GoToPly(at, index)
                items.append(button(f"({other.move or 'set-up'})", sends, "other", aria_keyshortcuts=key))
    return element("div", items, id="moves", role="group", aria_label="Moves")


def best_lines(analysis: Analysis | None) -> Element:
    """Tapping one plays its first move."""
    buttons = []
    for kind, line in zip(RANKS, analysis.lines if analysis else (), strict=False):
        worth = ("wins" if line.wins else "loses") if analysis and analysis.proof else chance_text(line.wins)
        parts = [element("b", worth, class_=kind), element("span", " " + " ".join(line.moves))]
        buttons.append(button(parts, PlayMove(line.moves[0])))
    return element("div", buttons, id="lines", role="group", aria_label="Best moves")


def setup_tools(tool: str, to_move: str) -> list[Element]:
    tools = (button(label, PickTool(name), aria_pressed=str(name == tool).lower()) for name, label in TOOLS.items())
    turn = button(f"{to_move.title()} to move: change", ChangeTurn())
    return [row(*tools), row(turn, button("Done", PickTool(""), "primary"))]


def comment_box(node: Node) -> Element:
    comment = Comment(tuple(node.path()), node.comment)
    return field("textarea", comment, id="comment", rows=2, aria_label="Comment", placeholder="Comment")
