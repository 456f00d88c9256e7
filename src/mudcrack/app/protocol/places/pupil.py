from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.question import UNANSWERED, Answering


class PupilPlace(Place):
    """A kept study, as a pupil meets it."""

    id: str
    chapter: int | None = None  # None is the first that is not solved
    answering: Answering = UNANSWERED
    back: Place | None = None
    asked: str = ""  # the chapter's fingerprint, so that an answer is dropped if the question has changed


class LessonPlace(Place):
    """A step of the course."""

    chapter: str = ""  # none, or one that is gone, means wherever the course was left
    step: int = 0
    answering: Answering = UNANSWERED
    back: Place | None = None
    visit: bool = False  # the person's place in the course stays where it is, as it does if there is a way back
