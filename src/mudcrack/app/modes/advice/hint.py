"""A hint, in two steps: the idea and its region, then the cell."""

from typing import NamedTuple

from mudcrack.app.modes.advice.reasons import show_idea, show_region
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import AskHint
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, paragraph, row
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.ideas import Idea
from mudcrack.coach.motifs import Motif, ideas_behind
from mudcrack.coach.perspective import Perspective
from mudcrack.coach.wording import effect_of
from mudcrack.engine.analysis.opinion import Choice
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import members
from mudcrack.game.rules import SWAP, Game
from mudcrack.language import _
from mudcrack.picture.overlay import Meaning

_SECONDS = 0.7
_LEAST_SIMULATIONS = 4  # for each cell, so that a slow device too rates every opening
_SMALLEST_REGION = 4  # cells


class Hint(NamedTuple):
    game: Game
    move: str
    motif: Motif | None
    result: int  # as a `Choice` has it

    @classmethod
    def of(cls, adviser: Adviser, game: Game, choice: Choice) -> Thinking["Hint"]:
        motifs = [] if game.handicap_left else (yield from ideas_behind(game, choice.move, adviser.analyst.solver))
        if not game.position.own:  # a first stone has no side to make sure of
            motifs = [motif for motif in motifs if motif.idea is Idea.CENTRE]
        return cls(game, choice.move, motifs[0] if motifs else None, choice.result)

    @property
    def has_idea(self) -> bool:
        """The pie rule's moves have none to be found."""
        return self.move != SWAP and not self.game.opens_under_pie_rule

    def show(self, scene: Scene, *, with_cell: bool) -> None:
        if with_cell or not self.has_idea:
            self._show_cell(scene)
            return
        if self.motif:
            show_idea(scene, self.motif, highlighted=False)
        show_region(scene, self._region(), _("look here"))
        scene.status, scene.detail = (
            _("Look among the highlighted cells."),
            _(self.motif.idea.advice) if self.motif else "",
        )
        scene.panel = [row(button(_("Show the cell"), AskHint(), icon="eye")), *scene.panel]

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
        scene.advised = self.game.cell_of(self.move)
        scene.overlay.mark(Meaning.BEST, scene.advised, says=_("advised"))
        scene.status, scene.detail = self._advice()
        scene.spoken = _("The star is on {cell}.", cell=self.game.board.names[scene.advised])
        if self.result < 0:
            words = _("Your opponent can win with perfect play, but may well slip. Make it hard for them.")
            if scene.detail:
                scene.panel = [paragraph(words, "small"), *scene.panel]
            scene.detail = scene.detail or words

    def _advice(self) -> tuple[str, str]:
        if self.move == SWAP:
            return _("Tap ★ to take it over."), _("That first cell is worth more than any reply to it.")
        if self.game.opens_under_pie_rule:
            return _("Start at ★."), _("It is modest on purpose: your opponent may take over a strong first cell.")
        headlines = {1: _("Tap ★: it wins by force."), 0: _("Tap ★."), -1: _("Tap ★: it is your best chance.")}
        return headlines[self.result], effect_of(self.motif) if self.motif else ""


def find_hint(engines: Engines, game: Game) -> Thinking[Hint]:
    adviser = engines.adviser(game.board)
    opinion = yield from adviser.deepen(game, engines.budget(_SECONDS, _LEAST_SIMULATIONS * len(game.board)))
    return (yield from Hint.of(adviser, game, opinion.choices[0]))
