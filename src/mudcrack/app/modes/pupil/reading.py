"""A chapter that is read: the pupil steps through the author's lines."""

from mudcrack.app.modes.mode import move_at
from mudcrack.app.modes.pupil.chapter import Chapter
from mudcrack.app.modes.pupil.commands import TurnTo
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.protocol.places.pupil import Attempt
from mudcrack.app.ui.widgets import button, row
from mudcrack.game.rules import RESIGN
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.worksheet import move_label, state_text

_VARIATIONS_LISTED = 12


class Reading(Chapter):
    @property
    def _node(self) -> Node:
        return self.record.root.follow(self.attempt.path)

    @property
    def done(self) -> bool:
        return not self._node.variations

    def claim(self, cell: int) -> Effects:
        self.attempt = Attempt((*self._node.path(), move_at(self._node.game, cell)))
        return [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, TurnTo):
            return None
        self.attempt = Attempt(command.path)
        return []

    def scene(self) -> Scene:
        node, game = self._node, self._node.game
        scene = self._scene(game, node, self._said([node]), state_text(game))
        scene.open_cells = {
            game.cell_of(after.move) for after in node.variations if after.move and after.move != RESIGN
        }
        scene.state = "yours" if scene.open_cells else "over"
        main, *others = [*node.variations[:_VARIATIONS_LISTED]] or [node]
        back = TurnTo(tuple(node.parent.path())) if node.parent else None
        forward = TurnTo(tuple(main.path())) if node.variations else None
        steps = [
            button(_("Back"), back, aria_keyshortcuts="ArrowLeft"),
            button(_("Forward"), forward, "primary" if forward else None, aria_keyshortcuts="ArrowRight"),
            *(button(_("Or {move}", move=move_label(other)), TurnTo(tuple(other.path()))) for other in others),
        ]
        scene.panel.append(row(*steps) if back or forward else row())
        return scene
