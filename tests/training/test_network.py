from random import Random

import numpy as np
import pytest
import torch
from support.games import played_at_random, shipped_model

from mudcrack import Game, open_board
from mudcrack.engine.network.encoding import decode_bytes, encode
from mudcrack.engine.network.model import Model, read_model
from mudcrack.resources import MODEL
from mudcrack.training.export import Exporter, load_weights
from mudcrack.training.history import History
from mudcrack.training.learner import Learner
from mudcrack.training.network import GraphNetwork
from mudcrack.training.patterns import find_patterns
from mudcrack.training.selfplay import play_games


def shipped_network():
    recipe = History.stated_in(shipped_model().metadata).recipe
    load_weights(network := GraphNetwork(recipe.width, recipe.blocks), read_model(MODEL))
    return network


@pytest.mark.parametrize("make", [shipped_network, lambda: GraphNetwork(16, 2)])
def test_the_exported_model_agrees_with_torch_on_every_size(make):
    network = make().requires_grad_(False)
    model = shipped_model() if make is shipped_network else Model(Exporter(network).export({}))
    for seed in ("5:1", "2", "13:3"):
        positions = [played_at_random(Game(open_board(seed)), Random(1), plies).position for plies in (0, 3, 7)]
        encoded = encode(positions)
        policy, value, length, *_ = network(torch.from_numpy(np.asarray(encoded.links)))
        expected = decode_bytes(
            encoded, torch.cat([policy.softmax(1).ravel(), value.tanh(), length.sigmoid()]).numpy().tobytes()
        )
        for ours, theirs in zip(model.evaluate(positions), expected, strict=True):
            assert dict(zip(*ours[:2], strict=True)) == pytest.approx(dict(zip(*theirs[:2], strict=True)), abs=1e-3)
            assert ours[2:] == pytest.approx(theirs[2:], abs=1e-3)


def test_two_way_links_are_found():
    board = open_board("regular")
    relations = find_patterns(torch.from_numpy(np.asarray(encode([Game(board).position]).links))).relations
    found = {board.names[cell] for cell in relations[0, 2, board.cell("d7")].nonzero().flatten()}
    assert found == {"c5", "e6", "f8", "e9", "c8", "b6"}


def test_learning_lowers_every_loss():
    torch.manual_seed(0)
    samples, learner = play_games(read_model(MODEL), "seed", 4, 8, "regular").samples, Learner(GraphNetwork(16, 2))
    losses = np.array([learner.step(samples, 0.02) for _ in range(150)])
    assert (losses[-1] < 0.8 * losses[0]).all()
