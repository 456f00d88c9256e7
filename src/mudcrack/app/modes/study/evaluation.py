"""The adviser's opinion in Study. All that is shown is read from it as it now stands, so no two parts disagree."""

from mudcrack.app.modes.advice.proofs import CROSS, explained, show_solution
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import GoToPly, PlayMove
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, encoded, legend, paragraph
from mudcrack.app.ui.words import chance_text, listed
from mudcrack.coach.mistakes import NOTICEABLE, better_moves, usual_effort
from mudcrack.coach.opinion import Choice, Opinion, loss_between
from mudcrack.engine.analysis.opinion import chance_of
from mudcrack.engine.players.gentle import without_idle_pie_rule
from mudcrack.engine.thinking import Thinking
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.game.tree import Node
from mudcrack.language import _, sentences
from mudcrack.picture.chart import chances_chart
from mudcrack.picture.markup import Element, element
from mudcrack.picture.position import Mark

_ROUNDS = (0.2, 0.4, 0.8, 1.5, 2, 2, 3, 3, 4, 4, 4, 5)  # seconds; the evaluation is shown after each
_CHARTED = 150  # positions to either side
_RANKS = ("first", "second", "third")


class Evaluation:
    def __init__(self, engines: Engines, editor: Editor) -> None:
        self._engines, self._editor = engines, editor

    def _game(self, node: Node) -> Game:
        return without_idle_pie_rule(self._editor.record, node.game)

    def _opinion(self, node: Node) -> Opinion | None:
        adviser = self._engines.adviser_if_any(node.game.board)
        return adviser.opinion(self._game(node)) if adviser else None

    @property
    def _charted(self) -> tuple[int, list[Node]]:
        line = self._editor.end.line()
        first = max(0, (ply := line.index(self._editor.node)) - _CHARTED)
        return first, line[first : ply + _CHARTED]

    @property
    def _next_move(self) -> str | None:
        line = self._editor.end.line()
        following = line[line.index(self._editor.node) + 1 :][:1]
        return following[0].move if following and following[0].is_move else None

    def task(self) -> Task | None:
        """This position, the whole line at a glance, the move played next, and then this position for longer."""
        if not self._engines.can_advise():
            return None
        node, move = self._editor.node, self._next_move
        game, adviser = self._game(node).unresigned(), self._engines.adviser(node.game.board)
        opinion, rounds = adviser.opinion(game), adviser.searches(game)
        if game.winner or rounds:
            if unseen := [self._game(each) for each in self._charted[1] if not self._opinion(each)]:
                return Task(self._editor.end, lambda: _ignoring(adviser.glance(unseen)))
            if move and not (after := game.play(move)).winner and not adviser.searches(after):
                return Task((node, move), lambda: _ignoring(adviser.judge(game, move, usual_effort())))
        if game.winner or (rounds and opinion and opinion.proof) or rounds >= len(_ROUNDS):
            return None
        budget = self._engines.budget(_ROUNDS[rounds], len(game.board))
        return Task((node, rounds), lambda: _ignoring(adviser.deepen(game, budget)))

    def _chance(self, margin: float) -> float:
        record = self._editor.record
        is_against_engine = record.person and record.opponent in ENGINES and not record.is_study
        return chance_of(margin, (record.opponent if is_against_engine else Opponent.FRIEND).slope)

    def show(self, scene: Scene) -> list[Element]:
        opinion = None if scene.game.winner else self._opinion(self._editor.node)
        if not opinion or not opinion.choices:
            return [self._chart(), self._lines(()), paragraph(""), legend([])]
        if opinion.proof:
            scene.status += f" {explained(opinion.proof)}"
            entries = show_solution(scene.overlay, scene.game, opinion.proof)
        else:
            entries = []
            self._show_estimate(scene, opinion)
        return [self._chart(), self._lines(opinion.best), paragraph(self._verdict(scene, opinion)), legend(entries)]

    def _show_estimate(self, scene: Scene, opinion: Opinion) -> None:
        for kind, choice in zip(_RANKS, opinion.best, strict=False):
            chance = chance_text(self._chance(choice.margin))
            scene.overlay.marks[scene.game.cell_of(choice.move)] = Mark(
                kind, chance, _("{chance} to win", chance=chance)
            )
        fields = {"name": self._engines.advising.called, "chance": chance_text(self._chance(opinion.margin))}
        if opinion.mover is Colour.BLACK:
            scene.status = sentences(scene.status, _("{name} puts Black's chances at {chance}.", **fields))
        else:
            scene.status = sentences(scene.status, _("{name} puts White's chances at {chance}.", **fields))

    def _verdict(self, scene: Scene, opinion: Opinion) -> str:
        move = self._next_move
        if not move or not (played := opinion.choice(move)) or not (better := better_moves(opinion, move)):
            return ""
        if loss_between(better[0].margin, played.margin) < NOTICEABLE:
            return ""
        scene.overlay.marks[scene.game.cell_of(move)] = Mark("mistake", CROSS, _("played"))
        cells = listed([_spelt(choice.move) for choice in better if choice in opinion.best])
        return _("The next move, {move}, is a mistake. Better: {cells}.", move=_spelt(move), cells=cells)

    def _lines(self, choices: tuple[Choice, ...]) -> Element:
        """Tapping one plays its first move."""
        buttons = []
        for rank, choice in zip(_RANKS, choices, strict=False):
            worth = {1: _("wins"), 0: chance_text(self._chance(choice.margin)), -1: _("loses")}[choice.result]
            badge = element("b", worth, class_="mistake" if choice.result < 0 else rank)
            moves = element("span", " " + " ".join(map(_spelt, choice.moves)))
            buttons.append(button([badge, moves], PlayMove(choice.move)))
        return element("div", buttons, id="lines", role="group", aria_label=_("Best moves"))

    def _chart(self) -> Element:
        first, nodes = self._charted
        opinions = map(self._opinion, nodes)
        chances = [self._chance(opinion.margin_for(Colour.BLACK)) if opinion else None for opinion in opinions]
        taps = [encoded(GoToPly(first + at)) for at in range(len(nodes))]
        return element("div", [chances_chart(chances, nodes.index(self._editor.node), taps)] if nodes[1:] else [])


def _spelt(move: str) -> str:
    return _("swap") if move == SWAP else move


def _ignoring(thinking: Thinking[object]) -> Thinking[None]:
    yield from thinking
