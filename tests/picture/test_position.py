from random import Random
from xml.etree import ElementTree

from support.boards import OWN_BOARD, random_y_board
from support.games import played_at_random

from mudcrack import Game, open_board
from mudcrack.board.graph import Board
from mudcrack.picture.position import position_svg
from mudcrack.picture.targets import target_layer


def drawn(game, kind, names=False):
    nodes = ElementTree.fromstring(position_svg(game, names)).iter()
    return [node for node in nodes if set(kind.split()) <= set(node.get("class", "").split())]


def test_a_group_is_one_shape_with_no_wall_inside():
    game = Game(open_board("regular")).play_all(["a1", "a10", "a2", "j10", "b2"])
    assert [stone[0].get("d").count("M") for stone in drawn(game, "stone black")] == [1]
    assert len(drawn(game, "stone white")) == 2
    assert len(drawn(game, "last")) == 1


def test_only_a_finished_game_has_an_outline():
    game = played_at_random(Game(open_board("1")), Random(1))
    assert not drawn(game.previous, "winner-outline")
    assert len(drawn(game, "winner-outline")) == 1
    assert len(drawn(game, "vein")) == 3


def test_a_group_shows_the_sides_that_it_has_reached():
    def lit(*moves):
        [badge] = drawn(Game(open_board("5:regular")).play_all(moves), "badge")
        return sum("stroke" in part.attrib for part in badge)

    assert lit("a3", "e5", "b3") == 1
    assert lit("a3", "e5", "b3", "c5", "c3") == 2


def test_a_cells_name_is_text_and_never_markup():
    board = Board(("<script>", *OWN_BOARD.names[1:]), OWN_BOARD.neighbours, OWN_BOARD.sides)
    assert "<script>" in ElementTree.fromstring(position_svg(Game(board), names=True)).itertext()


def test_a_cell_tells_its_name_owner_sides_and_neighbours():
    cell = target_layer(Game(open_board("regular")).play_all(["a1", "a2"]), set(), {}, None).children[0]
    assert cell.attributes["aria-label"] == "a1, black, on the left side, on the right side. Touches a2 white, b2."


def test_arrow_keys_reach_every_cell():
    for board in (open_board("7"), random_y_board(23, Random(1))):
        cells = {
            node.attributes["data-cell"]: node.attributes
            for node in target_layer(Game(board), set(), {}, None).children
        }
        reached = [board.names[0]]
        for name in reached:
            reached += {cells[name][f"data-{arrow}"] for arrow in ("left", "right", "up", "down")} - set(reached)
        assert sorted(reached) == sorted(board.names)
