"""A position: the groups, and over them all that an overlay says."""

from collections.abc import Collection, Container

from mudcrack.board.layout import Layout, playable_layout
from mudcrack.game.rules import Colour, Game
from mudcrack.picture.connections import connection_layer, pair_layer
from mudcrack.picture.frame import view_box
from mudcrack.picture.glaze import badged_sides, glazed, sides_badge, winning_y
from mudcrack.picture.ground import ground
from mudcrack.picture.highlights import highlight_layer
from mudcrack.picture.labels import label_layer, named_cells
from mudcrack.picture.legend import spoken_notes
from mudcrack.picture.marks import covered_cells, marks_layer
from mudcrack.picture.markup import Element, as_file, element
from mudcrack.picture.motion import cells_of_line, last_move_layer, line_played_out
from mudcrack.picture.overlay import Overlay
from mudcrack.picture.shapes import ROUNDED, centre_of, mark_pitch
from mudcrack.picture.targets import handle_layer, target_layer

Groups = list[tuple[frozenset[int], Colour]]


def board_layers(
    game: Game, overlay: Overlay, names: bool, open_cells: Container[int], advised: int | None
) -> list[Element]:
    """All that lies on the page's ground, always as the same layers, so that the page can update them in place."""
    layout, groups = playable_layout(game.board), _groups(game)
    previews = [line_played_out(game, layout, line, data_preview=at) for at, line in enumerate(overlay.previews)]
    drawn = [
        *_stones(game, layout, groups),
        element("g", _notation(game, layout, groups, overlay, names), class_="notation"),
        element("g", previews),
    ]
    return [
        element("g", drawn, aria_hidden="true", **ROUNDED),
        target_layer(game, open_cells, spoken_notes(game, overlay), advised),
        handle_layer(layout, overlay.handles),
        last_move_layer(game, layout),
    ]


def position_svg(game: Game, names: bool = False) -> str:
    layout, groups = playable_layout(game.board), _groups(game)
    title = element("title", f"Mudcrack Y {game.board.seed or ''}".strip())
    drawn = [*_stones(game, layout, groups), *_notation(game, layout, groups, Overlay(), names)]
    layers = [title, *ground(layout), element("g", drawn, **ROUNDED)]
    width, height = (int(length) // 2 for length in view_box(layout).split()[2:])
    return as_file(element("svg", layers, viewBox=view_box(layout), width=width, height=height))


def _stones(game: Game, layout: Layout, groups: Groups) -> list[Element]:
    return [element("g", [glazed(layout, *group) for group in groups]), element("g", winning_y(game, layout))]


def _groups(game: Game) -> Groups:
    """The latest to have changed come last, so that a move leaves most of the page's shapes as they are."""
    ply_of = {name: ply for ply, name in enumerate(game.moves)}
    groups = [(frozenset(group), colour) for colour in Colour for group in game.groups(colour)]
    return sorted(groups, key=lambda pair: max(ply_of.get(game.board.names[cell], -1) for cell in pair[0]))


def _notation(game: Game, layout: Layout, groups: Groups, overlay: Overlay, names: bool) -> list[Element]:
    covered = covered_cells(overlay.drawn).union(cells_of_line(game, overlay.line))
    named = named_cells(game, overlay, names)
    taken = covered.union(named, overlay.signed_cells(), map(game.cell_of, game.moves[-1:]))
    key = f"{len(game.moves)} {' '.join(overlay.line)}"  # a new one plays the line from its start
    return [
        highlight_layer(game, layout, overlay),
        connection_layer(game, layout, overlay.connections),
        pair_layer(layout, overlay.pairs, taken),
        element("g", [] if overlay.hides_badges or game.winning_group() else _badges(game, layout, groups, taken)),
        marks_layer(layout, overlay.drawn),
        element("g", [line_played_out(game, layout, overlay.line, data_key=key)] if overlay.line else []),
        label_layer(game, layout, overlay, named, covered),
    ]


def _badges(game: Game, layout: Layout, groups: Groups, taken: Collection[int]) -> list[Element]:
    """Each as near its group's middle as there is room."""
    badges = []
    for group, colour in groups:
        if (sides := badged_sides(game.board, group)) and (free := group.difference(taken)):
            centres = {cell: centre_of(layout.polygons[cell]) for cell in group}
            middle = sum(centres.values()) / len(group)
            _distance, cell = min((abs(centres[cell] - middle), cell) for cell in free)
            badges.append(sides_badge(sides, colour, centres[cell], 0.52 * mark_pitch(layout)))
    return badges
