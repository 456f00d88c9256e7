"""An exercise: the pupil finds each move, and the author replies. The solver judges any other move."""

from mudcrack.app.modes.mode import move_at
from mudcrack.app.modes.pupil.chapter import Chapter
from mudcrack.app.modes.pupil.commands import RestartChapter, ShowRefutation, TakeBackTry
from mudcrack.app.modes.question import ShowAnswer
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command, Undo
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.protocol.places.pupil import Attempt
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, row
from mudcrack.coach.exercises import result_of
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.exercise import after_answers, answers, correction, pupil_of, until_question
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Exercise
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Node
from mudcrack.language import _, sentences
from mudcrack.picture.position import Mark as Shading
from mudcrack.picture.worksheet import move_label, state_text

SOLVER_SECONDS, SOLVER_LEAST = 4, 300  # a slow device still tries this many moves
_RIGHT, _WRONG = "✓", "✗"


class Solving(Chapter):
    @property
    def _nodes(self) -> list[Node]:
        """The last right move and what followed it."""
        return after_answers(self.record, self.attempt.path)

    @property
    def _question(self) -> Node:
        return self._nodes[-1]

    @property
    def _tried_and_won(self) -> bool:
        result = self.attempt.result
        return result is not None and result.winner is pupil_of(self.record)

    @property
    def _is_judging(self) -> bool:
        return bool(self.attempt.tried) and not self.attempt.judged and not self._engines.fault

    @property
    def done(self) -> bool:
        question = self._question
        return self._tried_and_won or bool(question.game.winner or (self.attempt.path and not answers(question)))

    def claim(self, cell: int) -> Effects:
        """After a wrong move, that cell takes it back and any other is the next try."""
        question, before = self._question, self.attempt
        move, self.attempt = move_at(question.game, cell), _taken_back(before)
        if move == before.tried:
            return []
        if any(answer.move == move for answer in answers(question)):
            self.attempt = self.attempt._replace(path=(*before.path, move), shows_answer=False)
            return [Sound("win" if self.done else "move")]
        self.attempt = self.attempt._replace(tried=move)
        if winner := question.game.play(move).winner:
            return self._judge(Solution(winner, None, ()))
        return [Sound("move"), *([] if self.record.exercise is Exercise.WIN else self._judge(None))]

    def act(self, command: Command) -> Effects | None:
        match command:
            case TakeBackTry() | Undo():
                self.attempt = self.attempt if self.done else _taken_back(self.attempt)
            case ShowRefutation():
                self.attempt = self.attempt._replace(shows_refutation=True)
            case ShowAnswer():
                self.attempt = _taken_back(self.attempt)._replace(shows_answer=True, helped=True)
            case RestartChapter():
                self.attempt = Attempt()
            case _:
                return None
        return []

    def task(self) -> Task | None:
        if self._is_judging and self._engines.prepare(Opponent.GINNY):
            return Task((self, self.attempt), self._solve)
        return None

    def _solve(self) -> Thinking[Effects]:
        engines, after = self._engines, self._question.game.play(self.attempt.tried)
        solver = Solver(after.board, engines.network(Opponent.GINNY))
        return self._judge((yield from result_of(after, solver, engines.budget(SOLVER_SECONDS, SOLVER_LEAST))))

    def _judge(self, result: Solution | None) -> Effects:
        self.attempt = self.attempt._replace(judged=True, result=result)
        if self._tried_and_won:
            return [Sound("win")]
        self.attempt = self.attempt._replace(slips=self.attempt.slips + 1)
        return []

    def scene(self) -> Scene:
        question, attempt = self._question, self.attempt
        if self.done:
            scene = self._solved_scene()
            scene.game = scene.game.with_turn(pupil_of(self.record))  # the ring is round the pupil's stone
            scene.state, scene.celebrates = "over", True
            scene.panel.append(
                row(button(_("Start again"), RestartChapter()) if attempt.path or attempt.tried else None)
            )
            return scene
        if self._is_judging:
            scene = self._scene(question.game.play(attempt.tried), None, "", _("Checking that move…"))
            scene.state = "thinking"
            scene.panel.append(row())
            return scene
        scene = self._wrong_scene() if attempt.tried else self._question_scene()
        scene.open_cells = set(map(question.game.cell_of, question.game.legal_moves()))
        can_refute = attempt.result and attempt.result.move and not attempt.shows_refutation
        stuck = (attempt.slips or attempt.tried) and answers(question) and not attempt.shows_answer
        scene.panel.append(
            row(
                button(_("Try again"), TakeBackTry(), "primary") if attempt.tried else None,
                button(_("Show why"), ShowRefutation()) if can_refute else None,
                button(_("Show the answer"), ShowAnswer()) if stuck else None,
            )
        )
        return scene

    def _question_scene(self) -> Scene:
        nodes, attempt, game = self._nodes, self.attempt, self._question.game
        if attempt.path:
            scene = self._scene(game, nodes[-1], self._said(nodes), _("Right. Find the next move."), _RIGHT)
        else:
            scene = self._scene(game, nodes[-1], self._said(nodes), self._task_text(game.to_move))
        if attempt.shows_answer and (right := answers(nodes[-1])):
            scene.advised = cell = game.cell_of(str(right[0].move))
            scene.overlay.marks[cell] = Shading("first", "★", _("the answer"))
            scene.overlay.drawn = frozenset(
                mark for mark in scene.overlay.drawn if mark.cell != cell or mark.shape.joins_cells
            )
        return scene

    def _task_text(self, pupil: Colour) -> str:
        if self.record.exercise is not Exercise.WIN:
            return state_text(self._question.game)
        return _("Black to move and win.") if pupil is Colour.BLACK else _("White to move and win.")

    def _solved_scene(self) -> Scene:
        nodes, tried = self._nodes, self.attempt.tried
        if not tried:
            return self._scene(nodes[-1].game, nodes[-1], self._said(nodes), _("Solved."), _RIGHT)
        after, right = nodes[-1].game.play(tried), answers(nodes[-1])
        if not right:
            return self._scene(after, None, "", _("That wins."), _RIGHT)
        plain = _("That wins too. The author chose {move}.", move=move_label(right[0]))
        return self._scene(after, None, sentences(plain, self._said(right[:1])).strip(), plain, _RIGHT)

    def _wrong_scene(self) -> Scene:
        question, attempt, pupil = self._question, self.attempt, pupil_of(self.record)
        after, result = question.game.play(attempt.tried), attempt.result
        if result and result.move and attempt.shows_refutation:
            return self._refutation_scene(result, result.move)
        plain = _("That move loses.") if result else _("That is not the move.")
        named = question.follow([attempt.tried])
        nodes = [] if named is question else until_question(named, pupil)
        said = self._said(nodes) or (correction(question) and self._translate(correction(question)))
        scene = self._scene(nodes[-1].game if nodes else after, nodes[-1] if nodes else question, said, plain, _WRONG)
        scene.game = scene.game.with_turn(pupil)
        if (cell := after.cell_of(attempt.tried)) not in {mark.cell for mark in scene.overlay.drawn}:
            scene.overlay.drawn |= {Mark(Shape.CROSS, cell)}
        return scene

    def _refutation_scene(self, result: Solution, reply: str) -> Scene:
        game = self._question.game.play(self.attempt.tried).play(reply)
        if game.winner:
            plain = state_text(game)
        elif result.winner is Colour.BLACK:
            plain = _("Black replies at the dot, and then wins within the shaded cells.")
        else:
            plain = _("White replies at the dot, and then wins within the shaded cells.")
        scene, cell = self._scene(game, None, "", plain, _WRONG), game.board.cell
        if not game.winner:
            needed = {cell(name) for name in result.cells} - game.owners().keys()
            scene.overlay.marks = dict.fromkeys(needed, Shading(f"needed-{result.winner}", "", _("needed for the win")))
            scene.overlay.pairs = [(cell(a), cell(b)) for a, b in result.pairs]
        return scene


def _taken_back(attempt: Attempt) -> Attempt:
    return attempt._replace(tried="", judged=False, result=None, shows_refutation=False)
