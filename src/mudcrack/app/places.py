"""Where a person can be: a mode, and enough to bring it back as it was after a reload.

Places are stored, so a field keeps its name, and a new one has a default.
"""

from typing import NamedTuple

from mudcrack.coach.ideas import Idea
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.game.rules import Colour
from mudcrack.typed import Tagged

Path = tuple[str, ...]  # the steps from a record's root to a node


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


class Place(Tagged, tag_field="mode"):
    pass


class PlayPlace(Place):
    path: Path | None = None  # None is where play stands
    hinted: bool = False  # while looking back into a finished game
    back: Place | None = None  # the puzzle or the exercise from which this game was begun
    disputed: str = ""  # a friend's link that disagrees with the game
    coached: str = ""  # a move that waits for the coach's word


class StudyPlace(Place):
    path: Path | None = None
    line: Path | None = None  # to the end of the line in view
    tool: str = ""
    back: Place | None = None  # where Close leads, if not to the game in play
    id: str = ""  # of what is studied, if that is not the game in play
    draft: str = ""  # its SGF, for as long as it is not kept
    chapter: int = 0


class ReviewPlace(Place):
    id: str
    colour: Colour | None = None  # whose moves, if not those that are usually reviewed
    moment: int = 0
    shows_answer: bool = False
    back: Place | None = None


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


class PuzzlePlace(Place):
    name: str  # a number, a date, the id of one of the person's own, "today", "next" or "due"
    number: int = 0
    theme: Idea | None = None  # to which the next one keeps
    grade: int | None = None
    puzzle: str = ""  # its line of the collection, once it has been found
    day: int = 0  # on which it was opened
    moves: tuple[str, ...] = ()
    verdict: Solution | None = None
    shows_refutation: bool = False
    shows_connections: bool = False
