"""Study's own commands. One that is typed names what it is about, so that it cannot land on what is gone to next."""

from typing import Literal

from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.places import Path
from mudcrack.game.record import Exercise
from mudcrack.game.rules import Colour


class PlayMove(Command):
    move: str


class GoToPly(Command):
    ply: int
    variation: int | None = None


class Step(Command):
    by: int


class RedoEdit(Command):
    pass


class Promote(Command):
    pass


class DeleteLine(Command):
    pass


class Comment(Command):
    path: Path
    value: str


class Correct(Command):
    """What a pupil is told of a wrong move that has no comment."""

    path: Path
    value: str


class AcceptAnswer(Command):
    value: bool


class PlayOn(Command):
    """A new game from this position."""


class PrintWorksheet(Command):
    pass


class Preview(Command):
    pass


class ShareStudy(Command):
    pass


# Tools


class PickTool(Command):
    tool: str


class ChangeTurn(Command):
    pass


class ChooseLabel(Command):
    value: str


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


class AddChapter(Command):
    start: Literal["position", "board", "new"]


class MoveChapter(Command):
    by: int


class DeleteChapter(Command):
    pass


class SetExercise(Command):
    value: Exercise | Literal[""]


class SetPupil(Command):
    value: Colour | Literal[""]
