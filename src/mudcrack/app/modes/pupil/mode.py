"""A study before a pupil, a chapter at a time. The course is played through this, as a teacher's study is."""

from abc import abstractmethod

from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.pupil.chapter import Chapter, Translate
from mudcrack.app.modes.pupil.reading import Reading
from mudcrack.app.modes.pupil.solving import Solving
from mudcrack.app.modes.question import Event
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import UNANSWERED, Answering
from mudcrack.app.protocol.commands import Command, Go, Leave, OpenStudy
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import Place, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import Step, button, callout, entry, field, heading, listing, pips, row
from mudcrack.board.layout import playable_layout
from mudcrack.game.exercise import Remark, remark
from mudcrack.game.record import Record
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.picture.markup import Element, element

_MOST_SHOWN = 30  # chapters, in the bar and the list


class PickChapter(Command):
    value: int


class Chapters(Mode):
    plays_examples = True  # a chapter that is read plays itself

    def __init__(
        self,
        session: Session,
        study: Study,
        index: int,
        answering: Answering,
        back: Place | None,
        translate: Translate = str,
    ) -> None:
        """`translate` is given each of the author's texts as it is shown."""
        super().__init__(session, back)
        self.chapters, self.index = study.chapters, max(0, min(index, len(study.chapters) - 1))
        self._translate, record = translate, self.chapters[self.index]
        playable_layout(record.setup.board)
        self.chapter: Chapter = (
            Solving(record, answering, session.engines, translate, self.note)
            if record.exercise
            else Reading(record, answering.line, translate, self.note, is_example=self.plays_examples)
        )

    @abstractmethod
    def place_of(self, index: int, answering: Answering) -> Place: ...

    @abstractmethod
    def link(self) -> str: ...

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def is_solved(self, index: int) -> bool: ...

    @abstractmethod
    def after_the_last(self) -> list[Element]:
        """The buttons that take the place of Next."""

    def aside(self) -> Element | None:
        """Beside the title."""
        return None

    def note(self, event: Event) -> None:
        if event == "solved":
            self.finished()

    def finished(self) -> None:
        """The pupil has solved the chapter, or read it to its end. It may be said more than once."""

    def place(self) -> Place:
        return self.place_of(self.index, self.chapter.answering)

    def claim(self, cell: int) -> Effects:
        return self.chapter.claim(cell)

    def act(self, command: Command) -> Effects | None:
        match command:
            case PickChapter(index):
                if self.chapter.done:  # one that is a single position was done as soon as it was seen
                    self.note("solved")
                return [Go(self.place_of(index, UNANSWERED))]
            case OpenStudy():
                return [Go(StudyPlace(back=self.place(), draft=write_sgf(Record.of(self.scene().game))))]
        return self.chapter.act(command)

    def task(self) -> Task | None:
        return self.chapter.task()

    def scene(self) -> Scene:
        scene, done = self.chapter.scene(), self.chapter.done
        scene.link, scene.left = self.link(), [button(_("Leave"), Leave(), "quiet", icon="x")]
        lesson = remark(self.chapters[self.index].root, Remark.REMEMBER) if done else ""
        scene.panel = [
            self._pips(),
            *scene.panel,
            callout(self._translate(lesson), "accent", "lightbulb") if lesson else row(),
            row(*(self._onward() if done else []), *self.chapter.buttons()),
            heading(self.title(), self.aside(), translate="no"),
            self._contents(),
        ]
        scene.aside = self._listing()
        return scene

    def _onward(self) -> list[Element]:
        if self.index + 1 == len(self.chapters):
            return self.after_the_last()
        return [button(_("Next"), PickChapter(self.index + 1), "primary", icon="arrow-right", aria_keyshortcuts="n")]

    def _pips(self) -> Element:
        if not 1 < (count := len(self.chapters)) <= _MOST_SHOWN:
            return row()
        steps: list[Step] = ["done" if self.is_solved(index) else "" for index in range(count)]
        steps[self.index] = "done" if self.chapter.done else "current"
        return pips(steps, _("Step {number} of {count}", number=self.index + 1, count=count))

    def _listing(self) -> list[Element]:
        if not 1 < len(self.chapters) <= _MOST_SHOWN:
            return []
        entries = (
            entry(self._name(at), "", PickChapter(at), done=self.is_solved(at), current=at == self.index)
            for at in range(len(self.chapters))
        )
        return [listing(*entries)]

    def _name(self, index: int) -> str:
        title = self.chapters[index].title
        return f"{index + 1}/{len(self.chapters)} {title and self._translate(title)}"

    def _contents(self) -> Element:
        if len(self.chapters) == 1:
            return row()
        options = [
            element("option", self._name(index) + " ✓" * self.is_solved(index), value=index)
            for index in range(len(self.chapters))
        ]
        style = "instead-of-aside" if len(options) <= _MOST_SHOWN else None
        return field("select", PickChapter(self.index), options, id="contents", class_=style, aria_label=_("Chapters"))
