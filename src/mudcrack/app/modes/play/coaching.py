"""The coach's look at a move before it is made, and its warning if that is a serious mistake."""

from mudcrack.app.modes.advice.reasons import show_problem, show_remedy
from mudcrack.app.modes.play.commands import KeepMove, ShowBetter
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Undo
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, legend, paragraph, row
from mudcrack.coach.mistakes import Mistake, find_mistake
from mudcrack.coach.verdict import Severity
from mudcrack.coach.wording import problem_of, remedy_for
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import Game
from mudcrack.language import _, sentences


class Coaching:
    def __init__(self, game: Game, move: str) -> None:
        self.game, self.move = game, move
        self.warning: Mistake | None = None
        self.shows_better = False

    def look(self, engines: Engines) -> Thinking[None]:
        found = yield from find_mistake(engines.adviser(self.game.board), self.game, self.move)
        if found and found.severity is Severity.SERIOUS:
            self.warning = found

    def show(self, scene: Scene) -> None:
        if not (mistake := self.warning):
            scene.game, scene.state = self.game.play(self.move), "thinking"
            scene.status = _("The coach is looking at your move…")
            return
        scene.take_moves()
        if self.shows_better:
            entries, (scene.status, *more) = show_remedy(scene, mistake), remedy_for(mistake)
        else:
            entries, scene.status, more = show_problem(scene, mistake), problem_of(mistake), []
        ways = row(
            button(_("Take it back"), Undo(), "primary"),
            None if self.shows_better else button(_("Show the answer"), ShowBetter()),
            button(_("Play on"), KeepMove()),
        )
        scene.panel = [ways, paragraph(sentences(*more)), legend(entries)]
