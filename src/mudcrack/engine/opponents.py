"""Which player and which network stand behind each opponent's name."""

from random import Random

from mudcrack.board.graph import Board
from mudcrack.engine.levels import LADDER, GentlePlayer
from mudcrack.engine.player import Player, SearchingPlayer
from mudcrack.engine.thinking import Network
from mudcrack.game.record import Opponent


def model_of(opponent: Opponent) -> str:
    """The name of a file in `model/`. The gentle opponents order their moves by Ginny's network."""
    return str(Opponent.SPECIALIST if opponent is Opponent.SPECIALIST else Opponent.GINNY)


def player_for(opponent: Opponent, board: Board, network: Network, rng: Random) -> Player:
    if opponent in LADDER:
        return GentlePlayer(board, network, rng, LADDER[opponent])
    return SearchingPlayer(board, network, rng)
