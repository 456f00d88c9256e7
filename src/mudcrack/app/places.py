"""Where a person can be: a mode, and enough to bring it back as it was after a reload.

Places are stored, so a field keeps its name, and a new one has a default.
"""

from typing import NamedTuple

from mudcrack.engine.analysis.opinion import Solution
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


class Place(Tagged, tag_field="mode"):
    pass


class PlayPlace(Place):
    path: Path | None = None  # None is where play stands
    hinted: bool = False  # while looking back into a finished game


class StudyPlace(Place):
    path: Path | None = None
    line: Path | None = None  # to the end of the line in view
    tool: str = ""
    review: bool = False
    back: Place | None = None  # where Close leads, if not to the game in play
    id: str = ""  # of what is studied, if that is not the game in play
    draft: str = ""  # its SGF, for as long as it is not kept


class LessonPlace(Place):
    step: int = 0
    claimed: tuple[int, ...] = ()


class PuzzlePlace(Place):
    name: str  # a number, a date, "today" or "next"
    number: int = 0
    puzzle: str = ""  # its line of the collection, once it has been found
    moves: tuple[str, ...] = ()
    verdict: Solution | None = None
    slips: int = 0
    hinted: bool = False
    scored: bool = False
