"""The chapters of the course, and how far the person is in each."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.protocol.commands import Go
from mudcrack.app.protocol.places.pupil import LessonPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import COURSE
from mudcrack.app.ui.widgets import entry, row
from mudcrack.course.contents import CourseChapter, read_course
from mudcrack.language import _, translated
from mudcrack.picture.markup import Element


class Course(Dialog):
    name, needs = "course", (COURSE,)

    def title(self) -> str:
        return _("The course")

    def content(self) -> list[Element]:
        entries = []
        for number, (chapter, left) in enumerate(steps_left(self.session).items(), 1):
            score = f"{chapter.steps - len(left)}/{chapter.steps}" if left else "✓"
            opening = Go(LessonPlace(chapter.id, left[0] if left else 0))
            entries.append(entry(f"{number}. {translated(chapter.title)}", "", opening, score))
        return [row(*entries, style="ladder")]


def steps_left(session: Session) -> dict[CourseChapter, list[int]]:
    practice = Practice(session.profile)
    return {
        chapter: [step for step in range(chapter.steps) if not practice.has_solved(chapter.id, step)]
        for chapter in read_course(session.engines.downloads.texts[COURSE])
    }
