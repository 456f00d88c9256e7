"""Many games at once, their positions evaluated together."""

from collections.abc import Generator, Sequence
from random import Random
from time import process_time
from typing import NamedTuple, TypeVar

import numpy as np

from mudcrack.board.graph import Board
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.network.model import Model
from mudcrack.engine.search.mcts import Search
from mudcrack.game.position import Position, members
from mudcrack.training.boards import OPENINGS, SCATTER, BoardKey, draw_board
from mudcrack.training.gumbel import SearchResult, improve
from mudcrack.training.samples import MOST_CELLS, SAMPLE, Samples, stones_of

PARALLEL_GAMES = 32
BATCH = 16  # larger ones fall out of the processor's cache
DECIDED = 0.9  # beyond this value a position gets a token search, and is seldom kept
DECIDED_KEPT = 0.25
BRANCHING = 0.2
OPENING_EFFORT = (4, 2, 2)  # times the simulations, for the first replies to an opening
OPENING_COPIES = 3  # of the sample of a first stone on an irregular board: the pie rule turns on its value
OUTCOME_DECAY = 0.75  # the λ of TD(λ)

Result = TypeVar("Result")
Asking = Generator[list[Position], list[Evaluation], Result]


class TaskResult(NamedTuple):
    samples: Samples
    games: int
    seconds: float  # of processor time
    network_seconds: float


def play_games(model: bytes, seed: str, games: int, simulations: int, boards: str) -> TaskResult:
    """One task for a worker. The same arguments give the same games."""
    began, network, network_seconds = process_time(), Model(model), 0.0
    finished: list[Samples] = []
    all_series = [
        _series(Random(f"{seed}/{series}"), len(range(series, games, PARALLEL_GAMES)), simulations, boards, finished)
        for series in range(PARALLEL_GAMES)
    ]
    asked = {series: positions for series in all_series if (positions := next(series, None))}
    while asked:
        asking = process_time()
        answers = iter(_evaluate_by_size(network, [position for wanted in asked.values() for position in wanted]))
        network_seconds += process_time() - asking
        for series, wanted in list(asked.items()):
            try:
                asked[series] = series.send([next(answers) for _ in wanted])
            except StopIteration:
                del asked[series]
    return TaskResult(np.concatenate(finished), games, process_time() - began, network_seconds)


def _evaluate_by_size(network: Model, positions: Sequence[Position]) -> list[Evaluation]:
    """Positions of like size share a batch, so little work goes on padding."""
    order = sorted(range(len(positions)), key=lambda index: positions[index].empty.bit_count())
    found: dict[int, Evaluation] = {}
    for start in range(0, len(order), BATCH):
        part = order[start : start + BATCH]
        found.update(zip(part, network.evaluate([positions[index] for index in part]), strict=True))
    return [found[index] for index in range(len(positions))]


def _series(rng: Random, games: int, simulations: int, boards: str, finished: list[Samples]) -> Asking[None]:
    """Games on one board. Each starts near even, from scattered stones or from a turn of the last game."""
    if not games:
        return
    key = draw_board(boards, rng)
    board = key.board()
    turns: list[tuple[Position, SearchResult]] = []
    for _ in range(games):
        effort: Sequence[int] = ()
        if OPENINGS[boards] and rng.random() < OPENINGS[boards]:
            start, effort = (yield from _scatter(Position.start(board), 1, rng.randint(2, 8), rng)), OPENING_EFFORT
        elif len(turns) > 12 and rng.random() < BRANCHING:
            start = yield from _scatter(rng.choice(turns[2:-8])[0], rng.randint(1, 3), 8, rng)
        else:
            stones = int(rng.triangular(*SCATTER[boards]))
            start = yield from _scatter(Position.start(board), stones, rng.choice((1, 2, 2)), rng)
        turns = yield from _play(start, simulations, effort, rng)
        finished.append(_samples(key, board, turns, rng))


def _scatter(position: Position, stones: int, choices: int, rng: Random) -> Asking[Position]:
    """Random moves, each the most even of a few. They show the network graphs that good play would not."""
    for left in range(stones, 0, -1):
        if position.wins() or position.threats():
            break
        empty = list(members(position.empty))
        count = max(choices, 8) if left == 1 and stones > 1 else choices
        options = [position.play(cell) for cell in rng.sample(empty, min(count, len(empty)))]
        evaluations = yield options
        position = min(zip(options, evaluations, strict=True), key=lambda pair: abs(pair[1].value))[0]
    return position


def _play(
    position: Position, simulations: int, effort: Sequence[int], rng: Random
) -> Asking[list[tuple[Position, SearchResult]]]:
    search = Search(position, temperature=1.0)  # the targets improve on the policy as it is
    turns: list[tuple[Position, SearchResult]] = []
    efforts = iter(effort)
    while True:
        decided = abs(search.root.value) > DECIDED
        result = yield from improve(search, *((4, 8) if decided else (8, simulations * next(efforts, 1))), rng)
        turns.append((position, result))
        if position.wins() >> result.move & 1:
            return turns
        position = position.play(result.move)
        search.advance_root(position)


def _samples(key: BoardKey, board: Board, turns: list[tuple[Position, SearchResult]], rng: Random) -> Samples:
    rows, value = [], -1.0
    for plies, (position, result) in enumerate(reversed(turns), 1):
        if position.wins() or position.threats():  # the search never asks the network about these
            value = -value
            continue
        value = (1 - OUTCOME_DECAY) * result.value - OUTCOME_DECAY * value
        if abs(result.value) <= DECIDED or rng.random() < DECIDED_KEPT:
            policy = [result.policy.get(cell, 0.0) for cell in range(MOST_CELLS)]
            empty = position.empty.bit_count()
            copies = OPENING_COPIES if key.seed and empty == len(board) - 1 else 1
            rows += [(*key, empty, stones_of(position), policy, value, plies / empty)] * copies
    return np.array(rows, SAMPLE)
