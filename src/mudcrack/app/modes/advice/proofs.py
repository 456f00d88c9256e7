"""A proof on the board, and in a beginner's words."""

from mudcrack.engine.analysis.opinion import Solution
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _
from mudcrack.picture.overlay import Meaning, Overlay


def show_carrier(overlay: Overlay, game: Game, solution: Solution) -> None:
    """Shades the cells that the winner needs, and ties the pairs."""
    says = _("needed by Black") if solution.winner is Colour.BLACK else _("needed by White")
    overlay.mark(Meaning.REGION, *map(game.board.cell, solution.cells), says=says)
    overlay.pairs += [(game.board.cell(a), game.board.cell(b)) for a, b in solution.pairs]


def explained(solution: Solution) -> str:
    if solution.winner is Colour.BLACK:
        return _("Black wins by force at ★.") if solution.move else _("Black wins by force, whatever White does.")
    return _("White wins by force at ★.") if solution.move else _("White wins by force, whatever Black does.")
