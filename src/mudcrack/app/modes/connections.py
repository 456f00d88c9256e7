"""Show connections, for any mode: the few that are safe together, and one of them explained."""

from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import PickConnection
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, encoded, paragraph, row
from mudcrack.app.ui.words import listed
from mudcrack.engine.connections.connection import Connection
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _
from mudcrack.picture.markup import Element, element
from mudcrack.picture.position import Mark

_LARGEST_DRAWN = 8  # cells


class Connections:
    def __init__(self) -> None:
        self._stones: object = None  # for which they were found
        self._found: list[Connection] = []
        self._picked: int | None = None

    def task(self, game: Game | None) -> Task | None:
        if not game or _stones_of(game) == self._stones:
            return None
        return Task((self, _stones_of(game)), lambda: self._find(game))

    def pick(self, index: int) -> None:
        self._picked = index if index != self._picked and 0 <= index < len(self._found) else None

    def show(self, scene: Scene) -> None:
        if _stones_of(game := scene.game) != self._stones:
            return
        picked = None if self._picked is None else self._found[self._picked]
        shown = {index: found for index, found in enumerate(self._found) if picked in (None, found)}
        scene.overlay.connections = list(shown.values())
        scene.overlay.knobs = [(found, str(at + 1), encoded(PickConnection(at))) for at, found in shown.items()]
        chips = [self._chip(game, index) for index in range(len(self._found))]
        words = _("Nobody can cut these. Tap a number to see why.") if chips else _("No safe connection is known yet.")
        told = _explain(scene, picked) if picked else paragraph(words, "small")
        scene.panel = [*scene.panel[:1], element("div", [row(*chips), told], id="connections"), *scene.panel[1:]]

    def _find(self, game: Game) -> Thinking[None]:
        from mudcrack.engine.connections.h_search import find_connections  # a first game starts sooner without them
        from mudcrack.engine.connections.selection import safe_together

        black, white = (cell_set(game.cells_of(colour)) for colour in Colour)
        blacks = yield from find_connections(game.board, black, white, _LARGEST_DRAWN)
        whites = yield from find_connections(game.board, white, black, _LARGEST_DRAWN)
        self._stones, self._found, self._picked = _stones_of(game), safe_together(blacks, whites), None

    def _chip(self, game: Game, index: int) -> Element:
        colour, number = _owner(game, self._found[index]), index + 1
        name = _("Connection {number}, Black's", number=number)
        if colour is Colour.WHITE:
            name = _("Connection {number}, White's", number=number)
        pressed = str(index == self._picked).lower()
        return button(str(number), PickConnection(index), f"by-{colour}", aria_label=name, aria_pressed=pressed)


def _stones_of(game: Game) -> object:
    return game.board, *(cell_set(game.cells_of(colour)) for colour in Colour)


def _owner(game: Game, connection: Connection) -> Colour:
    return game.owners()[next(members(connection.ends.group))]


def _explain(scene: Scene, connection: Connection) -> Element:
    names, ends, overlay = scene.game.board.names, connection.ends, scene.overlay
    overlay.named |= set(members(connection.carrier))
    overlay.marks |= dict.fromkeys(members(ends.group | ends.other), Mark("selected", "", _("connected")))
    overlay.side = ends.side
    answers = listed(
        [f"{names[cell]}\u00a0→\u00a0{names[answer]}" for cell, answer in sorted(connection.answers.items())]
    )
    if _owner(scene.game, connection) is Colour.BLACK:
        return paragraph(_("Black has an answer to each move by White: {answers}.", answers=answers))
    return paragraph(_("White has an answer to each move by Black: {answers}.", answers=answers))
