"""What a tap on the board does when it is no move: it sets up a stone, or draws a mark."""

from string import ascii_uppercase

from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import ChangeTurn, ChooseLabel, PickTool
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.ui.widgets import button, row, text_box, toggle
from mudcrack.app.ui.words import colour_name, to_move_text
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.rules import Colour
from mudcrack.language import _, sentences
from mudcrack.picture.marks import LONGEST_LABEL, SHAPE_NAMES
from mudcrack.picture.position import Mark as Shading

_ERASE = "erase"


class Stones:
    NAMES = (*Colour, _ERASE)

    def __init__(self, name: str) -> None:
        self.name = name

    def tap(self, editor: Editor, cell: int) -> None:
        game = editor.node.game
        owner = None if self.name in (_ERASE, game.owners().get(cell)) else Colour(self.name)
        if owner or cell in game.owners():
            editor.set_up({cell: owner}, game.to_move)

    def show(self, scene: Scene) -> None:
        task = (
            _("Tap cells to empty them.")
            if self.name == _ERASE
            else _("Tap cells to set up stones, or to remove them.")
        )
        scene.status = sentences(task, to_move_text(scene.game.to_move))
        labels = {**{colour.value: colour_name(colour) for colour in Colour}, _ERASE: _("Erase")}
        scene.panel = [
            row(*(toggle(label, PickTool(name), name == self.name) for name, label in labels.items())),
            row(
                button(_("Change who moves"), ChangeTurn()),
                button(_("Done"), PickTool(""), "primary", aria_keyshortcuts="s"),
            ),
        ]


class Pen:
    NAMES = tuple(Shape)

    def __init__(self, name: str) -> None:
        self.name, self._shape = name, Shape(name)
        self.label = ""  # empty takes the next letter
        self._start: int | None = None  # of an arrow or a line

    def tap(self, editor: Editor, cell: int) -> None:
        marks = editor.node.marks
        if self._shape.joins_cells:
            start, self._start = self._start, cell if self._start is None else None
            if start is not None and start != cell:
                editor.draw(marks ^ {Mark(self._shape, start, target=cell)})
            return
        there = {mark for mark in marks if mark.cell == cell and not mark.shape.joins_cells}
        is_removal = any(mark.shape is self._shape and self.label in ("", mark.text) for mark in there)
        editor.draw(marks - there if is_removal else marks - there | {Mark(self._shape, cell, self._text(marks))})

    def _text(self, marks: frozenset[Mark]) -> str:
        unused = (letter for letter in ascii_uppercase if all(mark.text != letter for mark in marks))
        return (self.label.strip() or next(unused, "?")) if self._shape is Shape.LABEL else ""

    def show(self, scene: Scene) -> None:
        scene.status = _("Tap a cell to mark it, or to remove its mark.")
        if self._shape.joins_cells:
            scene.status = (
                _("Tap the cell where it starts.") if self._start is None else _("Tap the cell where it ends.")
            )
        if self._start is not None:
            scene.overlay.marks[self._start] = Shading("selected", "", _("selected"))
        scene.panel = [
            row(*(toggle(_(name), PickTool(shape.value), shape is self._shape) for shape, name in SHAPE_NAMES.items())),
            text_box(_("Label"), ChooseLabel(self.label), LONGEST_LABEL) if self._shape is Shape.LABEL else row(),
            row(button(_("Done"), PickTool(""), "primary", aria_keyshortcuts="d")),
        ]


def tool_named(name: str) -> Stones | Pen | None:
    return Stones(name) if name in Stones.NAMES else Pen(name) if name in Pen.NAMES else None
