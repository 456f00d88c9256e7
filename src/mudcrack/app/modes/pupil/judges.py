"""The judges of an author's exercises."""

from contextlib import suppress
from itertools import takewhile

from mudcrack.app.modes.advice.hint import Hint
from mudcrack.app.modes.judges import GoalJudge, Prover, Until, WinJudge, replies_met
from mudcrack.app.modes.pupil.chapter import reading_seconds
from mudcrack.app.modes.question import Judge
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import Answering, Outcome, Ruling
from mudcrack.app.thinking.engines import Engines
from mudcrack.coach.goals import GoalTooLargeError
from mudcrack.engine.thinking import Thinking
from mudcrack.game.exercise import Script, answers, defences, is_played_out, sound_goal, until_question
from mudcrack.game.goal import goal_node
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import Game
from mudcrack.game.tree import Node, Path
from mudcrack.language import _
from mudcrack.picture.worksheet import state_text


class Written(Judge):
    """The author's moves are right, and each of their defences is asked. A prover may accept another move."""

    def __init__(self, script: Script, prover: Prover | None = None) -> None:
        super().__init__(script.start.game, prover.person if prover else script.pupil)
        self.script, self._prover = script, prover
        self.is_slow = bool(prover and prover.is_slow)

    @property
    def prompt(self) -> str:
        return self._prover.prompt if self._prover else state_text(self.start.with_turn(self.person))

    def node_after(self, line: Path) -> Node | None:
        """Where the author's words for the end of this line stand."""
        nodes = self.script.nodes(line)
        return nodes[-1] if len(nodes) > len(line) else None

    def game_after(self, line: Path) -> Game:
        """Moves are played in the pupil's order, so that the last of them is theirs to see."""
        game, nodes = self.start, self.script.nodes(line)[1:]
        for step, node in zip(line, nodes, strict=False):
            game = game.play(step) if node.is_move else node.game
        return game.play_all(line[len(nodes) :])

    def asks(self, line: Path) -> bool:
        node = self.node_after(line)
        has_a_question = node and not defences(node, self.person) and (answers(node) or not line)
        return bool(has_a_question) and super().asks(line)

    def glance(self, line: Path, move: str) -> Ruling | None:
        if self.game_after(tried := (*line, move)).winner or self.script.is_right(self.script.nodes(line)[-1], move):
            return Ruling(Outcome.RIGHT, ends=not self.script.goes_on(tried))
        if not self._prover or (self.script.is_strict and self.node_after(tried)):
            return self._with_written_punishment(tried, Ruling(Outcome.WRONG))
        return None

    def rule(self, line: Path, move: str) -> Thinking[Ruling]:
        ruling = (yield from self._proven(self.game_after(tried := (*line, move)))) or Ruling(Outcome.WRONG)
        if ruling.outcome is Outcome.RIGHT:
            return Ruling(Outcome.RIGHT) if self.script.goes_on(tried) else ruling
        return self._with_written_punishment(tried, ruling)

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        yield from ()
        return self.script.goes_on(line)

    def hint(self, line: Path) -> Thinking[Hint | None]:
        game, node = self.game_after(line), self.node_after(line)
        if node and (right := answers(node)):
            return Hint(game, right[0].step, None, result=0)
        return (yield from self._prover.hint_at(game)) if self._prover else None

    def explain(self, scene: Scene, state: Answering) -> None:
        if self._prover:
            self._prover.explain(scene, state)

    def is_ready(self) -> bool:
        return not self._prover or self._prover.is_ready()

    def pause(self, line: Path) -> float:
        """A reply is not kept waiting, as the words before it stay on screen."""
        node = self.node_after(line)
        is_replied_to = not line or (node and node.variations and self.script.accepts(node.game))
        return reading_seconds(node.comment if node and not is_replied_to else "")

    def _proven(self, after: Game) -> Thinking[Ruling | None]:
        return (yield from self._prover.rule_on(after)) if self._prover else None

    def _with_written_punishment(self, tried: Path, ruling: Ruling) -> Ruling:
        """An answer that a proof has refuted is not punished by the line in which it succeeds."""
        node = self.node_after(tried)
        if not node or self.script.accepts(node.game):
            return ruling
        is_written_so = len(self.script.nodes(tried)) > len(tried)  # or else no set-up could be found by its step
        steps = takewhile(lambda after: is_written_so or after.is_move, node.mainline())
        return Ruling(Outcome.WRONG, line) if (line := tuple(after.step for after in steps)) else ruling


