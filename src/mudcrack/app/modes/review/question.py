"""One mistake, put as a question: the person looks for a better move before it is shown."""

from dataclasses import replace

from mudcrack.app.modes.advice.reasons import show_move, show_problem, show_remedy
from mudcrack.app.modes.scene import Scene
from mudcrack.app.ui.widgets import legend, paragraph
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.verdict import is_as_good, usual_effort
from mudcrack.coach.wording import problem_of, remedy_for
from mudcrack.engine.thinking import Thinking
from mudcrack.language import _, sentences
from mudcrack.picture.markup import Element


class Question:
    def __init__(self, mistake: Mistake, shows_answer: bool) -> None:
        self.mistake, self.shows_answer = mistake, shows_answer
        self.tried = ""
        self.is_right: bool | None = None  # of the move tried, once it has been judged

    @property
    def is_judging(self) -> bool:
        return bool(self.tried) and self.is_right is None

    def try_move(self, move: str) -> None:
        self.tried, self.is_right = move, None
        if move == self.mistake.played.move:
            self.is_right = False
        elif any(choice.move == move for choice in self.mistake.better):
            self.is_right = self.shows_answer = True

    def judge(self, adviser: Adviser) -> Thinking[None]:
        mistake = self.mistake
        tried = yield from adviser.judge(mistake.game, self.tried, usual_effort())
        self.is_right = self.shows_answer = is_as_good(tried, mistake.better[0], mistake.played)
        if self.is_right:
            self.mistake = replace(mistake, better=(*mistake.better, tried))

    def show(self, scene: Scene) -> list[Element]:
        """Gives what goes under the buttons."""
        if self.shows_answer:
            entries, (remedy, *more) = show_remedy(scene, self.mistake), remedy_for(self.mistake)
            scene.state, scene.status = "over", remedy
            if self.is_right:
                scene.status, more = _("✓ Yes, {move} is better.", move=self._tried_name), [remedy, *more]
            return [paragraph(sentences(*more)), legend(entries)]
        entries, scene.status = show_problem(scene, self.mistake), problem_of(self.mistake)
        task = _("Tap a better cell.")
        if self.tried and self.tried != self.mistake.played.move:
            show_move(scene, self.tried, "selected", "?", _("tried"))
        if self.is_judging:
            scene.state, task = "thinking", _("Checking that move…")
        else:
            scene.take_moves()
            task = _("Not {move}. Try another cell.", move=self._tried_name) if self.tried else task
        scene.spoken = task
        return [paragraph(task, "task"), legend(entries)]

    @property
    def _tried_name(self) -> str:
        return self.mistake.game.board.names[self.mistake.game.cell_of(self.tried)]
