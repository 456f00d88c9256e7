"""Warns the author of an exercise whose answer loses, or who calls a winning move wrong."""

from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.coach.exercises import claims, contradicts, result_of
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.opponents import Opponent
from mudcrack.game.rules import Game
from mudcrack.language import _
from mudcrack.picture.worksheet import move_label

_SECONDS, _LEAST = 2, 150


class Checker:
    def __init__(self, engines: Engines, editor: Editor) -> None:
        self._engines, self._editor = engines, editor
        self._results: dict[Game, Solution | None] = {}

    def task(self) -> Task | None:
        games = (claim.node.game for claim in claims(self._editor.record) if claim.node.game not in self._results)
        if (game := next(games, None)) and self._engines.prepare(Opponent.GINNY):
            return Task(game, lambda: self._solve(game))
        return None

    def _solve(self, game: Game) -> Thinking[None]:
        solver = Solver(game.board, self._engines.network(Opponent.GINNY))
        self._results[game] = yield from result_of(game, solver, self._engines.budget(_SECONDS, _LEAST))

    def warnings(self) -> str:
        return " ".join(
            _("Your answer {move} is proven to lose.", move=move_label(claim.node))
            if claim.is_right
            else _("You call {move} wrong, but it is proven to win.", move=move_label(claim.node))
            for claim in claims(self._editor.record)
            if contradicts(self._results.get(claim.node.game), claim)
        )
