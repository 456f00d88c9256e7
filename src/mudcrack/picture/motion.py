"""What moves on the page's board. The style sheet times it all, and at rest the picture is already complete."""

from collections.abc import Sequence

from mudcrack.board.layout import Layout, walls_of
from mudcrack.game.rules import SWAP, Game
from mudcrack.picture.glaze import GLAZES, winning_outline
from mudcrack.picture.markup import Element, element
from mudcrack.picture.shapes import (
    ROUNDED,
    SCALE,
    centre_of,
    line_path,
    mark_pitch,
    outlines,
    polygon_path,
    smooth_path,
)
from mudcrack.picture.signs import numbered_stone, placed

_WELD = "#f0a35e"


def last_move_layer(game: Game, layout: Layout) -> Element:
    """A halo round the claimed cell, and the cracks to its own group as they close. Or the colour that a swap ends."""
    cell, owners = game.last_cell, game.owners()
    if cell is None:
        return element("g")
    pitch, colour, corners = mark_pitch(layout), owners[cell], layout.polygons[cell]
    if game.moves[-1] == SWAP:
        kind, parts = "swap", [element("path", d=smooth_path(outlines(layout, [cell])[0]), fill=GLAZES[colour.other])]
    else:
        rim = polygon_path([SCALE * corner for corner in corners])
        walls = zip(walls_of(corners), layout.across[cell], strict=True)
        closed = "".join(line_path([SCALE * a, SCALE * b]) for (a, b), near in walls if owners.get(near) is colour)
        kind = "merge" if closed else "claim"
        parts = [
            element("path", d=rim, fill="none", stroke=GLAZES[colour], stroke_width=0.4 * pitch, stroke_opacity="0.5"),
            element("path", d=closed, stroke=_WELD, stroke_width=0.09 * pitch),
        ]
    passing = element("g", parts, class_=f"passing {kind}", data_key=f"{cell} {colour}")
    return element("g", [passing], aria_hidden="true", **ROUNDED)


def line_played_out(game: Game, layout: Layout, line: Sequence[str], **attributes: object) -> Element:
    """Numbered stones, and then the outline of the Y that they complete, if they do."""
    steps, game = [], game.unresigned()
    for number, move in enumerate(line, 1):
        centre, stone = centre_of(layout.polygons[game.cell_of(move)]), numbered_stone(number, game.to_move)
        steps.append(placed(stone, centre, 0.37 * mark_pitch(layout), "numbered"))
        game = game.play(move)
    return element("g", [*steps, *winning_outline(game, layout)], class_="played-out", **attributes)


def cells_of_line(game: Game, line: Sequence[str]) -> list[int]:
    played = [*game.moves, *line]
    return [game.board.cell(played[0] if move == SWAP else move) for move in line]
