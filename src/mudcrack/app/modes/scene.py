"""What a mode shows."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mudcrack.app.protocol.commands import Command
from mudcrack.game.opponents import Opponent
from mudcrack.game.position import members
from mudcrack.game.rules import SWAP, Game
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Overlay

State = Literal["yours", "thinking", "over", "failed"]


class Notice(NamedTuple):
    text: str
    buttons: tuple[Element, ...] = ()
    dismiss: Command | None = None


@dataclass
class Scene:
    game: Game
    status: str  # the headline above the board
    link: str  # to what is on screen
    state: State = "yours"
    detail: str = ""  # under the headline; the two have three short lines between them
    opponent: Opponent | None = None  # whose face is beside the headline
    open_cells: set[int] = field(default_factory=set)  # those that take a click
    overlay: Overlay = field(default_factory=Overlay)
    advised: int | None = None
    topic: str = ""  # when it changes, the page scrolls to its top
    spoken: str = ""  # what a screen reader needs besides the status
    verdict: Literal["", "right", "wrong"] = ""  # once an answer has been judged
    celebrates: bool = False
    left: list[Element] = field(default_factory=list)  # buttons in the corners beside the apex
    right: list[Element] = field(default_factory=list)
    panel: list[Element] = field(default_factory=list)
    aside: list[Element] = field(default_factory=list)  # under the panel, only where a desktop has room to spare
    switches: list[Element] = field(default_factory=list)  # for the menu
    shared_link: str = ""  # for someone else, if that is not `link`
    notice: Notice | None = None
    welcomes_offers: bool = False  # nothing is under way that an offer would interrupt

    def take_moves(self) -> None:
        game = self.game
        if not game.winner:
            self.open_cells = {*members(game.position.empty), *([game.cell_of(SWAP)] if game.can_swap else [])}
