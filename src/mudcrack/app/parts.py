"""The parts of a view that the game, a hint, the review and the lesson each fill in."""

from dataclasses import dataclass, field
from typing import TypedDict

from mudcrack.game.position import members
from mudcrack.game.rules import SWAP, Game
from mudcrack.picture.position import Mark
from mudcrack.picture.svg import Element


class Button(TypedDict):
    label: str
    command: dict[str, object] | None  # what the page sends back; None shows the button disabled


class Notice(TypedDict):
    text: str
    buttons: list[Button]


class Slider(TypedDict):
    value: int
    max: int
    text: str


class Panel(TypedDict, total=False):
    title: str
    text: str
    legend: list[tuple[str, str, str]]  # a mark's kind, its sign, and its meaning
    chart: Element
    slider: Slider
    choices: list[Button]
    buttons: list[Button]


@dataclass
class Scene:
    game: Game
    status: str
    takes_moves: bool = False
    marks: dict[int, Mark] = field(default_factory=dict)
    notes: dict[int, str] = field(default_factory=dict)  # the marks, for a screen reader
    panel: Panel | None = None

    def moves_by_cell(self) -> dict[int, str]:
        """The move that a click on each cell would make."""
        game = self.game
        if not self.takes_moves:
            return {}
        moves = {cell: game.board.names[cell] for cell in members(game.position.empty)}
        return moves | {game.board.cell(game.moves[0]): SWAP} if game.can_swap else moves

    def mark(self, cell: int, kind: str, sign: str, note: str) -> None:
        self.marks[cell], self.notes[cell] = Mark(kind, sign), note


def button(label: str, do: str, *, enabled: bool = True, **arguments: object) -> Button:
    return {"label": label, "command": {"do": do, **arguments} if enabled else None}
