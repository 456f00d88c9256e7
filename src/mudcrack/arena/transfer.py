"""How far Ginny's skill carries from the one board that it knows: matches by walls re-hung and by size."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from mudcrack.arena.match import Match
from mudcrack.arena.players import parse_player
from mudcrack.board.rehang import usual_walls
from mudcrack.board.seeds import DEFAULT_SIZE, seeded_board
from mudcrack.engine.native import Engine
from mudcrack.errors import MudcrackError
from mudcrack.game.rules import Game
from mudcrack.processes import local_or_dask


class Boards(NamedTuple):
    size: int
    walls: int


class Point(NamedTuple):
    boards: Boards
    games: int
    wins: dict[str, int]  # Ginny's, by opponent


BY_WALLS = tuple(Boards(DEFAULT_SIZE, walls) for walls in (0, 20, 40, 60, 80))
BY_SIZE = tuple(Boards(size, usual_walls(size)) for size in (5, 7, 10, 13, 15))
OPPONENTS = {"Terra": "specialist:simulations={}", "Monte Carlo": "montecarlo"}
FIRST_SEED = 960_000
_STONES, _CANDIDATES = 3, 8


def measure(games: int, simulations: int, workers: int | None = None, dask: str | None = None) -> Iterator[Point]:
    with local_or_dask(workers, dask) as (executor, death):
        points = dict.fromkeys(BY_WALLS + BY_SIZE)
        try:
            for task in [executor.submit(play_point, boards, games, simulations) for boards in points]:
                yield task.result()
        except death:
            raise MudcrackError("a process that was playing a match has died") from None


def play_point(boards: Boards, games: int, simulations: int) -> Point:
    starts = [_even_start(boards, FIRST_SEED + pair) for pair in range((games + 1) // 2)]
    ginny, wins = parse_player(f"ginny:simulations={simulations}"), {}
    for name, player in OPPONENTS.items():
        match = Match((ginny, parse_player(player.format(simulations))), "even", FIRST_SEED)
        wins[name] = sum(match.play(number, starts[number // 2]).won for number in range(games))
    return Point(boards, games, wins)


def _even_start(boards: Boards, seed: int) -> Game:
    """A few random stones. The honeycomb has too few even first moves for hundreds of different games."""
    board, rng = seeded_board(boards.size, seed, boards.walls), Random(seed)
    starts = [Game(board, pie=False).play_all(rng.sample(board.names, _STONES)) for _ in range(_CANDIDATES)]
    unevenness = [abs(prediction.value) for prediction in Engine().evaluate(starts)]
    return starts[unevenness.index(min(unevenness))]
