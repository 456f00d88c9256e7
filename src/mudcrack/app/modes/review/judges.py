"""The judges of a second try at a mistake. They go by the coach's opinion, and by its one rule for a mistake."""

from mudcrack.app.modes.advice.hint import Hint, find_hint
from mudcrack.app.modes.question import Judge
from mudcrack.app.protocol.answering import Outcome, Ruling
from mudcrack.app.thinking.engines import Engines
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.punishment import punishment
from mudcrack.coach.verdict import SIMULATIONS, Severity, choice_of, is_as_good, is_worse, usual_effort, weigh
from mudcrack.engine.budget import USUAL_STRENGTH, Budget, thinking_seconds
from mudcrack.engine.thinking import Thinking
from mudcrack.game.opponents import Opponent
from mudcrack.game.tree import Path

_PROVING = 10 * SIMULATIONS  # for a move that only a proof can show to be as good


class BetterMoveJudge(Judge):
    """One move, which has to make up for the mistake."""

    is_slow = True
    ends_when_found = True

    def __init__(self, mistake: Mistake, engines: Engines) -> None:
        super().__init__(mistake.game)
        self._mistake, self._engines = mistake, engines

    @property
    def _adviser(self) -> Adviser:
        return self._engines.adviser(self.start.board)

    def is_ready(self) -> bool:
        return self._engines.can_advise()

    def glance(self, line: Path, move: str) -> Ruling | None:
        if not line and move == self._mistake.played.move:
            return Ruling(Outcome.WRONG, self._mistake.follows)
        if not line and any(move == choice.move for choice in self._mistake.better):
            return Ruling(Outcome.RIGHT, ends=self.ends_when_found)
        return None

    def rule(self, line: Path, move: str) -> Thinking[Ruling]:
        adviser, game, best, played = self._adviser, self.start, self._mistake.better[0], self._mistake.played
        tried = yield from choice_of(adviser, game, move)
        if best.result > tried.result == 0:
            yield from adviser.deepen(game.play(move), Budget(_PROVING))
            tried = yield from choice_of(adviser, game, move)
        if is_as_good(tried, best, played):
            return Ruling(Outcome.RIGHT, ends=self.ends_when_found)
        if is_worse(played, tried) and not tried.result < 0 <= best.result:
            return Ruling(Outcome.BETTER)
        return Ruling(Outcome.WRONG, (yield from punishment(adviser, game, move, usual_effort, tried.moves[1:2])))

    def hint(self, line: Path) -> Thinking[Hint | None]:
        """The review shows the answer itself, with its reason."""
        yield from ()
        return None


class PlayOnJudge(BetterMoveJudge):
    """The game goes on from the better move. A serious mistake is punished and taken back, as the first was."""

    ends_when_found = False

    def __init__(self, mistake: Mistake, engines: Engines, opponent: Opponent) -> None:
        super().__init__(mistake, engines)
        self._opponent = opponent

    def is_ready(self) -> bool:
        return super().is_ready() and self._engines.prepare(self._opponent)

    def rule(self, line: Path, move: str) -> Thinking[Ruling]:
        game = self.game_after(line)
        if game.play(move).winner:
            return Ruling(Outcome.RIGHT, ends=True)
        if not line:
            return (yield from super().rule(line, move))
        verdict = yield from weigh(self._adviser, game, move)
        if verdict and verdict.severity is Severity.SERIOUS:
            return Ruling(Outcome.WRONG, (yield from punishment(self._adviser, game, move, usual_effort)))
        return Ruling(Outcome.PLAYED)

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        if (game := self.game_after(line)).winner:
            return None
        budget = self._engines.budget(thinking_seconds(USUAL_STRENGTH))
        return (*line, (yield from self._engines.player(self._opponent, game.board).choose(game, budget)))

    def hint(self, line: Path) -> Thinking[Hint | None]:
        if line:
            return (yield from find_hint(self._engines, self.game_after(line)))
        return (yield from Hint.of(self._adviser, self.start, self._mistake.better[0]))
