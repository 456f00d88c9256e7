"""The coach's look at a move before it is made, and its warning if that is a serious mistake."""

from mudcrack.app.modes.advice.reasons import show_problem, show_remedy
from mudcrack.app.modes.play.commands import KeepMove, ShowBetter
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Undo
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, callout, row
from mudcrack.coach.mistakes import Mistake, find_mistake, punished
from mudcrack.coach.verdict import Severity
from mudcrack.coach.wording import problem_of, remedy_for
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import Game
from mudcrack.language import _


class Coaching:
    def __init__(self, game: Game, move: str) -> None:
        self.game, self.move = game, move
        self.warning: Mistake | None = None
        self.shows_better = False

    def look(self, engines: Engines) -> Thinking[None]:
        """Where there is no reason, the punishment is the explanation."""
        adviser = engines.adviser(self.game.board)
        found = yield from find_mistake(adviser, self.game, self.move)
        if found and found.severity is Severity.SERIOUS:
            self.warning = found if found.fault else (yield from punished(adviser, found))

    def show(self, scene: Scene) -> None:
        if not (mistake := self.warning):
            scene.game, scene.state = self.game.play(self.move), "thinking"
            scene.status, scene.detail = _("The coach is looking at your move…"), ""
            return
        scene.take_moves()
        scene.status, scene.detail = _("Wait: that is a mistake."), problem_of(mistake)
        ways = row(
            button(_("Take it back"), Undo(), "primary"),
            None if self.shows_better else button(_("Show the answer"), ShowBetter()),
            button(_("Play on"), KeepMove()),
        )
        if self.shows_better:
            show_remedy(scene, mistake)
            scene.spoken, scene.panel = remedy_for(mistake, by_names=True), [callout(remedy_for(mistake), "good"), ways]
            return
        scene.panel = [ways]
        if mistake.fault:
            show_problem(scene, mistake)
        else:
            scene.overlay.line = (self.move, *mistake.follows)
