"""What a mode or a dialog says should happen. `Controller.perform` makes it so."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.protocol.commands import CloseDialog, Go, ShowDialog
from mudcrack.engine.thinking import Thinking
from mudcrack.game.tree import Path
from mudcrack.picture.markup import Element


class TakeUp(NamedTuple):
    """Make this the game in play, seen where the path leads or else where play stands. A study is only opened."""

    kept: KeptGame
    path: Path | None = None


class Say(NamedTuple):
    """A notice that stands until the next command."""

    text: str
    buttons: tuple[Element, ...] = ()


class Job(Protocol):
    def run(self) -> Thinking["Effects | None"]: ...

    def doing(self) -> str: ...

    def report(self) -> str:
        """Once it has run."""


class Begin(NamedTuple):
    """It goes on in the background, wherever the person goes."""

    job: Job


class Sound(NamedTuple):
    name: Literal["move", "win", "loss"]


class Deliver(NamedTuple):
    """A file for the person. The shim turns a picture into a PNG if that is the type."""

    name: str
    type: str
    text: str
    words: str = ""  # with which a picture is shared, and after which comes the link
    link: str = ""


class Print(NamedTuple):
    sheet: Element


Effect = Go | TakeUp | ShowDialog | CloseDialog | Say | Begin | Sound | Deliver | Print
Effects = Sequence[Effect]
