"""Rates every first stone of a board, as a reference against which openers and takers are measured."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.players.searching import SearchingPlayer
from mudcrack.engine.thinking import ImmediateNetwork, Network, finish
from mudcrack.game.position import Position
from mudcrack.game.rules import Colour, Game

Evaluate = Callable[[Sequence[Position]], list[Evaluation]]

DECIDED = 0.6  # a game ends when a search's value passes this; such a lead is kept about 99 times in 100
CLOSE, DOUBTFUL = 0.25, 0.45  # values of a first search, within which a stone gets all the games, or a quarter


class Rating(NamedTuple):
    cell: str
    wins: int  # of whoever has the stone
    games: int


def rate_by_games(board: Board, evaluate: Evaluate, games: int, simulations: int) -> Iterator[Rating]:
    """The number of a stone's games is settled before the first is played, so that its share of wins has no bias."""
    for cell in board.names:
        opened, rng = Game(board, pie=False).play(cell), Random(f"{board.seed} {cell}")
        network = ImmediateNetwork(_remembering(evaluate), capacity=1)
        scout = SearchingPlayer(board, network, rng)
        finish(scout.choose(opened, Budget(simulations)))
        lead = abs(scout.value)
        count = games if lead < CLOSE else max(1, games // 4) if lead < DOUBTFUL else 1
        winners = [_winner(opened, network, simulations, rng) for _ in range(count)]
        yield Rating(cell, winners.count(Colour.BLACK), count)


def _winner(game: Game, network: Network, simulations: int, rng: Random) -> Colour:
    player = SearchingPlayer(game.board, network, rng)
    while not game.winner:
        move = finish(player.choose(game, Budget(simulations)))
        if abs(player.value) > DECIDED:
            return game.to_move if player.value > 0 else game.to_move.other
        game = game.play(move)
    return game.winner


def _remembering(evaluate: Evaluate) -> Evaluate:
    """The games from one stone share many positions."""
    known: dict[int, Evaluation] = {}

    def recall(positions: Sequence[Position]) -> list[Evaluation]:
        new = [position for position in positions if position.key() not in known]
        known.update(zip((position.key() for position in new), evaluate(new), strict=True))
        return [known[position.key()] for position in positions]

    return recall
