"""Study's own commands. One that is typed names what it is about, so that it cannot land on what is gone to next."""

from typing import Literal

from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.places import Section
from mudcrack.game.record import Exercise
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Path


class PlayMove(Command):
    move: str


class GoToPly(Command):
    ply: int
    variation: int | None = None


class Step(Command):
    by: int


class ShowSection(Command):
    section: Section


class RedoEdit(Command):
    pass


class Promote(Command):
    pass


class DeleteLine(Command):
    pass


class Comment(Command):
    path: Path
    value: str


class PlayOn(Command):
    """A new game from this position."""


class PrintWorksheet(Command):
    pass


class Preview(Command):
    pass


class ShareStudy(Command):
    pass


# Analysis


class ShowMap(Command):
    value: bool


class TakeViewpoint(Command):
    colour: Colour


class PlayProof(Command):
    pass


class ShowCarrier(Command):
    value: bool


class LeaveProof(Command):
    keeps_line: bool = False


# Tools


class PickTool(Command):
    tool: str


class ChangeTurn(Command):
    pass


class ChooseLabel(Command):
    value: str


class ChooseSide(Command):
    """As the other end of a goal."""

    side: int


# Chapters


class MakeStudy(Command):
    """Of a copy of a game."""


class NameStudy(Command):
    value: str


class NameChapter(Command):
    index: int
    value: str


class OpenChapter(Command):
    value: int
    section: Section | None = None


class AddChapter(Command):
    start: Literal["position", "board", "new"]


class MoveChapter(Command):
    by: int


class DeleteChapter(Command):
    pass


# Exercises


class MakeExercise(Command):
    """Of the position on screen."""


class ChooseHomework(Command):
    """The study that takes a game's exercises: its id, or nothing for a new one."""

    value: str


class BeginHere(Command):
    pass


class SetExercise(Command):
    value: Exercise | Literal["", "goal"]


class AcceptAnswer(Command):
    value: bool


class RejectAnswer(Command):
    """Another move than the one on screen."""

    path: Path


class Correct(Command):
    """What a pupil is told of a wrong move that has no comment."""

    path: Path
    value: str


class SetPupil(Command):
    value: Colour | Literal[""]
