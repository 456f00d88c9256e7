"""Study's own commands."""

from mudcrack.app.commands import Command
from mudcrack.app.places import Path


class PlayMove(Command):
    move: str


class GoToPly(Command):
    ply: int
    variation: int | None = None


class Step(Command):
    by: int


class GoInGame(Command):
    ply: int


class Promote(Command):
    pass


class DeleteLine(Command):
    pass


class Comment(Command):
    """It names its node, so that a comment cannot land on the one that is gone to next."""

    path: Path
    value: str


class PickTool(Command):
    tool: str


class ChangeTurn(Command):
    pass


class PlayOn(Command):
    """A new game from this position."""
