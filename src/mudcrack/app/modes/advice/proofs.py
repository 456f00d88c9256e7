"""A proof on the board, and in a beginner's words."""

from mudcrack.engine.analysis.opinion import Solution
from mudcrack.game.rules import Game
from mudcrack.picture.position import Mark, Overlay

STAR = "★"
Legend = list[tuple[str, str, str]]


def show_carrier(overlay: Overlay, game: Game, solution: Solution) -> Legend:
    """Shades the cells that the winner needs, and ties the pairs."""
    colour, cell = solution.winner, game.board.cell
    meaning = f"needed by {colour.title()}"
    for name in solution.cells:
        overlay.marks[cell(name)] = Mark(f"needed-{colour}", "", meaning)
    for a, b in solution.pairs:
        overlay.pairs.append((cell(a), cell(b)))
        for one, other in ((a, b), (b, a)):
            overlay.marks[cell(one)] = Mark(f"needed-{colour}", "", f"{meaning}, paired with {other}")
    pairs = [("pair", "•\u2013•", "a pair: one answers the other")] if solution.pairs else []
    return [(f"needed-{colour}", "", meaning), *pairs] if solution.cells else []


def show_solution(overlay: Overlay, game: Game, solution: Solution) -> Legend:
    legend = show_carrier(overlay, game, solution)
    if solution.move:
        overlay.marks[game.cell_of(solution.move)] = Mark("first", STAR, "wins")
        others_shaded = set(solution.cells) - {solution.move}
        legend = [("first", STAR, "wins"), *(legend if others_shaded else [])]
    return legend


def explained(solution: Solution, whose: str = "", move: str = STAR) -> str:
    """`whose` is the winner's, as "your"; by default it is the colour's."""
    whose = whose or f"{solution.winner.title()}'s"
    if solution.move:
        return f"After {move}, {whose} group cannot be kept from any side."
    return f"{whose[0].upper()}{whose[1:]} group cannot be kept from any side."
