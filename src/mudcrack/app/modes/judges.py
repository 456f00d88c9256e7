"""The judges that go by proof alone: of a win, and of a goal."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from contextlib import suppress
from enum import Enum, auto

from mudcrack.app.modes.advice.hint import Hint
from mudcrack.app.modes.advice.proofs import show_carrier
from mudcrack.app.modes.question import SOLVER_LEAST, SOLVER_SECONDS, Judge
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import Answering, Outcome, Ruling
from mudcrack.app.thinking.engines import Engines
from mudcrack.coach.goals import GoalTooLargeError, Referee
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.budget import Budget
from mudcrack.engine.proof import Proof
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.solver.resistance import most_stubborn_defence
from mudcrack.engine.thinking import Thinking
from mudcrack.game.goal import Goal
from mudcrack.game.opponents import Opponent
from mudcrack.game.position import cell_set
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.game.tree import Path
from mudcrack.language import _
from mudcrack.picture.goals import aim_of, goal_text
from mudcrack.puzzles.themes import telling_motifs

_FORESIGHT = 3000  # of the solver's moves
_TIDYING_SECONDS, _DEFENCE_SECONDS, _PUNISHING_SECONDS = 0.1, 0.25, 0.5
_LONGEST_PUNISHMENT = 9  # moves; the rest is shown as the cells that the winner needs


class Prover(Judge):
    """It can judge any position, so an author's judge turns to it wherever nothing is written."""

    varies = True

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def rule_on(self, after: Game) -> Thinking[Ruling | None]:
        """On the move that has just been made. None if nothing is proven."""

    @abstractmethod
    def reply_to(self, game: Game, met: Collection[str]) -> Thinking[str | None]:
        """If it can be, one that is not among those met here before."""

    @abstractmethod
    def hint_at(self, game: Game) -> Thinking[Hint | None]: ...

    def is_decided(self, game: Game) -> bool:
        return bool(game.winner)

    def asks(self, line: Path) -> bool:
        return super().asks(line) and not self.is_decided(self.game_after(line))

    def rule(self, line: Path, move: str) -> Thinking[Ruling]:
        return (yield from self.rule_on(self.game_after((*line, move)))) or Ruling(Outcome.WRONG)

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        game = self.game_after(line)
        move = None if self.is_decided(game) else (yield from self.reply_to(game, replies_met(line, met)))
        return (*line, move) if move else None

    def hint(self, line: Path) -> Thinking[Hint | None]:
        return self.hint_at(self.game_after(line))


def replies_met(line: Path, met: tuple[Path, ...]) -> list[str]:
    return [other[-1] for other in met if other and other[:-1] == line]


class Until(Enum):
    FOUND = auto()  # the first move
    PLAIN = auto()  # only pairs are left to answer
    WON = auto()


