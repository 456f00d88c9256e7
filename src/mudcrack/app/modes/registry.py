"""The mode of each place. All but Play are imported when they are first entered, so a first game starts sooner."""

from mudcrack.app.modes.fetching import Fetching
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.play.mode import Play
from mudcrack.app.protocol.places import LessonPlace, Place, PlayPlace, PupilPlace, PuzzlePlace, ReviewPlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import COURSE, PUZZLES


def enter(session: Session, place: Place) -> Mode:
    downloads = session.engines.downloads
    match place:
        case PlayPlace() if not session.kept.record.invitation:
            return Play(session, place)
        case PlayPlace(disputed=""):
            from mudcrack.app.modes.play.friend import FriendPlay

            return FriendPlay(session, place)
        case PlayPlace():
            from mudcrack.app.modes.play.dispute import Dispute

            return Dispute(session, place)
        case ReviewPlace() | LessonPlace() | PuzzlePlace() if not session.history.is_read:
            return Fetching(session, place)
        case StudyPlace():
            from mudcrack.app.modes.study.mode import StudyMode

            return StudyMode(session, place)
        case ReviewPlace():
            from mudcrack.app.modes.review.mode import ReviewMode

            return ReviewMode(session, place)
        case PupilPlace():
            from mudcrack.app.modes.pupil.homework import Pupil

            return Pupil(session, place)
        case LessonPlace():
            from mudcrack.app.modes.pupil.lesson import Lesson

            return Lesson(session, place) if downloads.want(COURSE) else Fetching(session, place, COURSE)
        case PuzzlePlace():
            from mudcrack.app.modes.puzzle.mode import PuzzleMode

            return PuzzleMode(session, place) if downloads.want(PUZZLES) else Fetching(session, place, PUZZLES)
    raise TypeError(f"{place} has no mode")
