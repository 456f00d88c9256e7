"""What an exercise asks, short of a win: to join two ends within some cells, or to keep the opponent's ends apart.

In SGF it stands on the node at which it is set: `JOIN[c3][e5]` or `REACH[c3][2]`, then `WITHIN` for the cells in play
(every empty cell, if there is none), and `APART[]` if the ends are the opponent's.
"""

from typing import NamedTuple

from mudcrack.board.graph import SIDES
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.position import members
from mudcrack.game.rules import Colour, Game
from mudcrack.game.sgf_syntax import escaped, words
from mudcrack.game.tree import Node
from mudcrack.language import _

_JOIN, _REACH, _WITHIN, _APART = _PROPERTIES = "JOIN", "REACH", "WITHIN", "APART"


class Goal(NamedTuple):
    """The ends are the group of `stone`, and either the group of `other` or a side. Their owner's stones all count."""

    stone: int
    other: int | None = None
    side: int | None = None
    cells: frozenset[int] = frozenset()  # in play: neither colour may claim any other
    keep_apart: bool = False

    def owner(self, game: Game) -> Colour:
        """Whose ends they are."""
        return game.owners()[self.stone]

    def pupil(self, game: Game) -> Colour:
        return self.owner(game).other if self.keep_apart else self.owner(game)

    def open_cells(self, game: Game) -> frozenset[int]:
        return self.cells.intersection(members(game.position.empty))

    def groups(self, game: Game) -> list[set[int]]:
        """The ends that are groups, as they have grown."""
        return [group for group in game.groups(self.owner(game)) if group & {self.stone, self.other}]

    def require_sound(self, game: Game) -> None:
        owners = game.owners()
        if self.stone not in owners or (self.other is not None and owners.get(self.other) is not owners[self.stone]):
            raise MudcrackError(_("a goal must join two stones of one colour, or a stone and a side"))


def goal_of(node: Node) -> Goal | None:
    """The goal that is set at this very node. Raises `MudcrackError` if it is damaged."""
    stated = {name: words(node.properties[name]) for name in _PROPERTIES if name in node.properties}
    if not stated:
        return None
    game, cell = node.game, node.game.board.cell
    match stated.get(_JOIN), stated.get(_REACH):
        case [stone, other], None:
            goal = Goal(cell(stone), other=cell(other))
        case None, [stone, side] if side in map(str, range(SIDES)):
            goal = Goal(cell(stone), side=int(side))
        case join, reach:
            raise MudcrackError(_("{ends} are not the ends of a goal", ends=quoted(" ".join(join or reach or ()))))
    goal.require_sound(game)
    cells = map(cell, filter(None, stated[_WITHIN])) if _WITHIN in stated else members(game.position.empty)
    return goal._replace(cells=frozenset(cells), keep_apart=_APART in stated)


def goal_node(node: Node) -> Node | None:
    """The last node on the way to this one, itself included, that sets a goal."""
    return next((each for each in reversed(node.line()) if each.properties.keys() & _PROPERTIES), None)


def goal_at(node: Node) -> Goal | None:
    """The goal that is in force here."""
    setting = goal_node(node)
    return goal_of(setting) if setting else None


def set_goal(node: Node, goal: Goal | None) -> None:
    for name in _PROPERTIES:
        node.properties.pop(name, None)
    if not goal:
        return
    board = node.game.board
    if goal.other is None:
        node.properties[_REACH] = escaped(board.names[goal.stone], str(goal.side))
    else:
        node.properties[_JOIN] = escaped(board.names[goal.stone], board.names[goal.other])
    node.properties[_WITHIN] = escaped(*board.named(goal.cells) or [""])
    if goal.keep_apart:
        node.properties[_APART] = escaped("")
