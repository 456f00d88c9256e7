import subprocess
import sys
from itertools import combinations
from math import sqrt
from random import Random

import pytest
from support.boards import nested_board, random_y_board

from mudcrack.board.layout import lay_out, playable_layout
from mudcrack.board.rehang import MOST_WALLS
from mudcrack.board.seeds import SIZES, Wildness, board_from_seed, seeded_board
from mudcrack.errors import MudcrackError
from mudcrack.game.rules import Game
from mudcrack.picture.position import position_svg


def edges(polygon):
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def cross(a, b):
    return (a.conjugate() * b).imag


def area(polygon):
    return sum(cross(a, b) for a, b in edges(polygon)) / 2


def assert_drawing_is_the_graph(board):
    polygons = lay_out(board).polygons
    walls = [set(map(frozenset, edges(polygon))) for polygon in polygons]
    assert [pair for pair in combinations(range(len(board)), 2) if walls[pair[0]] & walls[pair[1]]] == board.walls()
    assert sum(map(area, polygons)) == pytest.approx(sqrt(3) / 4, rel=1e-4)
    for polygon in polygons:
        steps = [b - a for a, b in edges(polygon)]
        assert all(cross(a, b) > -1e-7 for a, b in edges(steps))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seed", [None, 1, 999999999999])
def test_cells_are_convex_even_and_fill_the_triangle(size, seed):
    board = seeded_board(size, seed)
    assert_drawing_is_the_graph(board)
    layout = lay_out(board)
    areas = list(map(area, layout.polygons))
    assert layout.comfortable
    assert min(abs(a - b) for polygon in layout.polygons for a, b in edges(polygon)) >= 0.03 * 10 / size
    assert max(areas) <= 3 * min(areas)


@pytest.mark.parametrize("size", SIZES)
def test_the_tamest_and_the_wildest_boards_can_be_played(size):
    for walls in (1, Wildness.WILDER.walls(size), MOST_WALLS[size]):
        board = seeded_board(size, 1, walls)
        assert_drawing_is_the_graph(board)
        assert min(map(playable_layout(board).width, range(len(board)))) * 322 > 10  # pixels on a small phone


def test_a_board_is_drawn_without_numpy():
    script = "import sys; sys.modules['numpy'] = None; from mudcrack import Game, open_board"
    assert subprocess.run([sys.executable, "-c", f"{script}; Game(open_board(1))._repr_svg_()"]).returncode == 0


def test_any_true_board_is_drawn_playably_or_refused_with_the_cause():
    rng, refusals = Random(1), []
    boards = [random_y_board(cells, rng) for cells in (*(1, 2, 3, 5, 8, 13, 21, 30, 40) * 3, 80, 150)]
    for board in [*boards, *map(nested_board, (2, 5, 12, 50))]:
        try:
            layout = playable_layout(board)
        except MudcrackError as error:
            refusals.append(str(error))
            continue
        assert_drawing_is_the_graph(board)
        assert min(map(area, layout.polygons)) > (6 / 320) ** 2 * 0.78  # a circle of 6 pixels on a small phone
        assert "nan" not in position_svg(Game(board).play(board.names[0]))
    assert 3 < len(refusals) < 20
    assert all("cannot be drawn playably" in refusal for refusal in refusals)


def test_the_rim_cells_of_the_bent_board_are_as_wide_as_a_fingertip():
    layout = playable_layout(board_from_seed("bent"))
    assert min(map(layout.width, range(93))) * 340 > 18  # pixels


def test_a_cramped_drawing_is_not_called_comfortable():
    assert not lay_out(random_y_board(80, Random(0))).comfortable
