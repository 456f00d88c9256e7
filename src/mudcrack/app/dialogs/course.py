"""The course as a path, and how far along it the person is."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.doors.new_game import course_game
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.pupil.course_path import PlayClosingGame, lessons_of, path_entries
from mudcrack.app.protocol.commands import CloseDialog, Command, Go, ShowDialog
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import LessonPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import COURSE
from mudcrack.app.ui.widgets import button, disclosure, entry, listing, meter, paragraph
from mudcrack.language import _
from mudcrack.picture.markup import Element


class RestartCourse(Command):
    pass


class Course(Dialog):
    name, needs = "course", (COURSE,)

    def title(self) -> str:
        return _("The course")

    def content(self) -> list[Element]:
        lessons = lessons_of(self.session)
        done, count = lessons.steps_done(), len(lessons.steps)
        said = _("Steps done: {done} of {count}", done=done, count=count)
        again = disclosure(
            _("Start the course again"),
            paragraph(_("This clears the ticks of every step. Your games and your rating stay.")),
            button(_("Start again"), RestartCourse(), icon="rotate-ccw"),
        )
        path = [paragraph(said, "small"), meter(done, count, said), listing(*path_entries(self.session))]
        return [*path, again] if done else path

    def act(self, command: Command, behind: Mode) -> Effects | None:
        match command:
            case PlayClosingGame(game):
                return [*course_game(self.session, game.opponent, game.size), CloseDialog()]
            case RestartCourse():
                lessons_of(self.session).start_again()
                return [Go(LessonPlace()), CloseDialog()]
        return None


def course_entry(session: Session) -> Element:
    """The way to this dialog from another, which needs the course too."""
    lessons = lessons_of(session)
    done, count = lessons.steps_done(), len(lessons.steps)
    return entry(
        _("The course"), "", ShowDialog("course"), f"{done}/{count}", icon="graduation-cap", done=done == count
    )
