"""Random games, a brute-force solver and a network that knows nothing."""

from functools import cache
from random import Random

from mudcrack.engine.budget import Budget
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.network.model import Model, read_model
from mudcrack.engine.players.searching import SearchingPlayer
from mudcrack.engine.thinking import ImmediateNetwork, finish
from mudcrack.game.position import members
from mudcrack.resources import model_path

TWO_PEOPLE = "seed=5:regular&you=both"
BLACK_WINS = ["a1", "b2", "a2", "b3", "a3", "b4", "a4", "b5", "a5"]


def played_at_random(game, rng, plies=999):
    while not game.winner and len(game.moves) < plies:
        game = game.play(rng.choice(game.legal_moves()))
    return game


def brute_force():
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
def shipped_model(name="ginny"):
    return Model(read_model(model_path(name)))


def shipped_network(name="ginny"):
    return ImmediateNetwork(shipped_model(name).evaluate)


def searching_with(evaluate, seed=0):
    rng, players = Random(seed), {}

    def choose(game, simulations):
        player = players.setdefault(game.board, SearchingPlayer(game.board, ImmediateNetwork(evaluate), rng))
        return finish(player.choose(game, Budget(simulations)))

    return choose
