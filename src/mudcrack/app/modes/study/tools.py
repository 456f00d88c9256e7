"""What a tap on the board does when it is no move: it sets up a stone, or draws a mark."""

from abc import ABC, abstractmethod
from string import ascii_uppercase

from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import ChangeTurn, ChooseLabel, PickTool
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.protocol.commands import Command, Undo
from mudcrack.app.protocol.effects import Effects, Say
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, row, tabs, text_box, toggle
from mudcrack.app.ui.words import colour_name, to_move_text
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.rules import Colour
from mudcrack.language import _, ngettext
from mudcrack.picture.marks import LONGEST_LABEL, SHAPE_NAMES
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning

_ERASE = "erase"


class Tool(ABC):
    def __init__(self, editor: Editor, name: str) -> None:
        self._editor, self.name = editor, name

    @abstractmethod
    def tap(self, cell: int) -> Effects: ...

    @abstractmethod
    def act(self, command: Command) -> Effects | None: ...

    @abstractmethod
    def show(self, scene: Scene) -> None: ...

    def task(self) -> Task | None:
        return None


def done_button(key: str | None = None) -> Element:
    return button(_("Done"), PickTool(""), "primary", aria_keyshortcuts=key)


class Stones(Tool):
    NAMES = (*Colour, _ERASE)

    def tap(self, cell: int) -> Effects:
        game = self._editor.node.game
        owner = None if self.name in (_ERASE, game.owners().get(cell)) else Colour(self.name)
        return self._set_up({cell: owner}, game.to_move) if owner or cell in game.owners() else []

    def act(self, command: Command) -> Effects | None:
        return self._set_up({}, self._editor.node.game.to_move.other) if isinstance(command, ChangeTurn) else None

    def _set_up(self, owners: dict[int, Colour | None], to_move: Colour) -> Effects:
        if not (lost := self._editor.set_up(owners, to_move)):
            return []
        text = ngettext(
            "{count} move can no longer be played, and was deleted.",
            "{count} moves can no longer be played, and were deleted.",
            lost,
        )
        return [Say(text, (button(_("Undo"), Undo()),))]

    def show(self, scene: Scene) -> None:
        scene.status, scene.detail = (
            to_move_text(scene.game.to_move),
            _("Tap cells to set up stones, or to remove them."),
        )
        if self.name == _ERASE:
            scene.detail = _("Tap cells to empty them.")
        stones: dict[Command, str] = {PickTool(colour.value): colour_name(colour) for colour in Colour}
        scene.panel = [
            tabs(_("Set up stones"), stones | {PickTool(_ERASE): _("Erase")}, PickTool(self.name)),
            row(button(_("Change who moves"), ChangeTurn()), done_button("s")),
        ]


class Pen(Tool):
    NAMES = tuple(Shape)

    def __init__(self, editor: Editor, name: str) -> None:
        super().__init__(editor, name)
        self._shape = Shape(name)
        self._label = ""  # empty takes the next letter
        self._start: int | None = None  # of an arrow or a line

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, ChooseLabel):
            return None
        self._label = command.value[:LONGEST_LABEL]
        return []

    def tap(self, cell: int) -> Effects:
        editor, marks = self._editor, self._editor.node.marks
        if self._shape.joins_cells:
            start, self._start = self._start, cell if self._start is None else None
            if start is not None and start != cell:
                editor.draw(marks ^ {Mark(self._shape, start, target=cell)})
            return []
        there = {mark for mark in marks if mark.cell == cell and not mark.shape.joins_cells}
        is_removal = any(mark.shape is self._shape and self._label in ("", mark.text) for mark in there)
        editor.draw(marks - there if is_removal else marks - there | {Mark(self._shape, cell, self._text(marks))})
        return []

    def _text(self, marks: frozenset[Mark]) -> str:
        unused = (letter for letter in ascii_uppercase if all(mark.text != letter for mark in marks))
        return (self._label.strip() or next(unused, "?")) if self._shape is Shape.LABEL else ""

    def show(self, scene: Scene) -> None:
        scene.status = _("Tap a cell to mark it, or to remove its mark.")
        if self._shape.joins_cells:
            scene.status = (
                _("Tap the cell where it starts.") if self._start is None else _("Tap the cell where it ends.")
            )
        if self._start is not None:
            scene.overlay.mark(Meaning.SELECTED, self._start)
        scene.panel = [
            row(*(toggle(_(name), PickTool(shape.value), shape is self._shape) for shape, name in SHAPE_NAMES.items())),
            text_box(_("Label"), ChooseLabel(self._label), LONGEST_LABEL) if self._shape is Shape.LABEL else row(),
            row(done_button("d")),
        ]
