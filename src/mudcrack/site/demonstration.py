"""A short game that plays itself on the first screen, to show the goal while Python loads."""

from mudcrack.board.file import open_board
from mudcrack.board.layout import playable_layout
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.frame import frame, rim_path, view_box
from mudcrack.picture.glaze import GLAZES, winning_y
from mudcrack.picture.ground import CLAY, CRACKS
from mudcrack.picture.markup import Element, as_file, element
from mudcrack.picture.shapes import outlines, polygon_path, smooth_path

SEED = "5:1"
MOVES = ("b3", "c4", "a3", "b5", "b4", "a4", "c5", "d5", "b2")


def demonstration_svg() -> str:
    """web/style/demonstration.css times it. It has no grain, as that filter would take time from Python."""
    game = Game(open_board(SEED), pie=False).play_all(MOVES)
    layout = playable_layout(game.board)
    plates = "".join(polygon_path(outlines(layout, [cell])[0]) for cell in range(len(game.board)))
    ground = [frame(layout), element("path", d=rim_path(layout), fill=CRACKS), element("path", d=plates, fill=CLAY)]

    def claim(ply: int) -> Element:
        """With all the cells of its colour so far, so that it fuses with its group as it does in play."""
        shapes = Game(game.board, pie=False).play_all(MOVES[: ply + 1]).groups(colour := list(Colour)[ply % 2])
        [group] = [group for group in shapes if game.board.cell(MOVES[ply]) in group]
        path = "".join(map(smooth_path, outlines(layout, group, to_the_rim=True)))
        return element("path", d=path, fill=GLAZES[colour], stroke=CRACKS, stroke_width=5)

    steps = element("g", [*map(claim, range(len(MOVES))), *winning_y(game, layout)], class_="steps")
    picture = element("svg", [*ground, steps], viewBox=view_box(layout), id="demonstration", stroke_linecap="round")
    return as_file(picture)
