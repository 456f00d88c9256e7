"""An exercise with no opponent: the pupil claims cells until they have won."""

from mudcrack.app.modes.pupil.chapter import Chapter
from mudcrack.app.modes.pupil.commands import RestartChapter
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.protocol.places.pupil import Attempt
from mudcrack.app.ui.widgets import button, row
from mudcrack.game.exercise import closing_comment, first_question, pupil_of, until_question
from mudcrack.game.position import members
from mudcrack.game.rules import Game
from mudcrack.language import _


class Alone(Chapter):
    @property
    def _game(self) -> Game:
        game, pupil = first_question(self.record).game, pupil_of(self.record)
        for move in self.attempt.path:
            game = game.with_turn(pupil).play(move)
        return game.with_turn(pupil)

    @property
    def done(self) -> bool:
        return bool(self._game.winner)

    def claim(self, cell: int) -> Effects:
        self.attempt = Attempt((*self.attempt.path, self._game.board.names[cell]))
        return [Sound("win" if self.done else "move")]

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, RestartChapter):
            return None
        self.attempt = Attempt()
        return []

    def scene(self) -> Scene:
        game, opening = self._game, until_question(self.record.root, pupil_of(self.record))
        if self.done:
            closing = closing_comment(opening[-1])
            scene = self._scene(game, None, closing and self._translate(closing), _("Solved."), "✓")
            scene.state, scene.celebrates = "over", True
        else:
            scene = self._scene(
                game, opening[-1], self._said(opening), _("Claim cells until you join all three sides.")
            )
            scene.open_cells = set(members(game.position.empty))
            taken = {game.board.cell(move) for move in self.attempt.path}
            scene.overlay.drawn = frozenset(mark for mark in scene.overlay.drawn if mark.cell not in taken)
        scene.panel.append(row(button(_("Start again"), RestartChapter()) if self.attempt.path else None))
        return scene
