"""The engine's opinion in Study: on the board, as a graph, and as lines. Its chances are all one colour's."""

from mudcrack.app.modes.advice.proofs import explained
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import GoToPly, PlayMove, PlayProof, ShowMap, TakeViewpoint
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.evaluation import Evaluation
from mudcrack.app.modes.study.moves import Sign
from mudcrack.app.ui.widgets import button, encoded, paragraph, row, toggle
from mudcrack.coach.verdict import Severity, lead_of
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
        if self._shows_map and (choices := self._evaluation.map()):
            self._show_map(scene, choices)

    def _show_map(self, scene: Scene, choices: dict[int, Choice]) -> None:
        """Its dots span their whole range, as in a lopsided position all the chances are alike."""
        overlay, leads = scene.overlay, {cell: lead_of(choice.margin) for cell, choice in choices.items()}
        least, most = min(leads.values()), max(leads.values())
        overlay.chance_map = {cell: self._evaluation.chance_after(choice) for cell, choice in choices.items()}
        overlay.dot_sizes = {cell: (lead - least) / (most - least) for cell, lead in leads.items() if most > least}
        overlay.names_empty_cells, overlay.viewpoint = False, self._viewpoint
        if is_rated(self._evaluation.game(self._node)):
            overlay.chances, overlay.viewpoint = {}, None
            scene.detail = _("A solid dot is a first stone worth taking over. The most even is at ★.")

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
        return [self._lines(scene), self._caption(), row(*tools)]

    def _to_next_mistake(self) -> GoToPly | None:
        """To the position before it, and from the last round to the first."""
        plies = [self._first + at - 1 for at, node in enumerate(self._nodes) if node in self._mistakes]
        here = self._first + self._nodes.index(self._node)
        others = [ply for ply in plies if ply > here] + [ply for ply in plies if ply < here]
        return GoToPly(others[0]) if others else None

    def chart(self) -> Element | None:
        """Of Black's lead, which still moves when the chances no longer do."""
        evaluation, nodes = self._evaluation, self._nodes
        opinions = map(evaluation.opinion, nodes)
        shares = [(1 + lead_of(opinion.margin_for(Colour.BLACK))) / 2 if opinion else None for opinion in opinions]
        taps = [encoded(GoToPly(self._first + at)) for at in range(len(nodes))]
        mistakes = [at for at, node in enumerate(nodes) if node in self._mistakes]
        return chances_chart(shares, nodes.index(self._node), taps, mistakes) if nodes[1:] else None

    def _lines(self, scene: Scene) -> Element:
        """Tapping one plays its first move. A proof is not listed, but played against."""
        opinion, rows = self._opinion, []
        if opinion and opinion.proof:
            wins = opinion.best[: LINES - 1] if opinion.proof.move else ()
            rows = [self._line(scene, opinion, choice) for choice in wins]
            rows.append(button(_("Play against the proof"), PlayProof(), "lead", icon="swords", aria_keyshortcuts="p"))
        elif opinion:
            rows = [self._line(scene, opinion, choice) for choice in opinion.best]
        elif winner := self._node.game.unresigned().winner:
            rows = [self._post_mortem(winner.other)]
        return element("div", rows, id="lines", role="group", aria_label=_("Best moves"))

    def _post_mortem(self, loser: Colour) -> Element:
        own = [node for node in self._mistakes if node.parent and node.parent.game.to_move is loser]
        if self._evaluation.unjudged() or not own:
            said = _("Looking for mistakes…") if self._evaluation.unjudged() else _("The loser made no clear mistake.")
            return paragraph(said, "small")
        worst = max(own, key=lambda node: self._mistakes[node].loss)
        before = GoToPly(self._first + self._nodes.index(worst) - 1)
        return button(
            _("The loser's worst mistake: move {number}", number=worst.move_number), before, "lead", icon="search"
        )

    def _line(self, scene: Scene, opinion: Opinion, choice: Choice) -> Element:
        chance = self._evaluation.chance_after(choice)
        first, *following = (_("swap") if move == SWAP else move for move in choice.moves)
        worth = chance_text(chance if opinion.mover is self._viewpoint else 1 - chance)
        parts = [
            element(
                "b",
                {1: _("wins"), 0: worth, -1: _("loses")}[choice.result],
                class_=self._viewpoint if not choice.result else None,
            ),
            element("span", f" {first}"),
            element("small", "".join(f" {move}" for move in following)),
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
