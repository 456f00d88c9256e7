"""A hint, in two steps: the idea and its region, then the cell."""

from typing import NamedTuple

from mudcrack.app.modes.advice.proofs import STAR
from mudcrack.app.modes.advice.reasons import show_idea, show_move, show_region
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import AskHint
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, paragraph, row
from mudcrack.coach.motifs import Motif, ideas_behind
from mudcrack.coach.perspective import Perspective
from mudcrack.coach.wording import effect_of
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import members
from mudcrack.game.rules import SWAP, Game
from mudcrack.language import _, sentences

_SECONDS = 0.7
_LEAST_SIMULATIONS = 4  # for each cell, so that a slow device too rates every opening
_SMALLEST_REGION = 4  # cells


class Hint(NamedTuple):
    game: Game
    move: str
    motif: Motif | None
    result: int  # as a `Choice` has it
    adviser: str = ""

    @property
    def has_idea(self) -> bool:
        """The pie rule's moves have none to be found."""
        return self.move != SWAP and not self.game.opens_under_pie_rule

    def show(self, scene: Scene, *, with_cell: bool) -> None:
        if with_cell or not self.has_idea:
            self._show_cell(scene)
            return
        if self.motif:
            show_idea(scene, self.motif, shaded=False)
        show_region(scene, self._region())
        advice = f"{_(self.motif.idea.advice)} " if self.motif else ""
        scene.status = advice + _("Look among the shaded cells.")
        scene.panel = [row(button(_("Show the cell"), AskHint())), *scene.panel]

    def _region(self) -> int:
        """A small one is widened to one side, as a ring round the move would give it away."""
        player, cell = Perspective.to_move(self.game), self.game.cell_of(self.move)
        region = (self.motif.cells if self.motif else 0) & player.empty | 1 << cell
        for near in members(player.around(1 << cell) & player.empty):
            if region.bit_count() < _SMALLEST_REGION:
                region |= player.around(1 << near) & player.empty | 1 << near
        return region

    def _show_cell(self, scene: Scene) -> None:
        if self.motif and self.has_idea:
            show_idea(scene, self.motif)
        show_move(scene, self.move, "first", STAR, _("advised"))
        scene.advised, scene.status = self.game.cell_of(self.move), self._advice()
        scene.spoken = _("The star is on {cell}.", cell=self.game.board.names[scene.advised])
        if self.adviser:
            verdicts = {
                1: _("{name} has proven that this move wins.", name=self.adviser),
                0: _("This is the opinion of {name}.", name=self.adviser),
                -1: _("{name} has proven that your opponent can win, but they may yet slip.", name=self.adviser),
            }
            scene.panel = [paragraph(verdicts[self.result], "small"), *scene.panel]

    def _advice(self) -> str:
        if self.move == SWAP:
            return _("Tap ★ to take over the first cell. It is worth more than a reply.")
        if self.game.opens_under_pie_rule:
            return _("Start at ★. Your opponent may take over a first cell that is better.")
        if self.motif:
            return sentences(_("Tap ★."), effect_of(self.motif))
        return _("Tap ★: it wins by force.") if self.result > 0 else _("Tap ★: it is your best chance.")


def find_hint(engines: Engines, game: Game) -> Thinking[Hint]:
    adviser = engines.adviser(game.board)
    opinion = yield from adviser.deepen(game, engines.budget(_SECONDS, _LEAST_SIMULATIONS * len(game.board)))
    best = opinion.choices[0]
    motifs = [] if game.handicap_left else (yield from ideas_behind(game, best.move, adviser.analyst.solver))
    return Hint(game, best.move, motifs[0] if motifs else None, best.result, engines.advising.called)
