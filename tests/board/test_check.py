from itertools import combinations
from random import Random

import pytest
from support.boards import always_one_winner, edited, random_y_board, renumbered, without

from mudcrack.board.check import defects, proven_junctions
from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb

SIX = honeycomb(6)


def with_sides(board, *sides):
    return Board.of(board.names, board.neighbours, sides)


def with_island(board, neighbours):
    count = len(board)
    island = [[count + cell for cell in near] for near in neighbours]
    return Board.of(
        [*board.names, *(f"x{cell}" for cell in range(len(island)))], [*board.neighbours, *island], board.sides
    )


ONE_WAY = Board.of(SIX.names, [SIX.neighbours[0] - {1}, *SIX.neighbours[1:]], SIX.sides)
TORUS = [[(cell + step) % 13 for step in (1, 3, 4, 9, 10, 12)] for cell in range(13)]
BROKEN = {
    "a hole": (without(SIX, "c5"), "a hole, or more than three at one junction, between b4, c4, b5, d5, c6, d6"),
    "four at a junction": (edited(SIX, remove=["b4-c5"]), "four meet at one junction"),
    "crossing walls": (edited(SIX, add=["b5-c4"]), "cross"),
    "a wall across the board": (edited(SIX, add=["a1-c6"]), "crosses others or ends in no junction, between a1, c6"),
    "a one-way wall": (ONE_WAY, "one-way wall: a2 lists a1, which does not list a2"),
    "its own neighbour": (edited(SIX, add=["b3-b3"]), "b3 lists itself"),
    "a side in two": (with_sides(SIX, SIX.sides[0] - {SIX.cell("a3")}, *SIX.sides[1:]), "side 1 is in 2 pieces"),
    "no corner": (with_sides(SIX, SIX.sides[0] - {0}, *SIX.sides[1:]), "missing corner"),
    "an empty side": (with_sides(SIX, (), *SIX.sides[1:]), "side 1 has no cells"),
    "two sides": (with_sides(SIX, *SIX.sides[:2]), "this has 2"),
    "a detached cell": (with_island(SIX, [[]]), "detached part: no wall joins x0"),
    "a detached torus, which keeps V - E + F": (with_island(SIX, TORUS), "detached part"),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_each_kind_of_defect_is_named(kind):
    board, words = BROKEN[kind]
    assert words in "\n".join(defects(board))


def test_several_defects_are_all_named():
    found = "\n".join(defects(edited(ONE_WAY, remove=["b4-c5"])))
    assert "one-way" in found
    assert "four meet" in found


def test_a_right_count_of_walls_proves_nothing():
    assert defects(edited(SIX, remove=["b4-c5"], add=["a1-c6"]))


def test_every_true_board_is_accepted_also_kinds_that_are_never_generated():
    rng, seen = Random(1), set()
    for _ in range(300):
        board = random_y_board(rng.randint(1, 30), rng)
        assert len(proven_junctions(board)) == 2 * len(board) + 1
        graph = board.closed_graph()
        seen |= {f"{len(near)} corners" for near in graph[:-3]}
        if any(len(graph[a] & graph[b]) > 2 for a, b in board.walls()):
            seen.add("three enclose others")
        if len(board.sides[0] & board.sides[1]) > 1:
            seen.add("on two sides away from the corner")
    assert seen >= {"3 corners", "9 corners", "three enclose others", "on two sides away from the corner"}


def test_whatever_is_accepted_has_one_winner_in_all_full_colourings():
    rng, accepted, drawn = Random(2), 0, 0
    for _ in range(500):
        board = random_y_board(rng.randint(4, 9), rng)
        pairs = [f"{a}-{b}" for a, b in combinations(board.names, 2)]
        board = edited(board, add=rng.sample(pairs, rng.randint(0, 2)), remove=rng.sample(pairs, rng.randint(0, 1)))
        if not defects(board):
            accepted += 1
            assert always_one_winner(board)
        elif not always_one_winner(board):
            drawn += 1
    assert accepted > 50
    assert drawn > 50


def test_the_order_of_cells_and_sides_does_not_matter():
    order = Random(3).sample(range(len(SIX)), len(SIX))
    assert defects(renumbered(SIX, order, (2, 0, 1))) == []
