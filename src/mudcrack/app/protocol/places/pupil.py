from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.question import UNANSWERED, Answering
from mudcrack.coach.ideas import Idea


class PupilPlace(Place):
    """A kept study, as a pupil meets it."""

    id: str
    chapter: int | None = None  # None is the first that is not solved
    answering: Answering = UNANSWERED
    back: Place | None = None
    asked: str = ""  # the chapter's fingerprint, so that an answer is dropped if the question has changed


class LessonPlace(Place):
    """A step of the course."""

    chapter: str = Idea.GROUPS.value
    step: int = 0
    answering: Answering = UNANSWERED
    back: Place | None = None
