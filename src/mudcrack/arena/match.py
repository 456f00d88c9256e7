"""A match: two games from each opening, the players changing colours."""

from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import NamedTuple

from mudcrack.arena.gtp_client import OverrunError, kill_engines
from mudcrack.arena.openings import Opening
from mudcrack.arena.players import Player
from mudcrack.board.seeds import REGULAR
from mudcrack.errors import MudcrackError
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, Colour
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.processes import worker_pool

_Z = 1.96


class Outcome(NamedTuple):
    number: int  # from 0
    opening: Opening
    first_won: bool  # the first player named
    black_won: bool
    forfeit: str  # who overran the timeout, and how
    sgf: str


@dataclass(frozen=True)
class Match:
    players: tuple[Player, Player]
    opening_kind: str  # "even", "random" or "own"
    random_seed: int
    timeout: float | None = None

    def outcomes(self, openings: Sequence[Opening], games: int, workers: int | None = None) -> Iterator[Outcome]:
        """In the order in which the games end. Closing this ends them all."""
        self._refuse_other_boards(all(opening.board.endswith(REGULAR) for opening in openings))
        with worker_pool(workers, kill_engines) as pool:
            tasks = [pool.submit(self._play, number, openings[number // 2]) for number in range(games)]
            try:
                for task in as_completed(tasks):
                    yield task.result()
            except BrokenExecutor:
                raise MudcrackError("a process that was playing a game has died") from None

    def _play(self, number: int, opening: Opening) -> Outcome:
        seed = self.random_seed + number // 2
        game, rng, forfeit = opening.game(self.opening_kind, seed), Random(f"{seed}/{number % 2}"), ""
        first = Colour.WHITE if number % 2 else Colour.BLACK
        players = dict(zip((first, first.other), self.players, strict=True))
        with ExitStack() as seats:
            choose = {
                colour: seats.enter_context(players[colour].seated(game, rng, self.timeout)) for colour in players
            }
            while not game.winner:
                try:
                    move = choose[game.to_move](game)
                except OverrunError as error:
                    move, forfeit = RESIGN, f"{players[game.to_move].name} lost game {number + 1}: {error}"
                game = game.resign(game.to_move) if move.lower() == RESIGN else game.play_all([move])
        record = Record.of(game)
        record.names, record.head.comment = {colour: player.name for colour, player in players.items()}, forfeit
        opening = Opening(opening.board, game.moves[0] if game.moves else "")
        return Outcome(number, opening, game.winner is first, game.winner is Colour.BLACK, forfeit, write_sgf(record))

    def _refuse_other_boards(self, regular: bool) -> None:
        for player in self.players:
            if player.kind == "openspiel" and not (regular and self.opening_kind == "even"):
                raise MudcrackError("OpenSpiel plays only with --regular, and without the pie rule")
            if player.kind == "gtp" and not regular and "{board}" not in "".join(player.command):
                raise MudcrackError("tell the GTP engine its board with {board} in the command, or use --regular")

    def summary(self, outcomes: Sequence[Outcome]) -> str:
        def rate(wins: int) -> str:
            games = len(outcomes)
            low, high = interval(wins, games)
            return f"won {wins}/{games} = {wins / games:.1%} (95% interval {low:.1%} to {high:.1%})"

        if not outcomes:
            return "No game was finished."
        first, second = (player.name for player in self.players)
        black_won, first_won = sum(game.black_won for game in outcomes), sum(game.first_won for game in outcomes)
        return f"Black {rate(black_won)}\n{first} against {second} {rate(first_won)}"


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    centre, spread = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0.0, (centre - spread) / (games + _Z**2)), min(1.0, (centre + spread) / (games + _Z**2))
