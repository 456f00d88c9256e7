"""A kept study, as a pupil meets it."""

from contextlib import suppress

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.pupil.marking import Markbook
from mudcrack.app.modes.pupil.mode import Chapters, PickChapter
from mudcrack.app.modes.question import Event
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import PrintWorksheet
from mudcrack.app.protocol.answering import UNANSWERED, Answering
from mudcrack.app.protocol.commands import Command, Go, Leave, OpenStudy
from mudcrack.app.protocol.effects import Effects, Print
from mudcrack.app.protocol.places import Place, PupilPlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, row, share_button
from mudcrack.errors import MudcrackError
from mudcrack.game.exercise import fingerprint
from mudcrack.game.link import study_link
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.worksheet import worksheet


class Pupil(Chapters):
    plays_examples = False

    def __init__(self, session: Session, place: PupilPlace) -> None:
        self._kept, self._link = session.open(place.id), ""
        self._markbook = Markbook(session.profile, self._kept)
        self._is_preview = isinstance(place.back, StudyPlace)
        study = self._kept.study
        index = self._markbook.first_unsolved() if place.chapter is None else place.chapter
        index = max(0, min(index, len(study.chapters) - 1))
        self._asked = fingerprint(study.chapters[index])
        answering = place.answering if place.asked in ("", self._asked) else UNANSWERED
        super().__init__(session, study, index, answering, place.back)
        with suppress(MudcrackError):  # it is too long for one
            self._link = study_link(self._kept.sgf())

    def place_of(self, index: int, answering: Answering) -> Place:
        return PupilPlace(self._kept.id, index, answering, self.back, self._asked)

    def link(self) -> str:
        return self._link

    def subject(self) -> KeptGame:
        return self._kept

    def study(self) -> Study:
        return self._kept.study

    def title(self) -> str:
        return self._kept.study.name

    def aside(self) -> Element | None:
        if self._is_preview or not (report := self._markbook.report()):
            return None
        return share_button(_("Send my results"), "", report, "quiet", icon="send", text_matters=True)

    def is_solved(self, index: int) -> bool:
        return not self._is_preview and self._markbook.work(index).solved

    def note(self, event: Event) -> None:
        if not self._is_preview:
            self._markbook.note(self.index, event)

    def after_the_last(self) -> list[Element]:
        left = self._markbook.first_unsolved()
        if self._is_preview or self.is_solved(left) or left == self.index:
            return [button(_("Done"), Leave(), "primary")]
        return [button(_("Next"), PickChapter(left), "primary", icon="arrow-right", aria_keyshortcuts="n")]

    def act(self, command: Command) -> Effects | None:
        match command:
            case OpenStudy() if isinstance(self.back, StudyPlace) and self.back.chapter == self.index:
                return [Go(self.back)]
            case OpenStudy():
                self.note("help")  # the editor shows the answer
                back = None if self.back else self.place()
                return [Go(StudyPlace(id=self._kept.id, chapter=self.index, back=back))]
            case PrintWorksheet():
                return [Print(worksheet(self._kept.study))]
        return super().act(command)

    def scene(self) -> Scene:
        scene = super().scene()
        editing = button(_("Edit in Study"), OpenStudy(), "quiet", icon="pencil")
        scene.panel.append(row(editing, button(_("Print worksheet"), PrintWorksheet(), "quiet", icon="printer")))
        return scene
