"""A match: two games on each board from one opening, the players changing colours."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from math import sqrt
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from mudcrack.arena.players import Player
from mudcrack.board.seeds import SEEDS, seeded_board
from mudcrack.engine.native import Limit, NativeGinny
from mudcrack.errors import MudcrackError
from mudcrack.game.rules import Colour, Game
from mudcrack.resources import MODEL

_Z = 1.96


@dataclass(frozen=True)
class Match:
    players: tuple[Player, Player]
    games: int
    first: int  # the first board's seed
    size: int
    regular: bool
    opening: str  # "even", "random" or "own"

    def __post_init__(self) -> None:
        if any(player.kind == "openspiel" for player in self.players) and not (self.regular and self.opening == "even"):
            raise MudcrackError("OpenSpiel plays only with --regular, and without the pie rule")
        for player in self.players:
            if player.kind == "gtp" and not self.regular and "{board}" not in "".join(player.command):
                raise MudcrackError("tell the GTP engine its board with {board} in the command, or use --regular")

    def play(self, number: int) -> tuple[bool, bool]:
        """Whether the first player won this game, and whether Black did."""
        seed = (self.first + number // 2) % SEEDS
        game, rng = self._opened(seed), Random(f"{seed}/{number % 2}")
        colours = list(Colour)[:: -1 if number % 2 else 1]
        with ExitStack() as seats:
            chooses = [seats.enter_context(player.seated(game, rng)) for player in self.players]
            while not game.winner:
                move = chooses[colours.index(game.to_move)](game)
                game = game.resign(game.to_move) if move.lower() == "resign" else game.play_all([move])
        return game.winner is colours[0], game.winner is Colour.BLACK

    def _opened(self, seed: int) -> Game:
        board, rng = seeded_board(self.size, None if self.regular else seed), Random(seed)
        if self.opening == "own":
            return Game(board)
        if self.opening == "random":
            return Game(board).play(rng.choice(board.names))
        return Game(board, pie=False).play(NativeGinny(MODEL, Limit(400), rng).choose(Game(board)))


class Result(NamedTuple):
    games: int
    first_won: int
    black_won: int

    def summary(self, first: str, second: str) -> str:
        return f"Black {self._rate(self.black_won)}\n{first} against {second} {self._rate(self.first_won)}"

    def _rate(self, wins: int) -> str:
        low, high = interval(wins, self.games)
        return f"won {wins}/{self.games} = {wins / self.games:.1%} (95% interval {low:.1%} to {high:.1%})"


def play_match(match: Match, workers: int | None = None) -> Result:
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        first_won, black_won = map(sum, zip(*pool.map(match.play, range(match.games)), strict=True))
    return Result(match.games, first_won, black_won)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    centre, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (centre - spread) / (games + _Z**2)), min(1.0, (centre + spread) / (games + _Z**2))
