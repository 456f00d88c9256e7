"""Play's own commands."""

from mudcrack.app.protocol.commands import Command


class Redo(Command):
    pass


class Rematch(Command):
    pass


class ShareWin(Command):
    pass


class KeepMove(Command):
    """Whatever the coach says."""


class ShowBetter(Command):
    pass


class SendLink(Command):
    """The shim has shared it."""


class GiveName(Command):
    value: str


class Resign(Command):
    sure: bool = False


class Settle(Command):
    """A dispute."""

    as_the_link_has_it: bool
