"""What every dialog is. Like a mode, it takes commands and may think; it shows elements, and a reload closes it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from mudcrack.app.commands import Command, DialogName
from mudcrack.app.effects import Effects
from mudcrack.app.modes.mode import Mode
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.picture.markup import Element


class Dialog(ABC):
    name: ClassVar[DialogName]

    def __init__(self, session: Session) -> None:
        self.session = session

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def content(self) -> list[Element]:
        """It changes nothing."""

    def act(self, command: Command, behind: Mode) -> Effects | None:
        """None passes the command on. The dialog then closes if that leads to another place."""
        return None

    def task(self) -> Task | None:
        return None
