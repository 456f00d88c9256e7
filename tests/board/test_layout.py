from itertools import combinations
from math import sqrt
from random import Random

import pytest
from support.boards import random_y_board

from mudcrack.board.layout import lay_out
from mudcrack.board.seeds import SIZES, seeded_board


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


@pytest.mark.parametrize("cells", [1, 2, 3, 5, 8, 13, 21, 40, 80])
def test_any_true_board_can_be_drawn(cells):
    for seed in range(4):
        assert_drawing_is_the_graph(random_y_board(cells, Random(seed)))


def test_a_cramped_drawing_is_not_called_comfortable():
    assert not lay_out(random_y_board(80, Random(0))).comfortable
