import json

from support.pictures import of_class, points, texts
from support.tab import Tab

from mudcrack.board.layout import playable_layout
from mudcrack.board.triangle import cross
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.shapes import centre_of

TWO_STONES = "on=5:regular&you=both&moves=b3,e5"
MIDDLE_GAME = "seed=92918072705&you=both&moves=f6,c5,c8,e7,b5,e8,a2,g9"


def showing(link):
    return Tab(link, workers=0).set(connections=True).settle()


def handles(tab):
    return of_class(tab.view["board"], "handles")[0][2]


def is_inside(point, polygon):
    """Of one that is seen whole from its own middle."""
    middle, corners = sum(polygon) / len(polygon), zip(polygon, polygon[1:] + polygon[:1], strict=True)
    triangles = [((middle, a), (a, b), (b, middle)) for a, b in corners]
    return any(all(cross(b - a, point - a) >= 0 for a, b in triangle) for triangle in triangles)


def test_connections_are_drawn_and_explained_with_no_numbers():
    tab = showing(MIDDLE_GAME)
    assert len(of_class(tab.view["board"], "connection")) == len(tab.scene.overlay.connections) > 3
    assert texts(tab.view["board"][0]) == []
    assert "Black's connection" in tab.text("legend")


def test_picking_each_shows_its_ends_and_every_answer_and_then_all_are_shown_again():
    tab = showing(MIDDLE_GAME)
    connections = tab.scene.overlay.connections
    for connection in connections:
        overlay = tab.press("Next connection").scene.overlay
        assert sum(1 << cell for cell in overlay.cells(Meaning.STONES)) == connection.ends.group | connection.ends.other
        assert overlay.side == connection.ends.side
        assert overlay.answers | dict(overlay.pairs) | {b: a for a, b in overlay.pairs} == connection.answers
    assert tab.press("Next connection").scene.overlay.connections == connections


def test_a_tap_on_a_stone_picks_its_connection_and_a_screen_reader_hears_the_answers():
    tab = showing(TWO_STONES)
    tab.send(**json.loads(tab.scene.overlay.handles[tab.game.board.cell("b3")]))
    assert tab.scene.overlay.cells(Meaning.STONES) == {tab.game.board.cell("b3")}
    assert "Black has an answer to each move by White" in tab.view["spoken"]


def test_a_near_miss_on_a_stone_claims_nothing_and_every_cells_middle_can_still_be_claimed():
    tab = showing(MIDDLE_GAME)
    layout, scene = playable_layout(tab.game.board), tab.scene
    centres, shapes = list(map(centre_of, layout.polygons)), [points(handle[1]["d"]) for handle in handles(tab)]
    assert len(shapes) > 3
    for stone, shape in zip(scene.overlay.handles, shapes, strict=True):
        for near in tab.game.board.neighbours[stone] & scene.open_cells:
            assert is_inside(centres[stone] + 0.7 * (centres[near] - centres[stone]), shape)
        assert not any(is_inside(centres[cell], shape) for cell in scene.open_cells)


def test_a_move_does_not_wait_for_the_connections():
    tab = Tab("seed=1&you=both&moves=c5,e8,f8,d6").set(connections=True)
    assert tab.send("claim", cell="a1").send("claim", cell="a2").game.moves[-2:] == ("a1", "a2")
