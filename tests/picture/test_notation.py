from itertools import combinations, pairwise

import pytest
from support.pictures import circle_of, of_class, points, texts, walk

from mudcrack import Game, open_board
from mudcrack.board.layout import playable_layout
from mudcrack.engine.connections.connection import Ends
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.rules import Colour
from mudcrack.picture.legend import legend, spoken_notes
from mudcrack.picture.overlay import Aim, Meaning, Overlay
from mudcrack.picture.position import board_layers, position_svg
from mudcrack.picture.shapes import SCALE, centre_of
from mudcrack.picture.signs import SIGNS

BOARD = open_board("7:142")
GAME = Game(BOARD).play_all(["c5", "b3"])
LAYOUT = playable_layout(BOARD)
cell = BOARD.cell


def drawn(overlay, game=GAME):
    return board_layers(game, overlay, False, set(), None)


def explained(overlay, game=GAME):
    return [texts(item[2][1])[0] for item in legend(game, overlay)]


def marked(*meanings, at="d6"):
    overlay = Overlay()
    for meaning in meanings:
        overlay.mark(meaning, cell(at))
    return overlay


def test_a_plain_position_has_no_legend():
    assert legend(GAME, Overlay(names_empty_cells=True)) == []


def test_a_newcomer_is_told_what_a_badge_is_once_there_is_one():
    game = Game(open_board("5:regular")).play_all(["a3", "e5", "b3"])
    assert explained(Overlay(explains_badges=True), game.previous) == []
    assert explained(Overlay(explains_badges=True), game) == ["the sides that a group has reached"]
    assert explained(Overlay(), game) == []


@pytest.mark.parametrize("meaning", Meaning)
def test_each_meaning_is_drawn_explained_and_spoken(meaning):
    at = "c5" if meaning is Meaning.STONES else "d6"
    overlay = marked(meaning, at=at)
    assert len(of_class(drawn(overlay), meaning.name.lower())) == 1
    assert explained(overlay) == [meaning.value]
    [target] = [node for node in walk(drawn(overlay)[1]) if node[1].get("data-cell") == at]
    assert meaning.value in target[1]["aria-label"]


def test_no_two_signs_differ_by_colour_alone():
    def shape(sign):
        return [(part[0], part[1].get("d"), part[1].get("r"), part[1].get("fill") == "none") for part in sign]

    assert all(shape(one) != shape(other) for one, other in combinations(SIGNS.values(), 2))


def test_a_star_hides_neither_a_reply_nor_a_region_of_one_cell():
    layers = drawn(marked(Meaning.BEST, Meaning.THREAT, Meaning.REGION))
    (star, radius), (reply, _) = (circle_of(*of_class(layers, kind)) for kind in ("best", "threat"))
    assert abs(star - reply) > 1.7 * radius
    assert of_class(layers, "region")


def test_the_legend_uses_the_words_given_and_says_each_once():
    overlay = Overlay()
    overlay.mark(Meaning.REGION, cell("d6"), cell("c6"), says="needed by Black")
    overlay.mark(Meaning.BEST, cell("d6"), says="wins")
    assert explained(overlay) == ["wins", "needed by Black"]


def test_a_line_is_numbered_in_its_players_colours_and_hides_the_numbers_of_moves():
    start = Game(BOARD).play("c5")
    layers = drawn(Overlay(line=("swap", "d6", "a1"), numbers={cell("c5"): 77}), start)
    stones = of_class(layers, "numbered")
    assert texts(layers[0]) == ["1", "2", "3"]
    assert circle_of(stones[0])[0] == pytest.approx(centre_of(LAYOUT.polygons[cell("c5")]), abs=0.1)
    first, second, third = (stone[2][0][1]["fill"] for stone in stones)
    assert first == third != second


def test_a_line_that_wins_ends_with_the_winning_outline():
    game = Game(open_board("5:regular"), pie=False).play_all(["a1", "b2", "a2", "b3", "a3", "b4"])
    assert not of_class(drawn(Overlay(line=("a4", "b5")), game), "winner-outline")
    assert of_class(drawn(Overlay(line=("a4", "b5", "a5")), game), "winner-outline")


def test_only_another_line_is_played_from_its_start():
    def key(**fields):
        return of_class(drawn(Overlay(**fields)), "played-out")[0][1]["data-key"]

    assert key(line=["d6"]) == key(line=["d6"], side=1) != key(line=["c6"])


def test_a_buttons_preview_is_drawn_under_its_key():
    overlay = Overlay()
    overlay.preview(["a1"])
    key = overlay.preview(["d6", "c6"])
    [line] = [node for node in walk(drawn(overlay)[0]) if node[1].get("data-preview") == key]
    assert texts(line) == ["1", "2"]


def test_chances_keep_the_viewpoint_and_only_a_proof_is_certain():
    overlay = Overlay(chances={cell("d6"): 0.3, cell("c6"): 0.9999, cell("a1"): 1.0}, viewpoint=Colour.WHITE)
    assert sorted(texts(drawn(overlay)[0])) == ["0%", "1%", "70%"]
    assert explained(overlay) == ["White's chances"]


def test_a_goal_rings_the_whole_of_a_group_that_has_grown_and_dims_what_is_out_of_play():
    grown = GAME.play(joined := BOARD.names[max(BOARD.neighbours[cell("c5")])])
    in_play = grown.position.empty & ~(1 << cell("a1"))
    notes = spoken_notes(grown, Overlay(aim=Aim(Ends(1 << cell("c5")), in_play)))
    assert sorted(BOARD.names[at] for at in notes) == sorted(["a1", "c5", joined])
    assert notes[cell("a1")] == ["out of play"]


@pytest.mark.parametrize("seed", ["7:142", "6:regular"])
def test_no_tie_runs_through_a_name(seed):
    game = Game(open_board(seed))
    layout = playable_layout(game.board)
    centres = [centre_of(polygon) for polygon in layout.polygons]
    for pair in combinations(range(0, len(game.board), 2), 2):
        [tie] = of_class(drawn(Overlay(pairs=[pair], names_empty_cells=True), game), "pair")
        line = points(tie[2][1][2][0][1]["d"])
        along = [start + (end - start) * share / 4 for start, end in pairwise(line) for share in range(5)]
        assert min(abs(point - centre) for point in along for centre in centres) > 0.2 * layout.pitch * SCALE


def test_an_authors_arrow_passes_behind_the_names_in_its_way():
    board = open_board("5:regular")
    arrow = Mark(Shape.ARROW, board.cell("a2"), target=board.cell("a4"))
    [labels] = of_class(drawn(Overlay(names_empty_cells=True, drawn=frozenset([arrow])), Game(board)), "labels")
    assert [name[2] for plate, name in pairwise(labels[2]) if plate[0] == "rect"] == ["a2", "a3", "a4"]


def test_a_claim_a_merge_and_a_swap_each_have_their_own_motion():
    joined = BOARD.names[min(BOARD.neighbours[cell("c5")])]
    for kind, moves in {"claim": ["c5"], "merge": ["c5", "a1", joined], "swap": ["c5", "swap"]}.items():
        [passing] = of_class(drawn(Overlay(), Game(BOARD).play_all(moves)), "passing")
        assert of_class([passing], kind)


def test_a_saved_picture_has_nothing_that_needs_the_style_sheet():
    assert "passing" not in position_svg(GAME)