class PlayedOut(Written):
    """Every move is judged by proof, and play goes on to the end. The author's replies are met first."""

    varies = True
    _prover: Prover

    def node_after(self, line: Path) -> Node | None:
        return super().node_after(line) or self.script.node_at(self.game_after(line))

    def choices(self, game: Game) -> list[str]:
        return self._prover.choices(game)

    def asks(self, line: Path) -> bool:
        game = self.game_after(line)
        return game.to_move is self.person and not self._prover.is_decided(game)

    def glance(self, line: Path, move: str) -> Ruling | None:
        return Ruling(Outcome.RIGHT, ends=True) if self.game_after((*line, move)).winner else None

    def rule(self, line: Path, move: str) -> Thinking[Ruling]:
        after = self.game_after(tried := (*line, move))
        unproven = Ruling(Outcome.RIGHT if self.script.accepts(after) else Outcome.WRONG)
        ruling = (yield from self._proven(after)) or unproven
        return ruling if ruling.outcome is Outcome.RIGHT else self._with_written_punishment(tried, ruling)

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        game, node, known = self.game_after(line), self.node_after(line), replies_met(line, met)
        if self._prover.is_decided(game):
            return None
        written = [after.step for after in node.variations] if node else []
        fresh = [move for move in written if move not in known and move in self.choices(game)]
        move = fresh[0] if fresh else (yield from self._prover.reply_to(game, known))
        move = move or next((move for move in written if move in self.choices(game)), None)
        return (*line, move) if move else None

    def hint(self, line: Path) -> Thinking[Hint | None]:
        """The author's move, if it does work."""
        written = yield from super().hint(line)
        if written and (yield from self.rule(line, written.move)).outcome is Outcome.RIGHT:
            return written
        return (yield from self._prover.hint_at(self.game_after(line)))


class Alone(Written):
    """The pupil claims cells, with no replies, until they have won."""

    @property
    def prompt(self) -> str:
        return _("Claim cells until you join all three sides.")

    def node_after(self, line: Path) -> Node | None:
        question = until_question(self.script.start, self.person)[-1]
        if not self.game_after(line).winner:
            return question
        return question.end() if question.variations else None

    def game_after(self, line: Path) -> Game:
        game = self.start.with_turn(self.person)
        for move in line:
            game = game.play(move).with_turn(self.person)
        return game

    def asks(self, line: Path) -> bool:
        return not self.game_after(line).winner

    def glance(self, line: Path, move: str) -> Ruling:
        return Ruling(Outcome.PLAYED) if self.asks((*line, move)) else Ruling(Outcome.RIGHT, ends=True)

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        yield from ()
        return None

    def hint(self, line: Path) -> Thinking[Hint | None]:
        yield from ()
        return None


def judge_of(chapter: Record, engines: Engines) -> Written:
    """A goal that cannot be judged leaves the exercise to what its author wrote."""
    script = Script(chapter)
    start = script.start.game
    if chapter.exercise is Exercise.ALONE:
        return Alone(script)
    with suppress(GoalTooLargeError):
        if (goal := sound_goal(script.start)) and not (prover := GoalJudge(start, goal)).is_decided(start):
            return PlayedOut(script, prover)
    if goal_node(script.start):
        return Written(script)
    if is_played_out(chapter):
        return PlayedOut(script, WinJudge(start, engines, until=Until.WON, person=script.pupil))
    if chapter.exercise is Exercise.WIN or not answers(until_question(script.start, script.pupil)[-1]):
        return Written(script, WinJudge(start, engines, until=Until.FOUND, person=script.pupil))
    return Written(script)