class WinJudge(Prover):
    """Win against the most stubborn defence."""

    is_slow = True

    def __init__(
        self,
        start: Game,
        engines: Engines,
        answers: Sequence[str] = (),
        *,
        until: Until = Until.PLAIN,
        person: Colour | None = None,
        is_easy: bool = False,
    ) -> None:
        """`answers` are first moves that are known to win. An easy position is given all the time that it needs."""
        super().__init__(start, person)
        self._engines, self._answers, self._until, self._is_easy = engines, answers, until, is_easy
        self._solver = Solver(start.board, engines.network(Opponent.GINNY))

    @property
    def prompt(self) -> str:
        return _("Black to move and win.") if self.person is Colour.BLACK else _("White to move and win.")

    def is_ready(self) -> bool:
        return self._engines.prepare(Opponent.GINNY) or bool(self._engines.fault)

    def foresee(self, game: Game) -> Thinking[None]:
        """While the person thinks, the solver can learn what each move leads to."""
        yield from self._solver.winning_cells(game.position, Budget(_FORESIGHT))

    def rule_on(self, after: Game) -> Thinking[Ruling | None]:
        if after.winner:
            return Ruling(Outcome.RIGHT, ends=True)
        if not (proof := (yield from self._prove(after))):
            is_known = after.moves[:-1] == self.start.moves and after.moves[-1] in self._answers
            return Ruling(Outcome.RIGHT, ends=True) if is_known else None
        if Solution.of(after, proof).winner is not self.person:
            return (yield from self._punished(after, proof))
        if self._until is Until.WON:
            return Ruling(Outcome.RIGHT)
        proof = yield from self._tidied(after, proof)
        if self._until is Until.FOUND or proof.is_plain:
            return Ruling(Outcome.RIGHT, ends=True, proof=Solution.of(after, proof))
        return Ruling(Outcome.RIGHT)

    def reply_to(self, game: Game, met: Collection[str]) -> Thinking[str | None]:
        if not (proof := (yield from self._prove(game))):
            return None
        proof = yield from self._tidied(game, proof)
        if (fresh := proof.carrier & ~cell_set(map(game.cell_of, met))) & ~proof.paired:
            proof = proof._replace(carrier=fresh)
        budget = self._engines.budget(_DEFENCE_SECONDS)
        return game.board.names[(yield from most_stubborn_defence(game.position, proof, self._solver, budget))]

    def hint_at(self, game: Game) -> Thinking[Hint | None]:
        move = self._answers[0] if self._answers and game.moves == self.start.moves else None
        if not move and (proof := (yield from self._prove(game))):
            move = Solution.of(game, proof).move
        if not move:
            return None
        has_motifs = move != SWAP and not self._engines.fault
        motifs = (yield from telling_motifs(game, move, self._solver)) if has_motifs else []
        return Hint(game, move, motifs[0] if motifs else None, result=1)

    def explain(self, scene: Scene, state: Answering) -> None:
        ruling, game = state.ruling, scene.game
        if state.ended and game.winner is self.person:
            scene.detail = _("You have joined all three sides.")
        if not (ruling and ruling.proof and state.shown == len(ruling.punishment)):
            return
        show_carrier(scene.overlay, game, ruling.proof)
        if state.ended:
            scene.detail = _("Nothing can keep your group from the three sides now.")
        elif game.winner:
            scene.detail = _("Your opponent has joined all three sides.")
        else:
            scene.detail = _("Your opponent now wins within the highlighted cells.")

    def _prove(self, game: Game) -> Thinking[Proof | None]:
        if game.handicap_left or self._engines.fault:  # the solver needs a network, and has the players alternate
            return None
        budget = Budget() if self._is_easy else self._engines.budget(SOLVER_SECONDS, SOLVER_LEAST)
        return (yield from self._solver.prove(game.position, budget))

    def _tidied(self, game: Game, proof: Proof) -> Thinking[Proof]:
        return self._solver.tightened(game.position, proof, self._engines.budget(_TIDYING_SECONDS))

    def _punished(self, after: Game, proof: Proof) -> Thinking[Ruling]:
        """The winner's moves and the best defence, to the end if that is near."""
        budget, names = self._engines.budget(_PUNISHING_SECONDS, SOLVER_LEAST), after.board.names
        if not proof.won:
            return Ruling(Outcome.WRONG, (SWAP,), proof=Solution(after.to_move, None, ()))
        game, lost = after.play(names[proof.move]), _after_its_move(proof)
        while not game.winner:
            lost = yield from self._solver.tightened(game.position, lost, budget)
            still_to_come = 2 * len(lost.pairs) if lost.is_plain else 2
            if len(game.moves) - len(after.moves) + still_to_come > _LONGEST_PUNISHMENT:
                break
            defence = yield from most_stubborn_defence(game.position, lost, self._solver, budget)
            defended = game.play(names[defence])
            if not (won := (yield from self._solver.prove(defended.position, budget))):
                break
            game, lost = defended.play(names[won.move]), _after_its_move(won)
        solution = Solution(game.winner, None, ()) if game.winner else Solution.of(game, lost)
        return Ruling(Outcome.WRONG, game.moves[len(after.moves) :], proof=solution)


def _after_its_move(win: Proof) -> Proof:
    """The other player's loss."""
    carrier = win.carrier & ~(1 << win.move)
    return Proof(False, carrier, win.plies - 1, carrier.bit_length() - 1, win.pairs)


class GoalJudge(Prover):
    """Reach a goal against the most testing replies. Raises `MudcrackError` for one that cannot be judged."""

    def __init__(self, start: Game, goal: Goal) -> None:
        self._goal, self._referee = goal, Referee(start, goal)
        super().__init__(start, self._referee.pupil)

    @property
    def prompt(self) -> str:
        return goal_text(self._goal)

    def is_decided(self, game: Game) -> bool:
        return self._referee.outcome(game) is not None

    def choices(self, game: Game) -> list[str]:
        return game.board.named(self._goal.open_cells(game))

    def rule_on(self, after: Game) -> Thinking[Ruling | None]:
        with suppress(GoalTooLargeError):
            if (yield from self._referee.holds(after)):
                return Ruling(Outcome.RIGHT, ends=self.is_decided(after))
            cells = yield from self._referee.punishment(after)
            return Ruling(Outcome.WRONG, tuple(after.board.names[cell] for cell in cells))
        return None

    def reply_to(self, game: Game, met: Collection[str]) -> Thinking[str | None]:
        with suppress(GoalTooLargeError):
            return game.board.names[(yield from self._referee.reply(game, [*map(game.cell_of, met)]))]
        return self.choices(game)[0]

    def hint_at(self, game: Game) -> Thinking[Hint | None]:
        with suppress(GoalTooLargeError):
            if cells := (yield from self._referee.answers(game)):
                return Hint(game, game.board.names[cells[0]], None, result=0)
        return None

    def explain(self, scene: Scene, state: Answering) -> None:
        game, goal = scene.game, self._goal
        scene.overlay.aim = aim_of(goal, game)
        reached = self._referee.outcome(game)
        if reached is None:
            scene.detail = scene.detail and self.prompt
        elif goal.keep_apart and not reached:
            scene.detail = _("Your opponent has got through.")
        elif reached != goal.keep_apart:
            scene.detail = _("The ringed stones are joined.") if goal.side is None else _("The side is reached.")
        else:
            scene.detail = _("The ringed stones are cut apart.") if goal.side is None else _("The side is cut off.")
