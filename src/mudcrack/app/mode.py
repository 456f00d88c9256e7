"""What every mode is: commands in, a scene out, and thinking wanted."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from mudcrack.app.keeping.storage import Fields
from mudcrack.app.scheduler import Task
from mudcrack.app.session import Session
from mudcrack.game.position import members
from mudcrack.game.record import Record
from mudcrack.game.rules import SWAP, Game
from mudcrack.picture.markup import Element
from mudcrack.picture.position import Overlay

State = Literal["yours", "thinking", "over", "failed"]


class Notice(NamedTuple):
    text: str
    buttons: tuple[Element, ...] = ()
    dismiss: str = ""  # the command that does; empty if it cannot be dismissed


@dataclass
class Scene:
    game: Game
    status: str
    link: str  # to what is on screen
    state: State = "yours"
    open_cells: set[int] = field(default_factory=set)  # those that take a click
    overlay: Overlay = field(default_factory=Overlay)
    advised: int | None = None
    spoken: str = ""  # what a screen reader needs besides the status
    celebrates: bool = False
    left: list[Element] = field(default_factory=list)  # buttons in the corners beside the apex
    right: list[Element] = field(default_factory=list)
    panel: list[Element] = field(default_factory=list)
    notice: Notice | None = None

    def take_moves(self) -> None:
        game = self.game
        if not game.winner:
            self.open_cells = {*members(game.position.empty), *([game.cell_of(SWAP)] if game.can_swap else [])}


class Mode(ABC):
    """A command such as `{"do": "step-by", "plies": 1}` calls the method `on_step_by(plies=1)`, if there is one."""

    name: ClassVar[str]

    def __init__(self, session: Session, place: Fields) -> None:
        """`place` is from `Session.go`, or what `place()` gave before a reload."""
        self.session = session

    @abstractmethod
    def place(self) -> Fields:
        """Where the person is, as JSON."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def claim(self, cell: int, tapped: bool) -> None:
        """A click on one of the scene's open cells."""

    def task(self) -> Task | None:
        return None

    def progress(self) -> float | None:
        """Of long thinking, from 0 to 1."""
        return None

    def record(self) -> Record:
        """What Save game saves."""
        return Record.of(self.scene().game)


def move_at(game: Game, cell: int) -> str:
    return game.board.names[cell] if game.position.empty >> cell & 1 else SWAP
