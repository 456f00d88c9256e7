"""Setting an exercise's goal: its two ends, and then the cells in play."""

from functools import partial

from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import ChooseSide, PickTool
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.tools import Tool, done_button
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, row
from mudcrack.board.graph import SIDES
from mudcrack.coach.goals import with_region
from mudcrack.engine.thinking import Thinking
from mudcrack.game.exercise import pupil_of, sound_goal
from mudcrack.game.goal import Goal, set_goal
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.goals import aim_of, goal_text
from mudcrack.picture.overlay import Meaning

GOAL = "goal"  # as a tool, and as a kind of exercise


class GoalTool(Tool):
    """The pupil is to join their own stones, or to keep the opponent's apart."""

    def __init__(self, editor: Editor, name: str) -> None:
        super().__init__(editor, name)
        editor.go_to(editor.outline.goal_node or editor.beginning)
        self._stone: int | None = None  # the first end, until there is another
        self._ends: Goal | None = None  # until cells have been chosen for them

    @property
    def _node(self) -> Node:
        return self._editor.node

    def tap(self, cell: int) -> Effects:
        game, stone = self._node.game, self._stone
        owners = game.owners()
        if cell not in owners:
            if stone is None and (goal := sound_goal(self._node)):
                self._set(goal._replace(cells=goal.cells ^ {cell}))
        elif stone is None or owners.get(stone) is not owners[cell]:
            self._stone = cell
        elif cell in self._group(stone):
            self._stone = None
        else:
            self._choose(Goal(stone, other=cell))
        return []

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, ChooseSide):
            return None
        if self._stone is not None and command.side in range(SIDES):
            self._choose(Goal(self._stone, side=command.side))
        return []

    def task(self) -> Task | None:
        return Task(self._ends, partial(self._choose_cells, self._ends)) if self._ends else None

    def _choose(self, ends: Goal) -> None:
        keep_apart = ends.owner(self._node.game) is not pupil_of(self._editor.record)
        self._stone, self._ends = None, ends._replace(keep_apart=keep_apart)

    def _choose_cells(self, ends: Goal) -> Thinking[None]:
        self._set((yield from with_region(self._node.game, ends)))
        self._ends = None

    def _set(self, goal: Goal) -> None:
        with self._editor.editing():
            self._editor.record.person = goal.pupil(self._node.game)
            set_goal(self._node, goal)

    def _group(self, stone: int) -> set[int]:
        game = self._node.game
        return next(group for group in game.groups(game.owners()[stone]) if stone in group)

    def show(self, scene: Scene) -> None:
        scene.panel = [row(done_button())]
        if self._stone is not None:
            scene.overlay.aim = None
            scene.overlay.mark(Meaning.SELECTED, *self._group(self._stone))
            scene.status, scene.detail = _("Tap another stone of that colour, or choose a side."), ""
            sides = _("Left side"), _("Right side"), _("Bottom side")
            scene.panel = [
                row(*(button(name, ChooseSide(side)) for side, name in enumerate(sides))),
                row(button(_("Cancel"), PickTool(GOAL))),
            ]
        elif self._ends:
            scene.overlay.aim = aim_of(self._ends, scene.game)
            scene.status, scene.detail, scene.state = _("Choosing the cells in play…"), "", "thinking"
        elif goal := sound_goal(self._node):
            scene.status = goal_text(goal)
            scene.detail = _("Tap empty cells to put them in or out of play.")
        else:
            scene.status = _("Tap a stone.")
            scene.detail = _("The pupil must join their own stones, or cut off the opponent's.")
