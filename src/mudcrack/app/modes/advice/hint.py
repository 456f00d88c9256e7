"""Advice on one position. It always shows a cell to play."""

from mudcrack.app.commands import OpenStudy
from mudcrack.app.modes.advice.proofs import STAR, explained, show_solution
from mudcrack.app.modes.scene import Scene
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, legend, paragraph, row
from mudcrack.app.words import chance_text
from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import SWAP, Game
from mudcrack.picture.position import Mark

_SECONDS = 0.7
_LEAST_SIMULATIONS = 4  # for each cell, so that a slow device too rates every opening
RANKS = ("first", "second", "third")


class Hint:
    def __init__(self, game: Game, fears_swap: bool) -> None:
        self._game = game if fears_swap or not game.opens_under_pie_rule else Game(game.board, pie=False)
        self.analysis: Analysis | None = None
        self._adviser = ""

    def think(self, engines: Engines) -> Thinking[None]:
        board = self._game.board
        budget = engines.budget(_SECONDS, _LEAST_SIMULATIONS * len(board))
        self._adviser = engines.adviser.called
        self.analysis = yield from engines.analyst(board).analyse(self._game, budget)

    def show(self, scene: Scene, names: bool) -> None:
        if not (analysis := self.analysis):
            scene.status = "Looking for a hint…"
            return
        game, best = self._game, analysis.best[0]
        scene.advised = game.cell_of(best)
        if proof := analysis.proof:
            entries = show_solution(scene.overlay, game, proof)
            if not proof.move:
                scene.overlay.marks[scene.advised] = Mark("first", STAR, "advised")
            source = f"This is proven. {self._adviser}, the adviser, found it."
            extra = [row(button("Try it out in Study", OpenStudy()))]
        else:
            entries, source, extra = [], f"In the opinion of {self._adviser}, the adviser.", []
            for rank, line in enumerate(analysis.lines):
                sign, worth = str(rank + 1) if rank else STAR, f"{chance_text(line.wins)} to win"
                cell = game.cell_of(line.moves[0])
                scene.overlay.marks[cell] = Mark(RANKS[rank], sign, f"{RANKS[rank]} choice, {worth}")
                entries.append((RANKS[rank], sign, f"{game.board.names[cell]}: {worth}" if names else worth))
        scene.status = self._advice(analysis)
        scene.spoken = f"The star is on {game.board.names[scene.advised]}."
        scene.panel = [legend(entries), paragraph(source, "small"), *extra]

    def _advice(self, analysis: Analysis) -> str:
        if analysis.best[0] == SWAP:
            return f"Tap {STAR} to take over the first cell. It is worth more than a reply."
        if (proof := analysis.proof) and proof.move:
            return f"Tap {STAR}. {explained(proof, 'your', 'that')}"
        if proof:
            return f"{explained(proof)} Tap {STAR}, and hope for a slip."
        if self._game.opens_under_pie_rule:
            return f"Start at {STAR}. Your opponent may take over a first cell that is better."
        return f"Tap {STAR}: it is your best chance."
