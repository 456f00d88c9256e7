"""The mode of each place. All but Play are imported when they are first entered, so a first game starts sooner."""

from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.play.mode import Play
from mudcrack.app.places import LessonPlace, Place, PlayPlace, PuzzlePlace, StudyPlace
from mudcrack.app.session import Session


def enter(session: Session, place: Place) -> Mode:
    match place:
        case PlayPlace():
            return Play(session, place)
        case StudyPlace():
            from mudcrack.app.modes.study.mode import Study

            return Study(session, place)
        case LessonPlace():
            from mudcrack.app.modes.lesson import Lesson

            return Lesson(session, place)
        case PuzzlePlace():
            from mudcrack.app.modes.puzzle import PuzzleMode

            return PuzzleMode(session, place)
    raise TypeError(f"{place} has no mode")
