from itertools import islice
from random import Random

import pytest
from support.games import shipped_model

from mudcrack import Game, open_board
from mudcrack.engine.budget import Budget
from mudcrack.engine.players.searching import SearchingPlayer
from mudcrack.engine.search.openings import Openings
from mudcrack.engine.thinking import ImmediateNetwork, Pause, Reply, finish

BOARD = open_board("7:regular")
CORNERS = [BOARD.cell(name) for name in ("a1", "a7", "g7")]


def network():
    return ImmediateNetwork(shipped_model().evaluate)


def rated(simulations, board=BOARD):
    openings = Openings(board, network())
    finish(openings.rate(Budget(simulations)))
    return openings


def test_a_few_simulations_a_cell_rate_every_cell():
    values = rated(3 * len(BOARD)).values()
    assert len(values) == len(BOARD)
    assert all(values[corner] < -0.5 for corner in CORNERS)
    assert values[BOARD.cell("c5")] > 0.5


def test_the_soundest_opening_is_nearer_even_than_most():
    openings = rated(300)
    values, evenest = openings.values(), openings.evenest()
    assert sorted(evenest) == list(range(len(BOARD)))
    assert sum(abs(value) < abs(values[evenest[0]]) for value in values.values()) < len(BOARD) / 4


def test_rating_that_is_cut_short_goes_on_where_it_stopped():
    class Late:
        capacity = 3

        def submit(self, positions):
            asked.append((reply := Reply(), positions))
            return reply

    asked, openings, known = [], Openings(BOARD, Late()), 0
    for _ in range(len(BOARD)):
        rating = openings.rate(Budget(1000))
        for pause in islice(rating, 2):
            assert pause is Pause.NETWORK
            reply, positions = asked.pop(0)
            reply.evaluations = shipped_model().evaluate(positions)
        rating.close()
        asked.clear()
        assert len(openings.values()) >= known
        known = len(openings.values())
    assert known == len(BOARD)


def test_a_board_small_enough_to_be_proven_has_every_cell_rated():
    openings = rated(1500, open_board("5:1"))
    assert openings.is_thorough
    assert len(openings.values()) == len(openings.board)


def test_a_player_opens_from_ratings_that_were_made_ahead():
    openings = rated(300)
    player = SearchingPlayer(BOARD, network(), Random(0), openings)
    assert BOARD.cell(finish(player.choose(Game(BOARD), Budget(1)))) in openings.evenest()[:6]


@pytest.mark.parametrize(("simulations", "stones"), [(100, 11), (300, len(BOARD))])
def test_a_player_looks_at_as_many_stones_as_its_budget_allows(simulations, stones):
    openings = Openings(BOARD, network())
    finish(SearchingPlayer(BOARD, network(), Random(0), openings).choose(Game(BOARD), Budget(simulations)))
    assert stones - 2 <= len(openings.values()) <= stones


def test_a_board_that_is_played_again_is_opened_in_other_ways():
    board = open_board("4711")
    player = SearchingPlayer(board, network(), Random(0), rated(400, board))
    assert len({finish(player.choose(Game(board), Budget(20))) for _ in range(4)}) >= 3
