"""The adviser's thinking for Study. All that is shown is read from it as it now stands, so no two parts disagree."""

from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.verdict import Severity, Verdict, usual_effort, verdict_on, weigh
from mudcrack.engine.analysis.analyst import is_rated
from mudcrack.engine.analysis.opinion import WIDEST_MARGIN, Choice, Opinion, chance_of, margin_of
from mudcrack.engine.players.gentle import without_idle_pie_rule
from mudcrack.engine.thinking import BATCH, Thinking
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.game.tree import Node

_FIRST_ROUND, _LONGEST_ROUND = 0.2, 5.0  # seconds; each is as long as all before it, and the result is shown after each
_BEFORE_THE_LINE, _LONGEST_SEARCH = (
    0.7,
    30.0,
)  # seconds for a position: before other moves are judged, and in all
_MOST_ROUNDS = 20
_NEAR = 150  # positions to either side, which are judged and charted
_JUDGED_AT_ONCE = 3


class Evaluation:
    def __init__(self, engines: Engines, editor: Editor) -> None:
        self._engines, self._editor = engines, editor
        self._judged: set[Node] = set()

    @property
    def _adviser(self) -> Adviser | None:
        return self._engines.adviser_if_any(self._editor.node.game.board)

    def game(self, node: Node) -> Game:
        return without_idle_pie_rule(self._editor.record, node.game).unresigned()

    def opinion(self, node: Node) -> Opinion | None:
        return adviser.opinion(self.game(node)) if (adviser := self._adviser) else None

    def mistake(self, node: Node) -> Verdict | None:
        """If the move that leads to this node is one. In a position that is proven lost, none changes anything."""
        before = self.opinion(node.parent) if node.parent and node.is_move else None
        if not (before and node.move) or before.result_for(before.mover) < 0:
            return None
        verdict = verdict_on(before, node.move)
        return verdict if verdict and verdict.severity >= Severity.CLEAR else None

    def near(self) -> tuple[int, list[Node]]:
        """Of the line in view, with the ply of the first."""
        line = self._editor.end.line()
        first = max(0, (ply := line.index(self._editor.node)) - _NEAR)
        return first, line[first : ply + _NEAR]

    def unjudged(self) -> list[Node]:
        """Of the moves that are near, the last first: a proof there makes those before it quick."""
        return [node for node in reversed(self.near()[1]) if node.is_move and node not in self._judged]

    @property
    def adviser_name(self) -> str:
        return self._engines.advising.called

    @property
    def seconds(self) -> float:
        """For which the position on screen has been searched."""
        if not (adviser := self._adviser):
            return 0.0
        game = self.game(self._editor.node)
        return adviser.openings.seconds if is_rated(game) else adviser.seconds(game)

    def chance(self, opinion: Opinion, colour: Colour) -> float:
        return self._chance(opinion.margin_for(colour), opinion.result_for(colour))

    def chance_after(self, choice: Choice) -> float:
        """For the player who makes the move."""
        return self._chance(choice.margin, choice.result)

    def _chance(self, margin: float, result: int = 0) -> float:
        """Between two players as strong as the engine that was played, or else as Terra."""
        record = self._editor.record
        is_against_engine = record.person and record.opponent in ENGINES and not record.is_study
        slope = (record.opponent if is_against_engine else Opponent.TERRA).slope
        return float(result > 0) if result else chance_of(margin, slope)

    def map(self) -> dict[int, Choice]:
        """Each cell for the mover; under the pie rule, for whoever ends up with the first stone.

        It is empty until it is whole. A cell that has only had a glance never outranks the best that was searched.
        """
        game, adviser = self.game(self._editor.node), self._adviser
        if not adviser or game.winner:
            return {}
        if is_rated(game):
            values = adviser.openings.values()
            rated = {cell: Choice((game.board.names[cell],), margin_of(value)) for cell, value in values.items()}
            return rated if len(rated) == len(game.board) else {}
        opinion, mover, choices = adviser.opinion(game), game.to_move, {}
        best = opinion.margin if opinion and opinion.choices else WIDEST_MARGIN
        is_lost = opinion and opinion.result_for(mover) < 0
        for move in _cells(game):
            if not (choice := opinion and opinion.choice(move)):
                if not (after := adviser.opinion(game.play(move))):
                    return {}
                choice = Choice((move,), min(best, after.margin_for(mover)), -1 if is_lost else after.result_for(mover))
            choices[game.cell_of(move)] = choice
        return choices

    def map_task(self) -> Task | None:
        game = self.game(self._editor.node)
        if game.winner or not self._engines.can_advise() or self.map():
            return None
        return Task((game, "map"), lambda: self._draw_map(self._engines.adviser(game.board), game))

    def task(self, *, with_map: bool) -> Task | None:
        """What is in view comes first, then the rest of the line from its end, and then this position for longer."""
        if not self._engines.can_advise():
            return None
        node, nodes = self._editor.node, self.near()[1]
        game, adviser = self.game(node), self._engines.adviser(node.game.board)
        if task := self._deepening(adviser, game, _FIRST_ROUND / 4):
            return task
        if unseen := [self.game(each) for each in nodes if not self.opinion(each)]:
            return Task(self._editor.end, lambda: _ignoring(adviser.glance(unseen)))
        unjudged = self.unjudged()
        if task := self._judging(adviser, [each for each in unjudged if node in (each, each.parent)]):
            return task
        return (
            self._deepening(adviser, game, _BEFORE_THE_LINE)
            or self._judging(adviser, unjudged[:_JUDGED_AT_ONCE])
            or (self._doubting(adviser, game) if with_map else None)
            or self._deepening(adviser, game, _LONGEST_SEARCH)
        )

    def _draw_map(self, adviser: Adviser, game: Game) -> Thinking[None]:
        if is_rated(game):
            yield from adviser.openings.rate(self._engines.budget(0, len(game.board) + BATCH))
        else:
            yield from adviser.glance([game.play(move) for move in _cells(game)])

    def _deepening(self, adviser: Adviser, game: Game, seconds: float) -> Task | None:
        opinion, rounds = adviser.opinion(game), adviser.searches(game)
        is_settled = game.winner or (opinion and opinion.proof and opinion.choices)
        if is_settled or self.seconds >= seconds or rounds >= _MOST_ROUNDS:
            return None
        if is_rated(game) and adviser.openings.is_thorough:
            return None
        budget = self._engines.budget(min(_LONGEST_ROUND, max(_FIRST_ROUND, self.seconds)), len(game.board))
        return Task((game, rounds), lambda: _ignoring(adviser.deepen(game, budget)))

    def _judging(self, adviser: Adviser, moves: list[Node]) -> Task | None:
        def judge() -> Thinking[None]:
            for node in moves:
                if node.parent and node.move in (before := self.game(node.parent)).legal_moves():
                    yield from weigh(adviser, before, str(node.move))
            self._judged.update(moves)

        return Task(tuple(moves), judge) if moves else None

    def _doubting(self, adviser: Adviser, game: Game) -> Task | None:
        """A cell gets a search of its own if it looks as good as the listed moves, or like another win."""
        opinion = adviser.opinion(game)
        if is_rated(game) or not opinion or not opinion.choices or (opinion.proof and not opinion.proof.move):
            return None
        for move in _cells(game):
            after = None if opinion.choice(move) else adviser.opinion(game.play(move))
            if after and after.margin_for(game.to_move) > (0 if opinion.proof else opinion.best[-1].margin):
                break
        else:
            return None
        return Task((game, move), lambda: _ignoring(adviser.judge(game, move, usual_effort())))


def _cells(game: Game) -> list[str]:
    return [move for move in game.legal_moves() if move != SWAP]


def _ignoring(thinking: Thinking[object]) -> Thinking[None]:
    yield from thinking
