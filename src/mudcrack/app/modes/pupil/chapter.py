"""One chapter before a pupil. It shows no evaluation, and knows nothing of where the chapter comes from."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from mudcrack.app.modes.question import STEP_SECONDS
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import Answering
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import paragraph
from mudcrack.game.exercise import marked_side, shaded_cells, spoken_comment, texts
from mudcrack.game.record import Record
from mudcrack.game.tree import Node
from mudcrack.picture.marks import spoken_marks
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning

_HEADLINE, _ABOVE_THE_BOARD = 38, 115  # characters; more would push the board down on a phone
_FIRST_SENTENCE = re.compile(r"(.+?(?:[.!?](?= |$)|[。\uff01\uff1f])) ?(.*)")
_SECONDS_TO_NOTICE, _CHARACTERS_A_SECOND, _LONGEST_PAUSE = 1.0, 16, 9.0

Translate = Callable[[str], str]


def reading_seconds(text: str) -> float:
    return min(_LONGEST_PAUSE, _SECONDS_TO_NOTICE + len(text) / _CHARACTERS_A_SECOND) if text else STEP_SECONDS


class Chapter(ABC):
    """A mode passes its commands on to this, keeps `answering` in its place, and adds its own parts to the scene."""

    def __init__(self, record: Record, translate: Translate) -> None:
        self.record, self._translate = record, translate
        words = {word for text in texts(record) for word in re.findall(r"[a-z]+\d+", text.lower())}
        self._names_cells = not words.isdisjoint(map(str.lower, record.setup.board.names))

    @property
    @abstractmethod
    def answering(self) -> Answering: ...

    @property
    @abstractmethod
    def done(self) -> bool:
        """Whether it has been solved, or read to the end of a line."""

    @abstractmethod
    def scene(self) -> Scene:
        """It has no link. Its panel has any words that are too long to stand above the board."""

    @abstractmethod
    def buttons(self) -> list[Element]: ...

    @abstractmethod
    def claim(self, cell: int) -> Effects: ...

    @abstractmethod
    def act(self, command: Command) -> Effects | None: ...

    @abstractmethod
    def task(self) -> Task | None: ...

    def _said(self, nodes: Iterable[Node | None]) -> str:
        return " ".join(self._translate(text) for node in nodes if node and (text := spoken_comment(node)))

    def _draw(self, scene: Scene, node: Node | None) -> None:
        """The board is bare of names, unless the author's words use them."""
        overlay = scene.overlay
        overlay.names_empty_cells = self._names_cells
        if node:
            overlay.drawn = node.marks
            overlay.side = overlay.side if (side := marked_side(node)) is None else side
            overlay.mark(Meaning.REGION, *shaded_cells(node))
        scene.spoken = " ".join(filter(None, [scene.spoken, spoken_marks(scene.game.board.names, overlay.drawn)]))

    def _say(self, scene: Scene, text: str, *, keeps_headline: bool = False) -> None:
        """An author's words go above the board if they fit, under their own first sentence or the chapter's title."""
        if not text:
            return
        if not fits_above(text):
            scene.panel.append(paragraph(text, "authors"))
            scene.spoken = text
        elif keeps_headline and fits_above(scene.status + text):
            scene.detail = text
        elif (split := _FIRST_SENTENCE.fullmatch(text)) and len(split[1]) <= _HEADLINE:
            scene.status, scene.detail = split[1], split[2]
        elif not keeps_headline and len(text) <= 2 * _HEADLINE:
            scene.status, scene.detail = text, ""
        else:
            title = self.record.title and self._translate(self.record.title)
            leads = not keeps_headline and len(title) <= _HEADLINE and fits_above(title + text)
            scene.status, scene.detail = title if leads else "", text


def fits_above(text: str) -> bool:
    return "\n" not in text and len(text) <= _ABOVE_THE_BOARD
