from itertools import permutations
from random import Random

import numpy as np
import pytest
from support.boards import renumbered
from support.games import played_at_random, shipped_model

from mudcrack import Game, MudcrackError, open_board
from mudcrack.engine.network.encoding import decode_bytes, encode
from mudcrack.engine.network.model import VERSION_KEY, Model, read_model
from mudcrack.resources import MODEL
from mudcrack.training.history import History


def opinion(game, *company):
    found = shipped_model().evaluate([game.position, *company])[0]
    priors = {game.board.names[cell]: prior for cell, prior in zip(found.moves, found.priors, strict=True)}
    return priors | {"value": found.value, "length": found.length}


@pytest.mark.parametrize("side_order", list(permutations(range(3))))
@pytest.mark.parametrize("seed", ["7:1", "2", "13:3"])
def test_renumbering_cells_or_sides_changes_nothing(seed, side_order):
    board, rng = open_board(seed), Random(str(side_order))
    game = played_at_random(Game(board), rng, 8)
    other = renumbered(board, rng.sample(range(len(board)), len(board)), side_order)
    assert opinion(Game(other).play_all(game.moves)) == pytest.approx(opinion(game), abs=1e-3)


def test_padding_in_a_batch_changes_nothing():
    start = Game(open_board("5"))
    game = played_at_random(start, Random(1), 20)
    assert opinion(game, start.position) == pytest.approx(opinion(game), abs=1e-4)


def test_ginny_states_that_it_has_learnt_from_the_regular_board_alone():
    history = History.stated_in(shipped_model().metadata)
    assert history.method == "mudcrack train: Gumbel self-play on the regular 55-cell board, from random weights"
    assert {stage["recipe"].get("boards", "regular") for stage in history.recipes} == {"regular"}


def test_the_specialist_states_ginnys_history_and_then_its_own():
    ginny, specialist = (History.stated_in(shipped_model(name).metadata) for name in ("ginny", "specialist"))
    assert specialist.method.startswith(f"{ginny.method}; from game {ginny.games:,}, on irregular boards")
    assert ginny.is_ginnys
    assert not specialist.is_ginnys
    assert specialist.games > ginny.games


def test_a_model_that_does_not_fit_is_refused():
    content, entry = read_model(MODEL), VERSION_KEY.encode() + b"\x12\x01"
    with pytest.raises(MudcrackError, match="states input version “9”"):
        Model(content.replace(entry + b"1", entry + b"9"))
    with pytest.raises(MudcrackError, match="not an ONNX model"):
        Model(content[:5000])


@pytest.mark.parametrize(("prior", "value"), [(1 / 55, np.nan), (1 / 55, 7), (np.nan, 0), (0, 0)])
def test_nonsense_from_the_network_is_noticed(prior, value):
    encoded = encode([Game(open_board("1")).position])
    with pytest.raises(MudcrackError, match="no sense"):
        decode_bytes(encoded, np.float32([prior] * 55 + [value, 0.5]).tobytes())
