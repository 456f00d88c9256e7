"""The five gentle opponents. They overlook cells, and they pay no heed to time, so no device makes them stronger."""

from dataclasses import replace
from random import Random

from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Network, Thinking, evaluate
from mudcrack.game.opponents import Opponent
from mudcrack.game.position import members
from mudcrack.game.record import Record
from mudcrack.game.rules import SWAP, Colour, Game

FORM = 2.7  # in one game, noticing is up to this many times more or less, so that neighbouring levels overlap
_LOOKS_WON = 0.8
_FINISHING_MOVES = 30  # that the solver may try: enough for a row of bridges
_OPENINGS_COMPARED = 4


def ignores_pie_rule(record: Record) -> bool:
    """Whether the person's opponent is one that never takes an opening."""
    return bool(record.person) and not record.opponent.knows_pie_rule


def without_idle_pie_rule(record: Record, game: Game) -> Game:
    """Against an opponent that never takes an opening, the person opens as if there were no pie rule."""
    is_moot = game.opens_under_pie_rule or game.can_swap
    if is_moot and record.person is Colour.BLACK and ignores_pie_rule(record):
        return replace(game.setup, pie=False).start().play_all(game.moves)
    return game


class GentlePlayer:
    def __init__(self, board: Board, network: Network, rng: Random, level: Opponent) -> None:
        self.board, self._network, self._rng, self._level = board, network, rng, level

    def choose(self, game: Game, budget: Budget) -> Thinking[str]:
        names, position, level = game.board.names, game.position, self._level
        if urgent := position.wins() or position.threats():
            return names[self._rng.choice(list(members(urgent)))]
        if game.opens_under_pie_rule and level.knows_pie_rule:
            return names[(yield from self._modest_opening(game))]
        moves, _, value, _ = yield from evaluate(self._network, position)
        if game.can_swap and level.knows_pie_rule and value < 0:
            return SWAP
        if value > _LOOKS_WON and (cell := (yield from self._finishing_move(game))) is not None:
            return names[cell]
        form = FORM ** Random(f"{level.noticing} {game.board.seed} {game.moves[:2]}").uniform(-1, 1)
        noticed = (move for move in moves if self._rng.random() < form * level.noticing)
        return names[next(noticed, moves[-1])]

    def _finishing_move(self, game: Game) -> Thinking[int | None]:
        """A double threat, or the next step of a win that needed only pairs before the other player moved."""
        solver, position = Solver(self.board, self._network), game.position
        if not (proof := (yield from solver.prove(position, Budget(_FINISHING_MOVES)))) or not proof.won:
            return None
        if proof.plies <= 3:
            return proof.move
        before = game.previous and (yield from solver.prove(game.previous.position, Budget(_FINISHING_MOVES)))
        return proof.move if before and before.is_plain else None

    def _modest_opening(self, game: Game) -> Thinking[int]:
        cells = self._rng.sample(range(len(game.board)), min(len(game.board), _OPENINGS_COMPARED))
        evaluations = yield from self._network.submit([game.position.play(cell) for cell in cells]).wait()
        return min(zip(cells, evaluations, strict=True), key=lambda option: abs(option[1].value))[0]
