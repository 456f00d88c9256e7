"""A goal in the board's notation, and the words that point at it."""

from mudcrack.engine.connections.connection import Ends
from mudcrack.game.goal import Goal
from mudcrack.game.position import cell_set
from mudcrack.game.rules import Game
from mudcrack.language import _
from mudcrack.picture.overlay import Aim


def aim_of(goal: Goal, game: Game) -> Aim:
    """With its ends as they have grown."""
    goal.require_sound(game)
    groups = [*map(cell_set, goal.groups(game))]
    ends = Ends(groups[0], groups[-1] if goal.side is None else 0, goal.side)
    return Aim(ends, cell_set(goal.open_cells(game)), goal.keep_apart)


def goal_text(goal: Goal) -> str:
    if goal.side is None:
        return _("Keep the ringed stones apart.") if goal.keep_apart else _("Join the ringed stones.")
    if goal.keep_apart:
        return _("Keep the ringed stones from the marked side.")
    return _("Join the ringed stones to the marked side.")
