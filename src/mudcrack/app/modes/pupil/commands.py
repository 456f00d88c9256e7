"""A pupil's commands."""

from mudcrack.app.protocol.commands import Command


class TurnTo(Command):
    """A position of a chapter that is read."""

    path: tuple[str, ...]


class TakeBackTry(Command):
    pass


class ShowRefutation(Command):
    pass


class RestartChapter(Command):
    pass


class PickChapter(Command):
    value: int
