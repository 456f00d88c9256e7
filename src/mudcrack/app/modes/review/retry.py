"""One mistake on screen: the problem, what happens, the answer, and a second try."""

from mudcrack.app.modes.advice.reasons import show_problem, show_remedy
from mudcrack.app.modes.judges import GoalJudge
from mudcrack.app.modes.question import Judge, Phase, Question, ShowAnswer
from mudcrack.app.modes.review.commands import BeginTrial, ShowWhatHappens
from mudcrack.app.modes.review.judges import BetterMoveJudge, PlayOnJudge
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import UNANSWERED, Answering, Help, Outcome
from mudcrack.app.protocol.commands import AskHint, Command, Undo
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import Trial
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, callout, paragraph, row
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.wording import cost_of, problem_of, remedy_for
from mudcrack.game.opponents import Opponent
from mudcrack.game.rules import SWAP, Colour
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning


class Retry:
    def __init__(
        self, mistake: Mistake, engines: Engines, opponent: Opponent, trial: Trial, answering: Answering
    ) -> None:
        self.mistake, self._engines, self._opponent = mistake, engines, opponent
        self._goal = mistake.fault.goal if mistake.fault else None
        self._begin(trial, answering)

    def _begin(self, trial: Trial, answering: Answering = UNANSWERED) -> None:
        judge: Judge = BetterMoveJudge(self.mistake, self._engines)
        if trial is Trial.PLAY_ON:
            judge = PlayOnJudge(self.mistake, self._engines, self._opponent)
        elif trial is Trial.GOAL and self._goal:
            judge = GoalJudge(self.mistake.game, self._goal)
        elif trial is Trial.GOAL:
            trial, answering = Trial.BETTER_MOVE, UNANSWERED
        self.trial, self.question = trial, Question(judge, answering)

    @property
    def is_explained(self) -> bool:
        """Whether the answer or the punishment is on screen."""
        state = self.question.state
        return state.ended or state.help is Help.ANSWER or state.tried == self.mistake.played.move

    def act(self, command: Command) -> Effects | None:
        state, seeks_a_move = self.question.state, self.trial is Trial.BETTER_MOVE
        match command:
            case ShowWhatHappens():
                self._begin(Trial.BETTER_MOVE)
                return self.question.claim(self.mistake.game.cell_of(self.mistake.played.move))
            case BeginTrial(Trial.PLAY_ON) if seeks_a_move and state.ended:
                self._begin(Trial.PLAY_ON, Answering(state.line, ruling=state.ruling))
            case BeginTrial(trial):
                if trial is not self.trial:
                    self._begin(trial)
            case AskHint() if seeks_a_move:
                return self.question.act(ShowAnswer())
            case _:
                return self.question.act(command)
        return []

    def scene(self, title: str, onward: Command) -> Scene:
        """It has no link. `onward` leads to the next moment."""
        if self.trial is not Trial.BETTER_MOVE:
            return self._played_out(onward)
        question = self.question
        scene, state = question.scene(title), question.state
        scene.detail, scene.celebrates = problem_of(self.mistake), False
        if state.ended or state.help is Help.ANSWER:
            self._show_answer(scene, onward)
        elif state.tried == self.mistake.played.move:
            scene.status = title
            self._show_what_happens(scene, onward)
        else:
            self._show_search(scene, onward)
        return scene

    def _show_search(self, scene: Scene, onward: Command) -> None:
        question, task = self.question, _("Tap a better cell.")
        first = _what_happens(None if self.mistake.fault else "primary")
        if question.phase is Phase.REFUSED:
            task, first = _("Try another cell."), button(_("Take it back"), Undo(), "primary", icon="undo-2")
        if question.outcome is Outcome.WRONG:
            scene.status, scene.detail = _("That is no better."), _("The numbered moves show what follows.")
            self._number_moves(scene)
        else:
            show_problem(scene, self.mistake)
        scene.spoken = task
        scene.panel = [_task(task, onward), row(first, _show_answer_button())]

    def _show_what_happens(self, scene: Scene, onward: Command) -> None:
        mistake, is_over = self.mistake, not self.question.is_punishing
        scene.overlay.meanings.clear()
        show_problem(scene, mistake)
        self._number_moves(scene)
        scene.spoken = cost_of(mistake) if is_over else ""
        scene.panel = [
            _task(scene.spoken or _("This is what happens…"), onward),
            row(self._try_again("primary"), _show_answer_button()),
            row(self._goal_button()),
        ]

    def _show_answer(self, scene: Scene, onward: Command) -> None:
        mistake, found = self.mistake, self.question.state.line
        show_remedy(scene, mistake)
        if found:
            scene.status = _("Yes, that is better.")
            if found[0] != mistake.better[0].move:
                scene.overlay.mark(Meaning.GOOD, mistake.game.cell_of(found[0]))
        can_go_on = found and not scene.game.winner
        again = button(_("Play on"), BeginTrial(Trial.PLAY_ON), icon="swords") if can_go_on else self._try_again(None)
        scene.spoken = remedy_for(mistake, by_names=True)
        scene.panel = [
            callout(remedy_for(mistake), "good"),
            row(None if scene.game.winner else again, next_button(onward, "primary")),
            row(_what_happens(None), self._goal_button()),
        ]

    def _played_out(self, onward: Command) -> Scene:
        question, judge = self.question, self.question.judge
        is_black = judge.person is Colour.BLACK
        prompt = _("Play on, as Black.") if is_black else _("Play on, as White.")
        scene = question.scene(judge.prompt if isinstance(judge, GoalJudge) else prompt)
        if self.trial is Trial.PLAY_ON and not question.hint:
            self._speak_of_the_game(scene)
        if question.phase is Phase.REFUSED:
            self._number_moves(scene)
        can_undo = question.state.tried or (question.last_asked is not None and not question.is_solved)
        scene.left = [button(_("Undo"), Undo() if can_undo else None, "quiet", icon="undo-2", aria_keyshortcuts="u")]
        scene.right = [question.hint_button()]
        style = "primary" if question.phase is Phase.ENDED else None
        scene.panel = [
            row(*question.buttons()),
            row(button(_("See the mistake"), BeginTrial(Trial.BETTER_MOVE)), next_button(onward, style)),
        ]
        return scene

    def _speak_of_the_game(self, scene: Scene) -> None:
        question, name = self.question, self._opponent.called
        scene.opponent = self._opponent
        scene.detail = _("This is practice against {name}, and does not count.", name=name)
        if self.mistake.better[0].result < 0 and len(question.state.line) <= 2:
            scene.detail = _("{name} can win with perfect play. Make it hard.", name=name)
        if question.phase is Phase.ENDED:
            scene.celebrates = is_won = scene.game.winner is question.judge.person
            scene.status = _("You won.") if is_won else _("{name} won.", name=name)
            scene.verdict = "right" if is_won else ""
        elif question.outcome is Outcome.WRONG:
            scene.status = _("That is a mistake too.") if question.state.line else _("That is no better.")
        elif question.outcome is Outcome.RIGHT:
            scene.status = _("Yes, that is better. Play on.")

    def _number_moves(self, scene: Scene) -> None:
        """Those of the punishment, so that it can still be read once it has been played."""
        state = self.question.state
        moves = self.question.on_board[len(state.line) + 1 :]
        scene.overlay.numbers = {
            scene.game.board.cell(move): number for number, move in enumerate(moves, 1) if move != SWAP
        }

    def _try_again(self, style: str | None) -> Element:
        return button(_("Try again"), BeginTrial(Trial.PLAY_ON), style, icon="rotate-ccw")

    def _goal_button(self) -> Element | None:
        if not self._goal:
            return None
        label = _("Cut it yourself") if self._goal.keep_apart else _("Defend it yourself")
        return button(label, BeginTrial(Trial.GOAL), icon="target")


def _task(text: str, onward: Command) -> Element:
    return row(paragraph(text, "task"), next_button(onward, "quiet"), style="heading")


def _what_happens(style: str | None) -> Element:
    return button(_("What happens"), ShowWhatHappens(), style, icon="play")


def _show_answer_button() -> Element:
    return button(_("Show the answer"), ShowAnswer())


def next_button(onward: Command, style: str | None) -> Element:
    return button(_("Next"), onward, style, icon="arrow-right", aria_keyshortcuts="ArrowRight")
