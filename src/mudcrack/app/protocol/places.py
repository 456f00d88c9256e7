"""Where a person can be: a mode, and enough to bring it back as it was after a reload.

Places are stored, so a field keeps its name, and a new one has a default.
"""

from enum import StrEnum
from typing import Literal

from mudcrack.app.protocol.answering import UNANSWERED, Answering
from mudcrack.coach.ideas import Idea
from mudcrack.engine.analysis.opinion import Choice
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Path
from mudcrack.typed import Tagged


class Place(Tagged, tag_field="mode"):
    pass


class PlayPlace(Place):
    path: Path | None = None  # None is where play stands
    hinted: bool = False  # while looking back into a finished game
    back: Place | None = None  # the puzzle or the exercise from which this game was begun
    disputed: str = ""  # a friend's link that disagrees with the game
    coached: str = ""  # a move that waits for the coach's word


Section = Literal["analysis", "edit", "chapters", "share"]


class StudyPlace(Place):
    path: Path | None = None  # None for where a game stands, or where a kept study's chapter begins
    line: Path | None = None  # to the end of the line in view
    tool: str = ""
    back: Place | None = None  # where Close leads, if not to the game in play
    id: str = ""  # of what is studied, if that is not the game in play
    draft: str = ""  # its SGF, for as long as it is not kept
    chapter: int = 0
    is_new: bool = False  # a blank study, whatever game is in play
    section: Section | None = None  # of the panel; None for the one that suits the chapter
    homework: str = ""  # the id of the study that takes a game's exercises
    viewpoint: Colour | None = None  # whose chances are given, if the person has chosen
    shows_map: bool = False
    defence: tuple[Colour, Answering] | None = None  # while this colour is played against the position's proof


class Trial(StrEnum):
    """What is asked of the person at a mistake."""

    BETTER_MOVE = "better-move"
    PLAY_ON = "play-on"
    GOAL = "goal"


class ReviewPlace(Place):
    id: str
    colour: Colour | None = None  # whose moves, if not those that are usually reviewed
    moment: int = 0  # of the story; beyond its last is the summary
    trial: Trial = Trial.BETTER_MOVE
    answering: Answering = UNANSWERED
    first_stones: tuple[Choice, ...] = ()  # the one part of a review that a reload could not find again
    back: Place | None = None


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


class PuzzlePlace(Place):
    name: str  # a number, a date, the id of one of the person's own, "today", "next" or "due"
    number: int = 0
    theme: Idea | None = None  # to which the next one keeps
    grade: int | None = None
    puzzle: str = ""  # its line of the collection, once it has been found
    day: int = 0  # on which it was opened
    round: int = 0  # how many attempts at it came before on that day
    answering: Answering = UNANSWERED
    shows_connections: bool = False
