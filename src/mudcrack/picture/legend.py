"""What each mark on the board means."""

from mudcrack.game.rules import Game
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Overlay


def legend(game: Game, overlay: Overlay) -> list[Element]:
    """The items of a list."""
    words = dict.fromkeys(says for cells in overlay.meanings.values() for says in cells.values())
    return [element("li", says) for says in words]
