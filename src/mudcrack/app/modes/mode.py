"""What every mode is: a command in and effects out, a scene, and the thinking that it wants."""

from abc import ABC, abstractmethod

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import Place, PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.game.record import Record
from mudcrack.game.rules import SWAP, Game
from mudcrack.game.study import Study


class Mode(ABC):
    """It is made from its place, and raises `MudcrackError` if that no longer fits what is kept."""

    def __init__(self, session: Session, back: Place | None = None) -> None:
        self.session, self.back = session, back

    def entered(self) -> None:  # noqa: B027 (most modes have nothing to note)
        """The person has come here. What that changes in storage is written now, as a constructor writes nothing."""

    @abstractmethod
    def place(self) -> Place: ...

    @abstractmethod
    def scene(self) -> Scene:
        """It changes nothing."""

    @abstractmethod
    def claim(self, cell: int) -> Effects:
        """A click on one of the scene's open cells, confirmed if the person wants that."""

    @abstractmethod
    def act(self, command: Command) -> Effects | None:
        """None leaves the command to the controller."""

    def task(self) -> Task | None:
        return None

    def progress(self) -> float | None:
        """Of long thinking, from 0 to 1."""
        return None

    def connections_wanted(self) -> Game | None:
        """The position whose connections are to be drawn. None while a move is awaited, so that they delay none."""
        return None

    def study(self) -> Study:
        """What Save game saves."""
        return Study([Record.of(self.scene().game)])

    def subject(self) -> KeptGame:
        """The kept game that is on screen, or that waits behind it."""
        return self.session.kept

    def way_back(self) -> Place:
        return self.back or PlayPlace()


def move_at(game: Game, cell: int) -> str:
    return game.board.names[cell] if game.position.empty >> cell & 1 else SWAP
