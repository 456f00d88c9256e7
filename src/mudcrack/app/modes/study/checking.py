"""What an author should know of an exercise: that it has no answer, or that a proof contradicts it."""

from contextlib import suppress
from functools import partial

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.study.outline import Outline
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.words import sentence
from mudcrack.coach.exercises import contradicts, result_of
from mudcrack.coach.goals import GoalTooLargeError, Referee
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.exercise import sound_goal
from mudcrack.game.goal import Goal, goal_of
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import Game
from mudcrack.game.tree import Node, Verdict
from mudcrack.language import _
from mudcrack.picture.worksheet import move_label

_SECONDS, _LEAST = 2, 150


class Checker:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._results: dict[Game, Solution | None] = {}
        self._holds: dict[tuple[Goal, Game], bool | None] = {}  # None if the goal is too large to tell
        self._flaws: dict[str, str] = {}  # by a chapter's SGF

    def survey(self, kept: KeptGame) -> Task | None:
        """Of every exercise in turn, for `flaw`."""
        texts = kept.copy.contents.chapters
        for chapter in kept.study.chapters:
            if chapter.exercise and (text := texts.get(chapter.id)) and text not in self._flaws:
                return Task(text, partial(self._survey, Outline(chapter), text))
        return None

    def _survey(self, outline: Outline, text: str) -> Thinking[None]:
        try:
            while task := self.task(outline):
                yield from task.begin()
            self._flaws[text] = next(iter(self.warnings(outline)), "")
        except MudcrackError as error:
            self._flaws[text] = sentence(str(error))

    def flaw(self, kept: KeptGame, chapter: Record) -> str:
        """Its first warning, once the survey has reached it."""
        return self._flaws.get(kept.copy.contents.chapters.get(chapter.id, ""), "")

    def task(self, outline: Outline) -> Task | None:
        if setting := outline.goal_node:
            return self._refereeing(setting, [setting, *outline.verdicts])
        games = (claim.node.game for claim in outline.claims if claim.node.game not in self._results)
        if (game := next(games, None)) and self._engines.prepare(Opponent.GINNY):
            return Task(game, lambda: self._solve(game))
        return None

    def _solve(self, game: Game) -> Thinking[None]:
        solver = Solver(game.board, self._engines.network(Opponent.GINNY))
        self._results[game] = yield from result_of(game, solver, self._engines.budget(_SECONDS, _LEAST))

    def _refereeing(self, setting: Node, nodes: list[Node]) -> Task | None:
        if (goal := sound_goal(setting)) and any((goal, node.game) not in self._holds for node in nodes):
            return Task((goal, *nodes), partial(self._referee, setting.game, goal, [node.game for node in nodes]))
        return None

    def _referee(self, start: Game, goal: Goal, games: list[Game]) -> Thinking[None]:
        found: dict[Game, bool | None] = dict.fromkeys(games)
        with suppress(GoalTooLargeError):
            referee = Referee(start, goal)
            for game in games:
                found[game] = yield from referee.holds(game)
        self._holds |= {(goal, game): holds for game, holds in found.items()}

    def verdicts(self, outline: Outline) -> dict[Node, Verdict]:
        """What a pupil would be told of each move that is written for them. Under a goal, that is what is proven."""
        if not (outline.goal_node and (goal := sound_goal(outline.goal_node))):
            return outline.verdicts
        found = {node: self._holds.get((goal, node.game)) for node in outline.verdicts}
        return {node: Verdict.RIGHT if holds else Verdict.WRONG for node, holds in found.items() if holds is not None}

    def warnings(self, outline: Outline) -> list[str]:
        if outline.chapter.exercise and outline.beginning.game.winner:
            return [_("The game is over before the pupil moves.")]
        if outline.chapter.exercise in (None, Exercise.ALONE):
            return []
        if outline.goal_node:
            return self._goal_warnings(outline.goal_node)
        found = [] if outline.is_answered else [_("This exercise has no right answer yet.")]
        if not outline.is_understood:
            found.append(_("Nothing says which answer is right, so the first is taken. Mark each as right or wrong."))
        return [*found, *self.objections(outline).values()]

    def objections(self, outline: Outline) -> dict[Node, str]:
        """To each answer that a proof contradicts."""
        return {
            claim.node: _("Your answer {move} is proven to lose.", move=move_label(claim.node))
            if claim.is_right
            else _("You call {move} wrong, but it is proven to win.", move=move_label(claim.node))
            for claim in outline.claims
            if contradicts(self._results.get(claim.node.game), claim)
        }

    def _goal_warnings(self, setting: Node) -> list[str]:
        try:
            goal = goal_of(setting)
            assert goal
            if Referee(setting.game, goal).outcome(setting.game) is not None:
                return [_("The goal is decided before the first move.")]
            if (holds := self._holds.get((goal, setting.game), True)) is None:
                raise GoalTooLargeError
        except MudcrackError as error:
            return [sentence(str(error))]
        return [] if holds else [_("This goal is proven to be out of reach.")]
