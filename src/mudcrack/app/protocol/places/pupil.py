from typing import NamedTuple

from mudcrack.app.protocol.places import Path, Place
from mudcrack.coach.ideas import Idea
from mudcrack.engine.analysis.opinion import Solution


class Attempt(NamedTuple):
    """How far a pupil is in one chapter of a study."""

    path: Path = ()  # the moves read, or the right moves found
    tried: str = ""  # a move that is not among the author's answers
    judged: bool = False
    result: Solution | None = None  # after that move, if it is proven
    shows_refutation: bool = False
    shows_answer: bool = False
    slips: int = 0
    helped: bool = False  # the answer has been shown


_FRESH = Attempt()


class PupilPlace(Place):
    """A kept study, as a pupil meets it."""

    id: str
    chapter: int = 0
    attempt: Attempt = _FRESH
    back: Place | None = None


class LessonPlace(Place):
    """A step of the course."""

    chapter: str = Idea.GROUPS.value
    step: int = 0
    attempt: Attempt = _FRESH
    back: Place | None = None
