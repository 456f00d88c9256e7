"""A chapter that is read: the author's main line plays itself, or the pupil steps through any line."""

from mudcrack.app.modes.mode import move_at
from mudcrack.app.modes.pupil.chapter import Chapter, Translate, reading_seconds
from mudcrack.app.modes.question import Note
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import Answering
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, icon_button
from mudcrack.engine.thinking import Thinking
from mudcrack.game.exercise import sound_goal
from mudcrack.game.position import members
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN
from mudcrack.game.tree import Node, Path
from mudcrack.language import _
from mudcrack.picture.goals import aim_of
from mudcrack.picture.markup import Element
from mudcrack.picture.worksheet import move_label, state_text

_VARIATIONS_LISTED = 12
_SILENT_STEP_SECONDS = 1.1


class TurnTo(Command):
    path: Path
    plays: bool = False  # on from there


class Reading(Chapter):
    def __init__(self, record: Record, path: Path, translate: Translate, note: Note, *, is_example: bool) -> None:
        """An example plays itself from the start, and each of its sentences stays until the next."""
        super().__init__(record, translate)
        self._node, self._note = record.root.follow(path), note
        self._is_example = self._plays = is_example

    @property
    def answering(self) -> Answering:
        return Answering(tuple(self._node.path()))

    @property
    def done(self) -> bool:
        return not self._node.variations

    def claim(self, cell: int) -> Effects:
        """In an example, a tap anywhere hurries it on."""
        following = self._node.follow([move_at(self._node.game, cell)])
        return self._turn_to(self._node.variations[0] if following is self._node else following)

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, TurnTo):
            return None
        self._plays = command.plays
        return self._turn_to(self.record.root.follow(command.path))

    def task(self) -> Task | None:
        if self.done or not self._plays:
            return None
        return Task(self._node, self._go_on, max(_SILENT_STEP_SECONDS, reading_seconds(self._node.comment)))

    def _go_on(self) -> Thinking[Effects]:
        yield from ()
        return self._turn_to(self._node.variations[0])

    def _turn_to(self, node: Node) -> Effects:
        is_next_move, self._node = node.is_move and node.parent is self._node, node
        if self.done:
            self._note("solved")
        return [Sound("move")] if is_next_move else []

    def scene(self) -> Scene:
        node, game = self._node, self._node.game
        scene = Scene(game, state_text(game), "", "over" if self.done else "yours")
        spoken = [each for each in node.line() if each.comment][-1:] if self._is_example else [node]
        self._say(scene, self._said(spoken))
        scene.open_cells = {
            game.cell_of(after.move) for after in node.variations if after.move and after.move != RESIGN
        }
        if self._is_example and not self.done:
            scene.open_cells |= set(members(game.position.empty))
        self._draw(scene, node)
        if goal := sound_goal(node):
            scene.overlay.aim = aim_of(goal, game)
        return scene

    def buttons(self) -> list[Element]:
        node = self._node
        if not (node.parent or node.variations):
            return []
        main, *others = node.variations[:_VARIATIONS_LISTED] or [node]
        here, plays = tuple(node.path()), self._plays and not self.done
        before = TurnTo(here[:-1]) if node.parent else None
        back = icon_button(_("Back"), before, "chevron-left", aria_keyshortcuts="ArrowLeft")
        if self.done:
            return [back, icon_button(_("Start again"), TurnTo((), self._is_example), "rotate-ccw")]
        return [
            button(_("Forward"), TurnTo(tuple(main.path()), plays), "primary", aria_keyshortcuts="ArrowRight"),
            back,
            icon_button(_("Pause") if plays else _("Play on"), TurnTo(here, not plays), "pause" if plays else "play"),
            *(button(_("Or {move}", move=move_label(other)), TurnTo(tuple(other.path()))) for other in others),
        ]
