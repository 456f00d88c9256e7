"""A kept study, as a pupil meets it."""

from contextlib import suppress

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.pupil.mode import Chapters
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import PrintWorksheet
from mudcrack.app.protocol.commands import Command, Go, Leave, OpenStudy
from mudcrack.app.protocol.effects import Effects, Print
from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.pupil import Attempt, PupilPlace
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, row
from mudcrack.errors import MudcrackError
from mudcrack.game.link import study_link
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.picture.markup import Element, element
from mudcrack.picture.worksheet import worksheet


class Pupil(Chapters):
    def __init__(self, session: Session, place: PupilPlace) -> None:
        self._kept, self._link = session.open(place.id), ""
        super().__init__(session, self._kept.study, place.chapter, place.attempt, place.back)
        with suppress(MudcrackError):  # it is too long for one
            self._link = study_link(self._kept.study)

    def place_of(self, index: int, attempt: Attempt) -> Place:
        return PupilPlace(self._kept.id, index, attempt, self.back)

    def link(self) -> str:
        return self._link

    def subject(self) -> KeptGame:
        return self._kept

    def study(self) -> Study:
        return self._kept.study

    def after_the_last(self) -> list[Element]:
        return [button(_("Done"), Leave(), "primary")]

    def act(self, command: Command) -> Effects | None:
        match command:
            case OpenStudy() if isinstance(self.back, StudyPlace) and self.back.chapter == self.index:
                return [Go(self.back)]
            case OpenStudy():
                return [
                    Go(StudyPlace((), id=self._kept.id, chapter=self.index, back=None if self.back else self.place()))
                ]
            case PrintWorksheet():
                return [Print(worksheet(self._kept.study))]
        return super().act(command)

    def scene(self) -> Scene:
        scene = super().scene()
        tools = (
            button(_("Edit in Study"), OpenStudy(), "quiet"),
            button(_("Print worksheet"), PrintWorksheet(), "quiet"),
        )
        scene.panel += [
            element("h2", self._kept.study.title, translate="no") if self._kept.study.title else row(),
            row(*tools),
        ]
        return scene
