"""Waiting for what a place needs: a file, or the person's history."""

from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.protocol.commands import Command, Go, Leave, Retry
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import Place
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import Game
from mudcrack.language import _


class Fetching(Mode):
    def __init__(self, session: Session, place: Place, download: str = "") -> None:
        super().__init__(session)
        self._place, self._download = place, download

    def place(self) -> Place:
        return self._place

    def claim(self, cell: int) -> Effects:
        return []

    def act(self, command: Command) -> Effects | None:
        return None

    def task(self) -> Task | None:
        """The controller asks for none until the history has been read."""
        has_arrived = not self._download or self.session.engines.downloads.want(self._download)
        return Task(self._download, self._arrive) if has_arrived else None

    def _arrive(self) -> Thinking[Effects]:
        yield from ()
        return [Go(self._place)]

    def scene(self) -> Scene:
        status = _("Downloading…") if self._download else _("Loading…")
        scene = Scene(Game(self.session.kept.record.setup.board), status, "", "thinking")
        scene.right = [button(_("Leave"), Leave(), "quiet", icon="arrow-left")]
        if fault := self.session.engines.downloads.faults.get(self._download):
            scene.state, scene.status = "failed", _("This cannot be loaded: {cause}.", cause=fault)
            scene.notice = Notice(_("Your games are safe."), (button(_("Try again"), Retry()),))
        return scene
