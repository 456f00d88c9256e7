"""Which player stands behind each opponent's name."""

from random import Random

from mudcrack.board.graph import Board
from mudcrack.engine.players.gentle import GentlePlayer
from mudcrack.engine.players.searching import Player, SearchingPlayer
from mudcrack.engine.search.openings import Openings
from mudcrack.engine.thinking import Network
from mudcrack.game.opponents import Opponent


def player_for(
    opponent: Opponent, board: Board, network: Network, rng: Random, openings: Openings | None = None
) -> Player:
    if opponent.noticing:
        return GentlePlayer(board, network, rng, opponent)
    return SearchingPlayer(board, network, rng, openings)
