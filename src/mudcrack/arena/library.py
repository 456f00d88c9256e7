"""`mudcrack.match`: a match from Python."""

from collections.abc import Iterable
from functools import partial
from itertools import cycle, islice
from operator import index
from pathlib import Path
from typing import SupportsIndex

from mudcrack.arena.match import USUAL_GAMES, Match
from mudcrack.arena.openings import KINDS, Opening
from mudcrack.arena.players import Choose, Player, parse_player
from mudcrack.arena.results import Result
from mudcrack.board.file import as_board
from mudcrack.board.graph import Board
from mudcrack.engine.native import USUAL_LIMIT, Engine, Limit
from mudcrack.errors import MudcrackError, positive_count, quoted

BoardSource = Board | str | int | Path


def match(
    a: Engine | Choose | str,
    b: Engine | Choose | str,
    games: int = USUAL_GAMES,
    board: BoardSource | Iterable[BoardSource] | None = None,
    *,
    limit: Limit = USUAL_LIMIT,
    opening: str = "even",
    random_seed: int = 1,
    workers: int | None = None,
    dask: str | None = None,
) -> Result:
    """Play two games from each opening, with the players changing colours.

    A player is an `Engine`, which thinks within `limit`, a function from a game to a move, or a player of the `match`
    command. One that raises or plays an illegal move loses that game, and the outcome has the cause.
    `board` is one board, or several to take in turn; without it they are the seeds 1, 2, 3 and so on.
    The games are played in this process, in so many `workers`, or on the cluster of the `dask` scheduler's address.
    """
    games = positive_count(games, "the number of games")
    workers = None if workers is None else positive_count(workers, "workers")
    if workers and dask is not None:
        raise MudcrackError("give workers or dask, and not both: a cluster has its own workers")
    if not isinstance(random_seed, SupportsIndex):
        raise MudcrackError(f"random_seed must be a whole number, not {quoted(random_seed)}")
    if opening not in KINDS:
        raise MudcrackError(f"there is no opening {quoted(opening)}: there are {', '.join(KINDS)}")
    if not isinstance(limit, Limit):
        raise MudcrackError(f"{quoted(limit)} is not a limit: use one such as Limit(simulations=100)")
    played = Match((_player(a, limit), _player(b, limit)), opening, index(random_seed))
    openings = _openings(board, (games + 1) // 2)
    if workers is None and dask is None:
        return played.result(played.in_turn(openings, games))
    return played.result(played.in_parallel(openings, games, workers, dask))


def _player(given: Engine | Choose | str, limit: Limit) -> Player:
    if isinstance(given, str):
        return parse_player(given)
    if isinstance(given, Engine) and type(given).choose is Engine.choose:
        return Player(given.name, "engine", limit, engine=given.spawn())
    if isinstance(given, Engine):
        return Player(given.name, "function", function=partial(given.choose, limit=limit))
    if isinstance(given, type) or not callable(given):
        raise MudcrackError(f"{quoted(given)} is not a player: use an engine, or a function from a game to a move")
    return Player(getattr(given, "__name__", type(given).__name__), "function", function=given)


def _openings(board: BoardSource | Iterable[BoardSource] | None, pairs: int) -> list[Opening]:
    if board is None:
        return [Opening(str(seed)) for seed in range(1, pairs + 1)]
    sources = [board] if isinstance(board, str) or not isinstance(board, Iterable) else islice(board, pairs)
    if not (openings := [Opening(as_board(source)) for source in sources]):
        raise MudcrackError("a match needs at least one board")
    return list(islice(cycle(openings), pairs))
