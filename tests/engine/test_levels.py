from random import Random

import pytest
from support.games import played_at_random

from mudcrack import Engine, Game, Limit, open_board
from mudcrack.engine.players.novices import novice_move
from mudcrack.game.opponents import LEVELS
from mudcrack.game.position import members
from mudcrack.game.rules import Colour, Setup

REGULAR = open_board("regular")


@pytest.mark.parametrize("level", LEVELS)
def test_each_takes_a_win_in_one_and_blocks_one(level):
    engine = Engine(level, random_seed=1)
    for seed in range(20):
        end = played_at_random(Game(open_board(f"7:{seed}")), Random(seed))
        for game in (end.previous, end.previous.previous):
            if urgent := game.position.wins() or game.position.threats():
                assert game.board.cell(engine.choose(game)) in members(urgent)


def test_the_first_two_never_take_an_opening_and_the_others_take_the_centre():
    takes = [Engine(level).choose(Game(REGULAR).play("d7")) == "swap" for level in LEVELS]
    assert takes == [False, False, True, True, True]


def test_even_the_gentlest_finishes_a_win_that_needs_only_bridges():
    board, rng = open_board("7:regular"), Random(1)
    start = Setup(board, frozenset(map(board.cell, ("b3", "b4", "c5", "c6"))), to_move=Colour.WHITE).start()
    for seed in range(10):
        game, engine = start, Engine("level1", random_seed=seed)
        while not game.winner:
            game = game.play(
                engine.choose(game) if game.to_move == "black" else board.names[novice_move(game.position, rng)]
            )
        assert game.winner == "black"


def test_time_changes_nothing():
    def game_with(limit):
        game, engine = Game(open_board(1)), Engine("level4", random_seed=2)
        while not game.winner:
            game = game.play(engine.choose(game, limit))
        return game.moves

    assert game_with(Limit(seconds=0.001)) == game_with(Limit(seconds=60))
