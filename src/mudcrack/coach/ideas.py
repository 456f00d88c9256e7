"""The ideas of the game and the kinds of mistake: one vocabulary for reviews, hints, puzzles and the course.

The values are ids that commands print and that storage holds, so they never change.
"""

from enum import StrEnum
from typing import Self

from mudcrack.language import N_


class Idea(StrEnum):
    called: str  # pass it to `_` to show it
    advice: str  # the first step of a hint, which names no cell

    def __new__(cls, value: str, called: str = "", advice: str = "") -> Self:
        row = str.__new__(cls, value)
        row._value_, row.called, row.advice = value, called, advice
        return row

    GROUPS = "groups", N_("Groups and sides"), N_("You can join all three sides now.")
    BRIDGE = "bridge", N_("The bridge"), N_("Make a bridge: two stones that both touch the same two empty cells.")
    INTRUSION = "intrusion", N_("Answering an intrusion"), N_("One of your connections is under attack. Mend it.")
    EDGE = "edge", N_("Reaching a side"), N_("You can make sure of a side.")
    DISTANT_BLOCK = "distant-block", N_("Blocking at a distance"), N_("Block your opponent, but from a distance.")
    CUT = "cut", N_("Cutting"), N_("Your opponent is about to connect. Cut the way.")
    DOUBLE_THREAT = "double-threat", N_("Double threats"), N_("One move makes two threats at once.")
    LADDER = "ladder", N_("Ladders"), N_("Start a ladder: a row of threats along a side.")
    MUST_PLAY = "must-play", N_("Where a defence must lie"), N_("Your opponent threatens to win. Get in the way.")
    CENTRE = "centre", N_("The centre"), N_("Early on, the centre is worth most.")
    OPENING = "opening", N_("The pie rule"), N_("The first cell can be taken over.")


class Reason(StrEnum):
    """Why a move was a mistake."""

    called: str  # pass it to `_` to show it
    idea: Idea  # what to learn, so as not to make it again

    def __new__(cls, value: str, called: str = "", idea: Idea = Idea.GROUPS) -> Self:
        row = str.__new__(cls, value)
        row._value_, row.called, row.idea = value, called, idea
        return row

    UNANSWERED = "unanswered-intrusion", N_("An intrusion left unanswered"), Idea.INTRUSION
    OUTSIDE_MUST_PLAY = "outside-must-play", N_("A threat ignored"), Idea.MUST_PLAY
    MISSED_WIN = "missed-win", N_("A forced win missed"), Idea.DOUBLE_THREAT
    ALREADY_SAFE = "already-safe", N_("A move spent on what was safe"), Idea.BRIDGE
    DEAD_CELL = "dead-cell", N_("A useless cell"), Idea.GROUPS
    CLOSE_BLOCK = "close-block", N_("A block too close"), Idea.DISTANT_BLOCK
    DOUBLE_THREAT = "double-threat", N_("A double threat allowed"), Idea.DOUBLE_THREAT
    OPENING = "opening", N_("The pie rule misjudged"), Idea.OPENING
    SHORT_STEP = "short-step", N_("A step too short"), Idea.BRIDGE
    LEFT_OPEN = "left-open", N_("A connection left open"), Idea.EDGE
    MISSED_CUT = "missed-cut", N_("A cut missed"), Idea.CUT
    FAILED_LADDER = "failed-ladder", N_("A ladder that leads nowhere"), Idea.LADDER
    RIM = "rim", N_("Too far from the centre"), Idea.CENTRE
