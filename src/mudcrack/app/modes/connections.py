"""Show connections, for any mode: the few that are safe together, and one of them explained."""

from collections.abc import Sequence

from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import PickConnection
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import encoded, icon_button, paragraph
from mudcrack.app.ui.words import listed
from mudcrack.engine.connections.connection import Connection
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _, sentences
from mudcrack.picture.markup import element
from mudcrack.picture.overlay import Meaning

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
        if _stones_of(scene.game) != self._stones:
            return
        picked = None if self._picked is None else self._found[self._picked]
        scene.overlay.connections = [] if picked else self._found
        for stone in scene.game.owners().keys() - scene.open_cells:
            if own := [at for at, found in enumerate(self._found) if _ends_of(found) >> stone & 1]:
                scene.overlay.handles[stone] = encoded(self._next_of(own))
        words, step = _("No safe connection is known yet."), None
        if self._found:
            words = _explain(scene, picked) if picked else _("Nobody can cut these. Tap a stone to see why.")
            step = icon_button(_("Next connection"), self._next_of(range(len(self._found))), "chevron-right")
        scene.spoken = sentences(scene.spoken, _spoken(scene.game, picked)) if picked else scene.spoken
        told = element("div", list(filter(None, [paragraph(words, "small"), step])), id="connections")
        scene.panel = [*scene.panel[:1], told, *scene.panel[1:]]

    def _next_of(self, indexes: Sequence[int]) -> PickConnection:
        """Each in turn. Picking the last again shows them all."""
        if self._picked not in indexes:
            return PickConnection(indexes[0])
        return PickConnection(indexes[min(indexes.index(self._picked) + 1, len(indexes) - 1)])

    def _find(self, game: Game) -> Thinking[None]:
        from mudcrack.engine.connections.h_search import find_connections  # a first game starts sooner without them
        from mudcrack.engine.connections.selection import safe_together

        black, white = (cell_set(game.cells_of(colour)) for colour in Colour)
        blacks = yield from find_connections(game.board, black, white, _LARGEST_DRAWN)
        whites = yield from find_connections(game.board, white, black, _LARGEST_DRAWN)
        self._stones, self._found, self._picked = _stones_of(game), safe_together(blacks, whites), None


def _stones_of(game: Game) -> object:
    return game.board, *(cell_set(game.cells_of(colour)) for colour in Colour)


def _ends_of(connection: Connection) -> int:
    return connection.ends.group | connection.ends.other


def _owner(game: Game, connection: Connection) -> Colour:
    return game.owners()[next(members(connection.ends.group))]


def _explain(scene: Scene, connection: Connection) -> str:
    answers, overlay = connection.answers, scene.overlay
    overlay.mark(Meaning.STONES, *members(_ends_of(connection)), says=_("connected"))
    overlay.side = connection.ends.side
    if all(answers.get(answer) == cell for cell, answer in answers.items()):
        overlay.pairs += [(cell, answer) for cell, answer in answers.items() if cell < answer]
    else:
        overlay.answers = dict(answers)
    if _owner(scene.game, connection) is Colour.BLACK:
        return _("White cannot cut this: Black has an answer to each move.")
    return _("Black cannot cut this: White has an answer to each move.")


def _spoken(game: Game, connection: Connection) -> str:
    names = game.board.names
    answers = listed([f"{names[cell]} → {names[answer]}" for cell, answer in sorted(connection.answers.items())])
    if _owner(game, connection) is Colour.BLACK:
        return _("Black has an answer to each move by White: {answers}.", answers=answers)
    return _("White has an answer to each move by Black: {answers}.", answers=answers)
