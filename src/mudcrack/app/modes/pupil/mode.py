"""A study before a pupil, a chapter at a time. The course is played through this, as a teacher's study is."""

from abc import abstractmethod

from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.pupil.chapter import Translate
from mudcrack.app.modes.pupil.commands import PickChapter
from mudcrack.app.modes.pupil.kinds import open_chapter
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command, Go, Leave, OpenStudy
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.pupil import Attempt
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, field, row
from mudcrack.engine.thinking import Thinking
from mudcrack.game.record import Record
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.picture.markup import Element, element


class Chapters(Mode):
    def __init__(
        self,
        session: Session,
        study: Study,
        index: int,
        attempt: Attempt,
        back: Place | None,
        translate: Translate = str,
    ) -> None:
        """`translate` is given each of the author's texts as it is shown."""
        super().__init__(session, back)
        self.chapters, self.index = study.chapters, max(0, min(index, len(study.chapters) - 1))
        self.chapter = open_chapter(self.chapters[self.index], attempt, session.engines, translate)
        self._translate = translate

    @abstractmethod
    def place_of(self, index: int, attempt: Attempt) -> Place: ...

    @abstractmethod
    def link(self) -> str: ...

    def finished(self) -> Effects:
        """The pupil has just solved the chapter, or read it to its end."""
        return []

    def is_solved(self, index: int) -> bool:
        return False

    def after_the_last(self) -> list[Element]:
        """The buttons that take the place of Next."""
        return []

    def place(self) -> Place:
        return self.place_of(self.index, self.chapter.attempt)

    def claim(self, cell: int) -> Effects:
        return self._with_finish(self.chapter.done, self.chapter.claim(cell))

    def act(self, command: Command) -> Effects | None:
        match command:
            case PickChapter(index):
                return [Go(self.place_of(index, Attempt()))]
            case OpenStudy():
                return [Go(StudyPlace(back=self.place(), draft=write_sgf(Record.of(self.scene().game))))]
        was_done, effects = self.chapter.done, self.chapter.act(command)
        return None if effects is None else self._with_finish(was_done, effects)

    def task(self) -> Task | None:
        if not (task := self.chapter.task()):
            return None

        def judge() -> Thinking[Effects]:
            return self._with_finish(False, (yield from task.begin()) or [])

        return task._replace(begin=judge)

    def _with_finish(self, was_done: bool, effects: Effects) -> Effects:
        return [*effects, *self.finished()] if self.chapter.done and not was_done else effects

    def scene(self) -> Scene:
        scene, following = self.chapter.scene(), self.index + 1
        scene.link, scene.right = self.link(), [button(_("Leave"), Leave(), "quiet")]
        if self.chapter.done:
            onward = button(_("Next"), PickChapter(following), "primary", aria_keyshortcuts="n")
            text, buttons = scene.panel
            assert isinstance(buttons.children, list)
            scene.panel = [
                text,
                row(*([onward] if following < len(self.chapters) else self.after_the_last()), *buttons.children),
            ]
        if len(self.chapters) > 1 or self.chapters[0].title:
            scene.panel.append(self._contents())
        return scene

    def _contents(self) -> Element:
        options = []
        for index, chapter in enumerate(self.chapters):
            title = self._translate(chapter.title) if chapter.title else ""
            name = f"{index + 1}/{len(self.chapters)} {title}{' ✓' if self.is_solved(index) else ''}"
            options.append(element("option", name, value=index))
        return field("select", PickChapter(self.index), options, id="contents", aria_label=_("Chapters"))
