"""A match: two games from each opening, the players changing colours."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import as_completed
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random
from traceback import extract_tb

from mudcrack.arena.gtp_client import kill_engines
from mudcrack.arena.openings import Opening
from mudcrack.arena.players import Choose, Player
from mudcrack.arena.results import Outcome, Result
from mudcrack.board.seeds import REGULAR
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, Colour, Game
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.processes import local_or_dask, main_module_hidden

USUAL_GAMES = 100


@dataclass(frozen=True)
class Match:
    players: tuple[Player, Player]
    opening_kind: str  # one of `openings.KINDS`
    random_seed: int
    timeout: float | None = None

    def in_parallel(
        self, openings: Sequence[Opening], games: int, workers: int | None = None, dask: str | None = None
    ) -> Iterator[Outcome]:
        """In processes, or on a Dask cluster. They come in the order in which they end. Closing this ends them all."""
        self._refuse_other_boards(openings)
        with local_or_dask(workers, dask, kill_engines) as (executor, death):
            pickled = self._pickled()
            with main_module_hidden() if dask is None else nullcontext():
                tasks = [executor.submit(_open_and_play, pickled, game, openings[game // 2]) for game in range(games)]
            try:
                for task in as_completed(tasks):
                    yield task.result()
            except death:
                raise MudcrackError("a process that was playing a game has died") from None

    def in_turn(self, openings: Sequence[Opening], games: int) -> Iterator[Outcome]:
        """In this process."""
        self._refuse_other_boards(openings)
        for pair, opening in enumerate(openings):
            start = opening.game(self.opening_kind, self.random_seed + pair)
            for number in range(2 * pair, min(2 * pair + 2, games)):
                yield self.play(number, start)

    def play(self, number: int, game: Game) -> Outcome:
        """The first player has Black in the even games."""
        rng, cause = Random(f"{self.random_seed + number // 2}/{number % 2}"), ""
        first = Colour.WHITE if number % 2 else Colour.BLACK
        players = dict(zip((first, first.other), self.players, strict=True))
        with ExitStack() as seats:
            choose = {
                colour: seats.enter_context(players[colour].seated(game, rng, self.timeout)) for colour in players
            }
            while not game.winner:
                try:
                    game = _after_move(game, choose[game.to_move])
                except Exception as error:  # whatever a player raises costs it this game, and the match goes on
                    cause = f"{players[game.to_move].name} lost game {number + 1}: {_described(error)}"
                    game = game.resign(game.to_move)
        assert game.winner
        record = Record.of(game)
        record.names, record.head.comment = {colour: player.name for colour, player in players.items()}, cause
        return Outcome(number, game.board.seed, game.moves, first, game.winner, cause, write_sgf(record))

    def result(self, outcomes: Iterable[Outcome]) -> Result:
        return Result((self.players[0].name, self.players[1].name), tuple(sorted(outcomes)))

    def _pickled(self) -> bytes:
        """With the code of any player that another process could not import: a lambda, or a notebook's function."""
        try:
            return bytes(import_module("cloudpickle").dumps(self))
        except (pickle.PicklingError, TypeError) as error:
            raise MudcrackError(f"a player cannot be sent to another process: {error}") from None

    def _refuse_other_boards(self, openings: Sequence[Opening]) -> None:
        regular = all((opening.seed or "").endswith(REGULAR) for opening in openings)
        for player in self.players:
            if player.kind == "openspiel" and not (regular and self.opening_kind == "even"):
                raise MudcrackError("OpenSpiel plays only with --regular, and without the pie rule")
            if player.kind == "gtp" and not all(opening.seed for opening in openings):
                raise MudcrackError("a GTP engine is told its board by the seed, and this board has none")
            if player.kind == "gtp" and not regular and "{board}" not in "".join(player.command):
                raise MudcrackError("tell the GTP engine its board with {board} in the command, or use --regular")


def _open_and_play(pickled: bytes, number: int, opening: Opening) -> Outcome:
    match: Match = pickle.loads(pickled)
    return match.play(number, opening.game(match.opening_kind, match.random_seed + number // 2))


def _after_move(game: Game, choose: Choose) -> Game:
    move: object = choose(game)
    if not isinstance(move, str):
        raise MudcrackError(f"it returned {quoted(repr(move))}, and a move is a cell's name or “swap”")
    if move.lower() == RESIGN:
        return game.resign(game.to_move)
    try:
        return game.play(move)
    except MudcrackError as error:
        raise MudcrackError(f"its move {quoted(move)} is illegal: {error}") from None


def _described(error: Exception) -> str:
    if isinstance(error, MudcrackError):
        return str(error)
    frame = extract_tb(error.__traceback__)[-1]
    return f"it raised {error!r} at line {frame.lineno} of {Path(frame.filename).name}"
