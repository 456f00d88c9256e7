"""Each connection is checked by brute force, which shares no code with H-search."""

import json
from itertools import combinations
from math import comb
from random import Random

import pytest
from support.boards import random_y_board
from support.commands import output
from support.connections import defended, minimal_carriers, unjoined_ends
from support.games import played_at_random

from mudcrack import Game, open_board
from mudcrack.engine.connections.h_search import find_connections
from mudcrack.engine.connections.selection import safe_together
from mudcrack.engine.thinking import finish
from mudcrack.game.position import members

SEEDS = ["5:1", "7:regular", "7w0:1", "8:3", "10w60:4711", "13:1", "bent", "any graph"]
LARGEST_CHECKED = 10  # cells


def positions(seed):
    rng = Random(seed)
    for _ in range(3):
        board = random_y_board(24, rng) if seed == "any graph" else open_board(seed)
        game = played_at_random(Game(board, pie=False), rng, rng.randrange(3, len(board) // 3))
        yield board, game.position.own, game.position.other
        yield board, game.position.other, game.position.own


@pytest.mark.parametrize("seed", SEEDS)
def test_every_connection_holds_by_its_own_answers(seed):
    checked = 0
    for board, own, other in positions(seed):
        for ends, carrier, answers in finish(find_connections(board, own, other)).full:
            assert (carrier & (own | other), set(answers)) == (0, set(members(carrier)))
            if carrier.bit_count() <= LARGEST_CHECKED:
                holds, checked = defended(board, ends), checked + 1
                for intrusion, answer in answers.items():
                    assert answer != intrusion
                    assert carrier >> answer & 1
                    assert holds(own | 1 << answer, carrier ^ 1 << intrusion ^ 1 << answer)
    assert checked


@pytest.mark.parametrize("seed", SEEDS)
def test_every_bridge_is_found_and_those_drawn_for_one_colour_share_no_cell(seed):
    for board, own, other in positions(seed):
        found = finish(find_connections(board, own, other))
        for ends in unjoined_ends(board, own):
            carriers = {each.carrier for each in found.full if each.ends == ends}
            assert carriers >= set(minimal_carriers(board, own, other, ends, 2))
        assert not any(a.carrier & b.carrier for a, b in combinations(safe_together(found), 2))


def test_long_groups_have_a_bridge_for_every_two_cells_between_them():
    board = open_board("regular")
    own = sum(1 << cell for cell, name in enumerate(board.names) if name[1:] in ("7", "9"))
    found = finish(find_connections(board, own, 0)).full
    assert sum(each.is_bridge and each.ends.side is None for each in found) == comb(8, 2)


def test_the_command_names_ends_and_cells():
    found = json.loads(output("connections", "on=5:regular&black=b3&turn=white", "--json"))["connections"]
    assert {"colour": "black", "ends": ["b3", 0], "cells": ["a2", "a3"], "answers": {"a2": "a3", "a3": "a2"}} in found
