"""One chapter before a pupil. It shows no evaluation, and knows nothing of where the chapter comes from."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places.pupil import Attempt
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import paragraph
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.tree import Node
from mudcrack.language import sentences
from mudcrack.picture.marks import spoken_marks

_LONGEST_STATUS = 125  # characters; more would push the board down on a phone

Translate = Callable[[str], str]


class Chapter(ABC):
    """A mode passes its commands on to this, keeps `attempt` in its place, and adds its own parts to the scene."""

    def __init__(self, record: Record, attempt: Attempt, engines: Engines, translate: Translate) -> None:
        self.record, self.attempt = record, attempt
        self._engines, self._translate = engines, translate

    @property
    @abstractmethod
    def done(self) -> bool:
        """Whether it has been solved, or read to the end of a line."""

    @abstractmethod
    def scene(self) -> Scene:
        """It has no link. Its panel is always the author's long text and then a row of buttons."""

    @abstractmethod
    def claim(self, cell: int) -> Effects: ...

    def act(self, command: Command) -> Effects | None:
        return None

    def task(self) -> Task | None:
        return None

    def _said(self, nodes: Iterable[Node]) -> str:
        return " ".join(self._translate(node.comment) for node in nodes if node.comment)

    def _scene(self, game: Game, drawn_on: Node | None, said: str, plain: str, sign: str = "") -> Scene:
        """The author's words take the place of the plain ones, if they fit above the board."""
        fits = 0 < len(said) <= _LONGEST_STATUS and "\n" not in said
        scene = Scene(game, sentences(sign, said if fits else plain).strip(), "")
        scene.panel = [paragraph("" if fits else said, "authors")]
        scene.overlay.names_empty_cells = True
        if drawn_on:
            scene.overlay.drawn = drawn_on.marks
        scene.spoken = " ".join(
            filter(None, ["" if fits else said, spoken_marks(game.board.names, scene.overlay.drawn)])
        )
        return scene
