"""Finds puzzles in close games. Budgets are counts, so a seed gives the same puzzles."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from mudcrack.board.graph import Board
from mudcrack.board.layout import lay_out
from mudcrack.board.seeds import SEEDS, seeded_board
from mudcrack.coach.ideas import Idea
from mudcrack.coach.motifs import ladder
from mudcrack.coach.perspective import Perspective
from mudcrack.engine.budget import Budget
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.network.model import Model, read_model
from mudcrack.engine.players.novices import novice_move, random_fill_move
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import ImmediateNetwork, finish
from mudcrack.game.position import Position, members
from mudcrack.game.rules import Colour, Game
from mudcrack.puzzles.collection import GRADES, Puzzle, grade_of
from mudcrack.puzzles.themes import themes_of
from mudcrack.resources import MODEL

# Difficulty is the carrier's size, up to doubled as fewer weak players find the move. A grade begins at each bound.
_GRADE_BOUNDS = (0, 7, 12, 19, 28, 1000)
_SIZES = {1: (5, 6, 7), 2: (6, 7, 8), 3: (7, 8, 9), 4: (7, 8, 9, 10), 5: (8, 9, 10)}
_MOST_ANSWERS = 2
_AHEAD = 0.3
_SHARP = 0.8  # positions are passed over unless the network gives this much to its first choices
_SOLVER_MOVES = 350  # so that the page can judge every move in about a second
_FILLS = (20, 20, 20, 20, 100, 100, 100, 100)  # of each weak player that fills the board at random
_NOVICES = 4


def make_puzzle(seed: int, number: int, theme: Idea | None = None) -> Puzzle:
    """Of the grade whose turn it is. A theme may be rare, so with one, any grade will do."""
    rng, grade = Random(f"{seed}/{number}"), grade_of(number)
    while True:
        board = seeded_board(rng.choice(_SIZES[grade]), rng.randrange(SEEDS))
        turns = _close_game(board, rng)
        if theme is Idea.LADDER:
            turns = [turn for turn in turns if _may_be_a_ladder(*turn)]
        found = _puzzles_in(turns, GRADES if theme else [grade], rng)
        puzzle = next((puzzle for puzzle in found if not theme or theme in label(puzzle)), None)
        if puzzle and lay_out(board).comfortable:
            return puzzle


def label(puzzle: Puzzle) -> list[Idea]:
    game = puzzle.start()
    return finish(themes_of(game, puzzle.answers, Solver(game.board, _network())))


def _may_be_a_ladder(game: Game, evaluation: Evaluation) -> bool:
    """Under one puzzle in a hundred is, and this is far cheaper than proving them all."""
    player = Perspective.to_move(game)
    return evaluation.value > 0 and any(finish(ladder(player, cell)) for cell in evaluation.moves[:_MOST_ANSWERS])


def _close_game(board: Board, rng: Random) -> list[tuple[Game, Evaluation]]:
    """The player behind makes the network's move. The player ahead makes the most even of its first few."""
    turns: list[tuple[Game, Evaluation]] = []
    game = Game(board, pie=False).play(rng.choice(board.names))
    evaluation = _network().evaluate([game.position])[0]
    while not game.position.wins():
        turns.append((game, evaluation))
        eases_off = evaluation.value > _AHEAD and len(game.moves) < len(board) / 5
        cells = rng.sample(evaluation.moves[:8], 3) if eases_off else evaluation.moves[:1]
        options = [game.play(board.names[cell]) for cell in cells]
        evaluations = _network().evaluate([option.position for option in options])
        game, evaluation = min(zip(options, evaluations, strict=True), key=lambda option: abs(option[1].value))
    return turns


def _puzzles_in(turns: list[tuple[Game, Evaluation]], grades: Sequence[int], rng: Random) -> Iterator[Puzzle]:
    """From the end backwards, until the proofs grow too large."""
    for game, evaluation in reversed(turns):
        board, position = game.board, game.position
        if position.threats() or evaluation.value < 0 or sum(evaluation.priors[:_MOST_ANSWERS]) < _SHARP:
            continue
        solver, budget = Solver(board, _network()), Budget(_SOLVER_MOVES)
        if not (proof := finish(solver.prove(position, budget, 0.6))):
            return
        if not proof.won or 2 * proof.carrier.bit_count() < _GRADE_BOUNDS[grades[0] - 1]:
            continue
        if proof.carrier.bit_count() > 1.5 * _GRADE_BOUNDS[grades[-1]]:
            return
        winning, undecided = finish(solver.winning_cells(position, budget))
        if undecided:
            return
        if winning.bit_count() > _MOST_ANSWERS:
            continue
        size = finish(solver.tightened(position, proof, Budget(_SOLVER_MOVES // 4))).carrier.bit_count()
        if (grade := bisect(_GRADE_BOUNDS, size * (2 - _share_found(position, winning, rng)))) in grades:
            black, white = map(game.stones, Colour)
            yield Puzzle(str(board.seed), black, white, game.to_move, board.named(members(winning)), grade)


def _share_found(position: Position, winning: int, rng: Random) -> float:
    moves = [novice_move(position, rng) for _ in range(_NOVICES)]
    moves += [random_fill_move(position, fills, rng) for fills in _FILLS]
    return sum(winning >> move & 1 for move in moves) / len(moves)


@cache
def _network() -> ImmediateNetwork:
    return ImmediateNetwork(Model(read_model(MODEL)).evaluate)
