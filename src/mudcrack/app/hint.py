"""Ginny's advice on one position."""

from collections.abc import Callable

from mudcrack.app.parts import Scene
from mudcrack.app.words import chance_text
from mudcrack.engine.budget import Budget
from mudcrack.engine.ginny import Ginny, Opinion
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import SWAP, Game

_EVEN = 0.15
_RANKS = ("first", "second", "third")
_OPENING_LEGEND = [("take", "+", "worth taking"), ("even", "=", "near even"), ("leave", "", "not worth taking")]


class Hint:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.ready = False
        self._openings: dict[int, float] = {}
        self._opinion: Opinion | None = None

    def think(self, ginny: Ginny, budget: Callable[[], Budget]) -> Thinking[None]:
        game = self.game
        if game.can_swap or (game.pie and not game.moves):
            self._openings = yield from ginny.rate_openings(game.board, budget())
        if game.moves or not self._openings:
            self._opinion = yield from ginny.assess(game, budget())
        self.ready = True

    def show(self, scene: Scene) -> None:
        if not self.ready:
            scene.status = "Ginny is looking for a hint…"
            return
        board, legend = self.game.board, []
        for cell, value in self._openings.items():
            if value > -_EVEN and self.game.position.empty >> cell & 1:
                scene.mark(cell, *_OPENING_LEGEND[value < _EVEN])
        if not self._opinion:
            scene.status = "Open on a near-even cell (=). White should take one marked +."
        else:
            _, proven, moves = self._opinion
            for rank, (move, value) in enumerate(moves):
                cell = board.cell(self.game.moves[0] if move == SWAP else move)
                worth = f"proven {'win' if value > 0 else 'loss'}" if proven else f"{chance_text(value)} to win"
                meaning = f"{'take ' * (move == SWAP)}{board.names[cell]}: {worth}"
                scene.mark(cell, _RANKS[rank], str(rank + 1), f"{_RANKS[rank]} choice, {worth}")
                legend.append((_RANKS[rank], str(rank + 1), meaning))
            scene.status = self._advice(self._opinion)
        scene.panel = {"legend": legend + (_OPENING_LEGEND if self._openings else [])}

    def _advice(self, opinion: Opinion) -> str:
        best = opinion.moves[0][0]
        if best == SWAP:
            return f"Ginny says to take the opening: tap {self.game.moves[0]}."
        if self.game.can_swap:
            return f"Ginny says to leave the opening, and reply at {best}."
        if opinion.proven:
            return (
                f"{best} is a proven win."
                if opinion.value > 0
                else f"This is a proven loss. Ginny would resist at {best}."
            )
        return f"Ginny would claim {best}."
