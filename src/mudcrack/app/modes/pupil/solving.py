"""An exercise: a question, with the author's words and marks wherever the pupil's line meets them."""

from mudcrack.app.modes.pupil.chapter import Chapter, Translate, fits_above
from mudcrack.app.modes.pupil.judges import Alone, judge_of
from mudcrack.app.modes.question import Note, Phase, Question
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import Answering, Outcome
from mudcrack.app.protocol.commands import Command, Undo
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, paragraph
from mudcrack.game.exercise import Remark, answers, correction, defences, is_guided, remark
from mudcrack.game.record import Record
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning


class Solving(Chapter):
    def __init__(self, record: Record, state: Answering, engines: Engines, translate: Translate, note: Note) -> None:
        super().__init__(record, translate)
        self._judge = judge_of(record, engines)
        self._question = Question(self._judge, state, note, is_guided=is_guided(record))

    @property
    def answering(self) -> Answering:
        return self._question.state

    @property
    def done(self) -> bool:
        return self._question.is_solved

    def claim(self, cell: int) -> Effects:
        return self._question.claim(cell)

    def act(self, command: Command) -> Effects | None:
        return self._question.act(command)

    def task(self) -> Task | None:
        return self._question.task()

    def buttons(self) -> list[Element]:
        return self._question.buttons()

    def scene(self) -> Scene:
        question, judge = self._question, self._judge
        scene, node = question.scene(judge.prompt), judge.node_after(question.on_board)
        if self.done:
            self._show_solved(scene, node)
        elif question.phase is Phase.REFUSED:
            self._show_refused(scene)
        elif question.hint:
            scene.panel.append(paragraph(self._said(judge.script.opening), "authors"))
        else:
            self._show_asked(scene)
        stays = question.phase is Phase.JUDGING and not node
        self._draw(scene, judge.node_after(question.state.line) if stays else node)
        if isinstance(judge, Alone) and not self.done:
            taken = set(map(scene.game.cell_of, question.on_board))
            scene.overlay.drawn = frozenset(mark for mark in scene.overlay.drawn if mark.cell not in taken)
            scene.right = [button(_("Undo"), Undo() if taken else None, "quiet", icon="undo-2", aria_keyshortcuts="u")]
        elif not self.done and not is_guided(self.record):
            scene.right = [question.hint_button()]
        return scene

    def _last_turn(self) -> list[Node | None]:
        """The pupil's last move, and all that has played itself since."""
        line, asked = self.answering.line, self._question.last_asked or ()
        return [self._judge.node_after(line[: at + 1]) for at in range(len(asked), len(line))]

    def _show_asked(self, scene: Scene) -> None:
        question, prompt = self._question, self._said(self._judge.script.opening)
        if question.phase is Phase.JUDGING and self._judge.is_slow:
            return
        if isinstance(self._judge, Alone):
            self._say(scene, prompt)
        elif question.last_asked is None and question.outcome is not Outcome.RIGHT:
            attack = self._said(self._last_turn())
            self._say(scene, attack or prompt)
            scene.panel.append(paragraph(prompt if attack else "", "authors"))
        else:
            turn = self._last_turn()
            if self._is_another_defence():
                scene.status, turn = _("Right. Now another defence."), turn[-1:]
            said, latest = self._said(turn), self._said(turn[-1:])
            if latest and not fits_above(said):
                scene.panel.append(paragraph(self._said(turn[:-1]), "authors"))
                said = latest
            self._say(scene, said, keeps_headline=True)

    def _is_another_defence(self) -> bool:
        judge, line = self._judge, self.answering.line
        branch = None if judge.varies or self._question.outcome is not Outcome.RIGHT else judge.node_after(line[:-1])
        return branch is not None and line[-1] in [node.step for node in defences(branch, judge.person)[1:]]

    def _show_refused(self, scene: Scene) -> None:
        """The punishment's latest comment is above the board, and those before it are below."""
        judge, line, on_board = self._judge, self.answering.line, self._question.on_board
        comments = [self._said([judge.node_after(on_board[: at + 1])]) for at in range(len(line), len(on_board))]
        asked = [judge.node_after(line), *([judge.script.start] if judge.varies else [])]
        corrections = [self._translate(text) for node in asked if node and (text := correction(node).strip())]
        *earlier, latest = [*filter(None, comments)] or corrections[:1] or [""]
        scene.panel.append(paragraph(" ".join(earlier), "authors"))
        self._say(scene, latest, keeps_headline=True)

    def _show_solved(self, scene: Scene, node: Node | None) -> None:
        judge, line = self._judge, self.answering.line
        closing = remark(self.record.root, Remark.SOLVED)
        said = self._translate(closing) if closing else self._said([node]) or self._said(self._last_turn())
        left_at = None if node or judge.varies or isinstance(judge, Alone) else judge.node_after(line[:-1])
        if left_at and (right := answers(left_at)):
            scene.status = _("That wins too.")
            scene.overlay.mark(Meaning.GOOD, scene.game.cell_of(right[0].step), says=_("the author's move"))
        self._say(scene, said, keeps_headline=True)
