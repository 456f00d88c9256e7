"""The engine's opinion in Study: on the board, as a graph, and as lines. Its chances are all one colour's."""

from mudcrack.app.modes.advice.proofs import explained
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import GoToPly, PlayMove, PlayProof, ShowMap, TakeViewpoint
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.evaluation import Evaluation
from mudcrack.app.modes.study.moves import Sign
from mudcrack.app.ui.widgets import button, encoded, paragraph, row, toggle
from mudcrack.coach.verdict import Severity
from mudcrack.engine.analysis.analyst import is_rated
from mudcrack.engine.analysis.opinion import LINES, Choice, Opinion
from mudcrack.game.rules import SWAP, Colour
from mudcrack.game.tree import Node
from mudcrack.language import _, chance_text, sentences
from mudcrack.picture.chart import chances_chart
from mudcrack.picture.markup import Element, element
from mudcrack.picture.overlay import Meaning


class AnalysisView:
    """Of the position on screen, for one drawing."""

    def __init__(self, evaluation: Evaluation, editor: Editor, viewpoint: Colour, *, shows_map: bool) -> None:
        self._evaluation, self._node, self._viewpoint, self._shows_map = evaluation, editor.node, viewpoint, shows_map
        self._first, self._nodes = evaluation.near()
        self._mistakes = {node: verdict for node in self._nodes if (verdict := evaluation.mistake(node))}
        opinion = None if self._node.game.unresigned().winner else evaluation.opinion(self._node)
        self._opinion = opinion if opinion and opinion.choices else None

    @property
    def signs(self) -> dict[Node, Sign]:
        clear, serious = Sign("?", "accent", _("mistake")), Sign("??", "bad", _("serious mistake"))
        return {
            node: serious if found.severity is Severity.SERIOUS else clear for node, found in self._mistakes.items()
        }

    def show_best(self, scene: Scene) -> None:
        if not (opinion := self._opinion):
            return
        overlay, cell_of = scene.overlay, scene.game.cell_of
        overlay.viewpoint = self._viewpoint
        if not opinion.proof:
            overlay.chances = {cell_of(choice.move): self._evaluation.chance_after(choice) for choice in opinion.best}
            overlay.mark(Meaning.BEST, cell_of(opinion.best[0].move))
        elif opinion.proof.move:
            overlay.mark(Meaning.BEST, *(cell_of(choice.move) for choice in opinion.best), says=_("wins"))

    def show(self, scene: Scene) -> None:
        self.show_best(scene)
        scene.detail = sentences(self._summary(), self._show_mistake(scene)).strip()
        if self._shows_map and (chances := self._evaluation.map()):
            overlay = scene.overlay
            overlay.chance_map, overlay.names_empty_cells, overlay.viewpoint = chances, False, self._viewpoint
            if is_rated(self._evaluation.game(self._node)):
                overlay.chances, overlay.viewpoint = {}, None
                scene.detail = _("Each first stone's chances, for whoever ends up with it.")

    def _summary(self) -> str:
        if not (opinion := self._opinion):
            return ""
        if opinion.proof:
            return explained(opinion.proof)
        chance = chance_text(self._evaluation.chance(opinion, self._viewpoint))
        if self._viewpoint is Colour.BLACK:
            return _("Black's chances are {chance}.", chance=chance)
        return _("White's chances are {chance}.", chance=chance)

    def _show_mistake(self, scene: Scene) -> str:
        """The next move if it is one, as the better ones are then in view."""
        for node, verdict in reversed(self._mistakes.items()):
            if self._node in (node, node.parent):
                scene.overlay.mark(Meaning.MISTAKE, node.game.cell_of(verdict.played.move))
                return _("The last move was a mistake.") if node is self._node else _("The next move is a mistake.")
        return ""

    def panel(self, scene: Scene) -> list[Element]:
        tools = (
            toggle(_("Every cell"), ShowMap(not self._shows_map), self._shows_map, aria_keyshortcuts="e"),
            button(_("Next mistake"), self._to_next_mistake(), aria_keyshortcuts="m"),
        )
        return [self._chart(), self._lines(scene), self._caption(), row(*tools)]

    def _to_next_mistake(self) -> GoToPly | None:
        """To the position before it, and from the last round to the first."""
        plies = [self._first + at - 1 for at, node in enumerate(self._nodes) if node in self._mistakes]
        here = self._first + self._nodes.index(self._node)
        others = [ply for ply in plies if ply > here] + [ply for ply in plies if ply < here]
        return GoToPly(others[0]) if others else None

    def _chart(self) -> Element:
        evaluation, nodes = self._evaluation, self._nodes
        opinions = map(evaluation.opinion, nodes)
        chances = [evaluation.chance(opinion, Colour.BLACK) if opinion else None for opinion in opinions]
        taps = [encoded(GoToPly(self._first + at)) for at in range(len(nodes))]
        mistakes = [at for at, node in enumerate(nodes) if node in self._mistakes]
        return row(
            chances_chart(chances, nodes.index(self._node), taps, mistakes) if nodes[1:] else None, style="stack"
        )

    def _lines(self, scene: Scene) -> Element:
        """Tapping one plays its first move. A proof is not listed, but played against."""
        opinion, rows = self._opinion, []
        if opinion and opinion.proof:
            wins = opinion.best[: LINES - 1] if opinion.proof.move else ()
            rows = [self._line(scene, opinion, choice) for choice in wins]
            rows.append(button(_("Play against the proof"), PlayProof(), "proof", icon="swords", aria_keyshortcuts="p"))
            if not wins:
                rows.append(paragraph(_("Try any defence, and the proof answers it."), "small"))
        elif opinion:
            rows = [self._line(scene, opinion, choice) for choice in opinion.best]
        return element("div", rows, id="lines", role="group", aria_label=_("Best moves"))

    def _line(self, scene: Scene, opinion: Opinion, choice: Choice) -> Element:
        chance = self._evaluation.chance_after(choice)
        worth = chance_text(chance if opinion.mover is self._viewpoint else 1 - chance)
        parts = [
            element(
                "b",
                {1: _("wins"), 0: worth, -1: _("loses")}[choice.result],
                class_=self._viewpoint if not choice.result else None,
            ),
            element("span", " " + " ".join(_("swap") if move == SWAP else move for move in choice.moves)),
        ]
        return button(parts, PlayMove(choice.move), data_previews=scene.overlay.preview(choice.moves))

    def _caption(self) -> Element:
        opinion, seconds, is_black = self._opinion, round(self._evaluation.seconds, 1), self._viewpoint is Colour.BLACK
        searched = (
            _("Searched by {name} for {seconds} s", name=self._evaluation.adviser_name, seconds=seconds)
            if seconds
            else ""
        )
        turn = button(
            _("Black's chances") if is_black else _("White's chances"),
            TakeViewpoint(self._viewpoint.other),
            "quiet",
            icon="chevron-down",
            aria_keyshortcuts="v",
        )
        return row(paragraph(_("Proven") if opinion and opinion.proof else searched, "small"), turn, style="caption")
