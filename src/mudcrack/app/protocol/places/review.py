from enum import StrEnum

from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.question import UNANSWERED, Answering
from mudcrack.engine.analysis.opinion import Choice
from mudcrack.game.rules import Colour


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
