"""What every dialog is. Like a mode, it takes commands and may think; it shows elements, and a reload closes it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from mudcrack.app.modes.mode import Mode
from mudcrack.app.protocol.commands import Command, DialogName, Retry
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, paragraph
from mudcrack.language import _
from mudcrack.picture.markup import Element


class Dialog(ABC):
    name: ClassVar[DialogName]
    needs: ClassVar[tuple[str, ...]] = ()  # downloads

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

    def shown(self) -> list[Element]:
        """Its content, once what it needs has arrived."""
        downloads = self.session.engines.downloads
        for name in self.needs:
            if fault := downloads.faults.get(name):
                return [paragraph(_("This cannot be loaded: {cause}.", cause=fault)), button(_("Try again"), Retry())]
        if not all(name in downloads.texts for name in self.needs):
            return [paragraph(_("Downloading…"))]
        return self.content() if self.session.history.is_read else [paragraph(_("Loading…"))]
