"""What is stored of a question, within the place of whichever mode asks it."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from mudcrack.engine.analysis.opinion import Solution
from mudcrack.game.tree import Path


class Outcome(StrEnum):
    RIGHT = "right"
    PLAYED = "played"  # it stands, with no praise: a defence that is tried against a proof
    BETTER = "better"  # than what was played in the game, but not the best; it is taken back
    WRONG = "wrong"

    @property
    def stands(self) -> bool:
        return self in (Outcome.RIGHT, Outcome.PLAYED)


class Help(IntEnum):
    NONE = 0
    HINT = 1
    ANSWER = 2


@dataclass(frozen=True)
class Ruling:
    """A judge's word on one move."""

    outcome: Outcome
    punishment: Path = ()  # of a move that does not stand, from the reply on
    ends: bool = False  # the move stands, and nothing more is asked
    proof: Solution | None = None  # of the position after the move and its punishment


@dataclass(frozen=True)
class Answering:
    """How far a person is with one question."""

    line: Path = ()  # the moves that stand, and the replies to them
    tried: str = ""  # a move that is being judged, or that has been refused
    ruling: Ruling | None = None  # on that move, or else on the last that stands
    shown: int = 0  # steps of the punishment that are on the board
    ended: bool = False
    help: Help = Help.NONE  # that is on screen
    slips: int = 0
    met: tuple[Path, ...] = ()  # the latest lines that ended in a reply, over all tries


UNANSWERED = Answering()
