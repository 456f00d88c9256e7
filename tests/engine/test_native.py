import copy
import json
import pickle

import numpy as np
import pytest

from mudcrack import Engine, Game, Ginny, Limit, MudcrackError, match, open_board
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.search.tree import Edge

GAME = Game(open_board("7:4711"))


def answers(engine, game):
    return engine.choose(game, Limit(30)), engine.analyse(game, Limit(30))


@pytest.mark.parametrize("twin_of", [copy.copy, copy.deepcopy, lambda engine: pickle.loads(pickle.dumps(engine))])
@pytest.mark.parametrize("opponent", ["specialist", "level3"])
def test_a_copied_engine_goes_on_as_the_original_does_and_apart_from_it(opponent, twin_of):
    engine, later = Engine(opponent, random_seed=1), GAME.play("a1").play("d5")
    answers(engine, GAME)
    answers(engine, later)
    engine.solve(later, Limit(30))
    twin = twin_of(engine)
    assert [answers(twin, later) for _ in range(2)] == [answers(engine, later) for _ in range(2)]


def test_a_search_with_a_very_long_line_can_be_copied():
    search = Search(start := Game(open_board("15:1")).position)
    for cell in range(100):
        node = search.root
        search.move_root(node.position.play(cell))
        node.edges.append(Edge(cell, 1.0, search.root))
    search.move_root(start)
    assert len(copy.deepcopy(search)) == 101


@pytest.mark.parametrize("whole", [np.int64, np.uint8])
def test_numpys_integers_are_taken_for_integers(whole):
    def played(number):
        engine = Engine("ginny", random_seed=number(3), workers=number(1))
        options = {"limit": Limit(number(200)), "opening": "random", "random_seed": number(255)}
        result = match(engine, "novice", number(1), "5:1", **options)
        return json.dumps(result.as_json()), open_board(number(7))

    assert played(whole) == played(int)


def test_a_limit_takes_numpys_floats():
    assert Ginny().choose(GAME, Limit(seconds=np.float32(0.001))) in GAME.board.names


@pytest.mark.parametrize("value", [0, -1, float("nan"), "5"])
def test_a_limit_that_is_no_positive_number_is_refused(value):
    with pytest.raises(MudcrackError, match="must be a positive number"):
        Limit(value)
