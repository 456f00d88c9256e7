"""Random games, an exact solver and a network that knows nothing."""

from functools import cache
from random import Random

from mudcrack.engine.ginny import Ginny

from mudcrack.engine.budget import Simulations
from mudcrack.engine.encoding import Evaluation
from mudcrack.engine.model import Model, read_model
from mudcrack.engine.thinking import ImmediateNetwork, finish
from mudcrack.game.position import members
from mudcrack.resources import MODEL


def played_at_random(game, rng, plies=999):
    while not game.winner and len(game.moves) < plies:
        game = game.play(rng.choice(game.legal_moves()))
    return game


def solver():
    """Plies to the end under best play: odd if the player to move wins. For one board."""
    known = {}

    def plies(position):
        if position.wins():
            return 1
        if position.key() not in known:
            lengths = [plies(position.play(cell)) + 1 for cell in members(position.threats() or position.empty)]
            known[position.key()] = min((length for length in lengths if length % 2), default=max(lengths))
        return known[position.key()]

    return plies


def ignorant(positions):
    moves = [bytes(members(position.empty)) for position in positions]
    return [Evaluation(cells, [1 / len(cells)] * len(cells), 0.0, 0.5) for cells in moves]


@cache
def shipped_model():
    return Model(read_model(MODEL))


def ginny_with(evaluate, seed=0):
    ginny = Ginny(ImmediateNetwork(evaluate), Random(seed))
    return lambda game, simulations: finish(ginny.choose(game, Simulations(simulations)))
