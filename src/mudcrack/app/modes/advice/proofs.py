"""A proof on the board, and in a beginner's words."""

from mudcrack.app.ui.widgets import Legend
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _
from mudcrack.picture.position import Mark, Overlay

STAR, CROSS = "★", "\u00d7"


def show_carrier(overlay: Overlay, game: Game, solution: Solution) -> Legend:
    """Shades the cells that the winner needs, and ties the pairs."""
    kind, cell = f"needed-{solution.winner}", game.board.cell
    meaning = _("needed by Black") if solution.winner is Colour.BLACK else _("needed by White")
    for name in solution.cells:
        overlay.marks[cell(name)] = Mark(kind, "", meaning)
    for a, b in solution.pairs:
        overlay.pairs.append((cell(a), cell(b)))
        for one, other in ((a, b), (b, a)):
            overlay.marks[cell(one)] = Mark(kind, "", _("paired with {cell}", cell=other))
    pairs = [("pair", "•\u2013•", _("a pair: one answers the other"))] if solution.pairs else []
    return [(kind, "", meaning), *pairs] if solution.cells else []


def show_solution(overlay: Overlay, game: Game, solution: Solution) -> Legend:
    legend = show_carrier(overlay, game, solution)
    if solution.move:
        overlay.marks[game.cell_of(solution.move)] = Mark("first", STAR, _("wins"))
        others_shaded = set(solution.cells) - {solution.move}
        legend = [("first", STAR, _("wins")), *(legend if others_shaded else [])]
    return legend


def explained(solution: Solution) -> str:
    if solution.winner is Colour.BLACK:
        return _("Black wins by force at ★.") if solution.move else _("Black wins by force, whatever White does.")
    return _("White wins by force at ★.") if solution.move else _("White wins by force, whatever Black does.")
