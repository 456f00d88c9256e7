"""The commands that belong to no one mode or dialog. Those have theirs beside them.

A button carries its command as JSON, and `Page.command` parses what comes back. `web/view.d.ts` is generated from
these types, so the commands that the shim makes itself are checked too.
"""

from typing import Literal

from mudcrack.app.protocol.places import Place
from mudcrack.app.terms import Control
from mudcrack.game.opponents import Opponent
from mudcrack.typed import Tagged

DialogName = Literal["games", "opponents", "options", "files", "course", "puzzles", "progress", "today"]


class Command(Tagged, tag_field="do"):
    pass


class Claim(Command):
    """It says what the person saw, so that a click on what has since changed does nothing."""

    cell: str
    tapped: bool = False  # with a finger or a mouse, which can slip
    owner: str | None = None
    position: str = ""


class Undo(Command):
    pass


class AskHint(Command):
    pass


# Going somewhere


class Go(Command):
    """Also the effect of the same meaning."""

    place: Place


class OpenStudy(Command):
    """Of what is on screen."""


class OpenReview(Command):
    """Of the game on screen, or behind it."""


class Leave(Command):
    """Back to where this mode was entered from."""


class GoPlay(Command):
    """To the game in play. From there, to the choice of an opponent."""


class GoLearn(Command):
    """To where the course was left."""


class GoFriend(Command):
    """To a game with a friend that is under way, or else to a new one."""


class ShowDialog(Command):
    name: DialogName


class CloseDialog(Command):
    """Also the effect of the same meaning."""


# Starting and finding games


class NewGame(Command):
    pass


class ChangeTerms(Command):
    control: Control
    value: bool | int | str


class Challenge(Command):
    opponent: Opponent


class PlayBoardOfTheDay(Command):
    day: int  # as an ordinal
    opponent: Opponent | None = None  # None for whoever is next


class Invite(Command):
    pass


class Reopen(Command):
    id: str


class DeleteGame(Command):
    id: str


class Undelete(Command):
    id: str


class OpenTyped(Command):
    text: str


class OpenLink(Command):
    link: str


class OpenFile(Command):
    name: str
    base64: str


class Export(Command):
    what: Literal["game", "board", "picture", "png", "all"]


class PrintBoard(Command):
    pass


class PickConnection(Command):
    """One of those that are drawn, to be explained. A second time puts it away."""

    index: int


# Preferences and notices


class Prefer(Command):
    name: str
    value: bool | int | str


class Dismiss(Command):
    """The answer to the last command."""


class Decline(Command):
    """An offer. One that is not about this game is declined for longer."""

    what: Literal["", "lesson", "today", "coach", "backup"] = ""


# What the shim says of its own accord


class News(Command):
    """It leaves a message to the person standing."""


class Network(News):
    workers: int
    fault: str = ""


class Fetched(News):
    name: str
    text: str
    fault: str


class Retry(News):
    afresh: bool = False  # for the shim: if Python has failed, it starts with a new game


class Translated(News):
    catalogue: str  # as JSON; empty for English
    fault: str = ""  # why it is not the one that is wanted


class Stored(News):
    """By other tabs, in order."""

    changes: list[tuple[str, str | None]]


class Refused(News):
    """All the keys whose values the browser now will not take."""

    keys: list[str]


class Readable(News):
    """Whether all that the browser holds has been read."""

    whole: bool


class Cleared(News):
    """Another site of the same origin has emptied local storage."""


class Persistence(News):
    granted: bool


class Visibility(News):
    visible: bool


class Focus(News):
    pass
