"""A mistake, and why it was one."""

from dataclasses import dataclass, replace

from mudcrack.coach.adviser import Adviser
from mudcrack.coach.faults import CHECKS, Case, Fault, unanswered, win_at_once
from mudcrack.coach.ideas import Reason
from mudcrack.coach.motifs import Motif, ideas_behind, threatened_win
from mudcrack.coach.perspective import Perspective
from mudcrack.coach.verdict import NOTICEABLE, Effort, Verdict, usual_effort, verdict_on, weigh
from mudcrack.engine.analysis.opinion import Choice, Opinion
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import cell_set
from mudcrack.game.rules import SWAP, Game
from mudcrack.language import N_

__all__ = ["NOTICEABLE", "Mistake", "find_mistake", "usual_effort"]
SERIOUS = 0.3


def better_moves(opinion: Opinion, move: str) -> list[Choice]:
    return list(verdict.better) if (verdict := verdict_on(opinion, move)) else []


_PLAIN_WIN = 7  # cells; a win that needs more is not the simplest reason


@dataclass(frozen=True)
class Mistake(Verdict):
    game: Game  # before it
    fault: Fault | None = None  # None if no reason could be checked
    motif: Motif | None = None  # what the better move does, if no fault has a remedy that says it

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def reason(self) -> Reason | None:
        return self.fault.reason if self.fault else None


def find_mistake(
    adviser: Adviser, game: Game, move: str, effort: Effort = usual_effort, reply: str | None = None
) -> Thinking[Mistake | None]:
    """`reply` is what the other player went on to play, if that is known."""
    if not (verdict := (yield from weigh(adviser, game, move, effort))):
        return None
    opinion = yield from adviser.examine(game, effort())
    return (yield from _explained(adviser, Mistake(verdict.played, verdict.better, game), opinion, reply))


def _explained(adviser: Adviser, mistake: Mistake, opinion: Opinion, reply: str | None) -> Thinking[Mistake]:
    game, solver = mistake.game, adviser.analyst.solver
    if fault := _pie_rule_fault(mistake):
        return replace(mistake, fault=fault)
    missed_win = _missed_win(mistake, opinion)
    after = game.play(mistake.played.move)
    expected = [choice.move for choice in (adviser.opinion(after) or opinion).choices[:2]]
    replies = tuple(game.board.cell(move) for move in dict.fromkeys([*expected, reply]) if move and move != SWAP)
    player, played = Perspective.to_move(game), game.cell_of(mistake.played.move)
    threat = (yield from threatened_win(game.position, solver)) if mistake.played.result < 0 else 0
    is_plain_win = missed_win and missed_win.cells.bit_count() <= _PLAIN_WIN
    for check in (win_at_once, unanswered) if is_plain_win else CHECKS:
        for better in (choice for choice in mistake.better if choice.move != SWAP):
            if fault := (yield from check(Case(game, player, played, game.cell_of(better.move), replies, threat))):
                mistake = replace(mistake, fault=fault, better=_led_by(better.move, mistake.better))
                return mistake if fault.remedy else (yield from _with_motif(mistake, solver))
    if missed_win and opinion.proof:
        return replace(mistake, fault=missed_win, better=_led_by(opinion.proof.move, mistake.better))
    return (yield from _with_motif(mistake, solver))


def _with_motif(mistake: Mistake, solver: Solver) -> Thinking[Mistake]:
    found = yield from ideas_behind(mistake.game, mistake.better[0].move, solver)
    return replace(mistake, motif=found[0] if found else None)


def _led_by(move: str | None, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: choice.move != move))


def _missed_win(mistake: Mistake, opinion: Opinion) -> Fault | None:
    if not (mistake.threw_away_a_win and opinion.proof):
        return None
    problem = N_("You had a move that wins by force, and this was not it.")
    remedy = N_("After {better}, the shaded cells are all that you need to join the three sides.")
    return Fault(Reason.MISSED_WIN, problem, remedy, cell_set(map(mistake.game.board.cell, opinion.proof.cells)))


def _pie_rule_fault(mistake: Mistake) -> Fault | None:
    """The check is the search of the one stone, which has said whom it favours."""
    game, even = mistake.game, N_("A first cell such as {better} is neither strong nor weak.")
    if game.opens_under_pie_rule and SWAP in mistake.played.moves:
        return Fault(Reason.OPENING, N_("Your first cell was so strong that your opponent could take it over."), even)
    if game.opens_under_pie_rule:
        return Fault(Reason.OPENING, N_("Your first cell was so weak that your opponent could leave it to you."), even)
    if mistake.played.move == SWAP:
        problem = N_("You took over a first cell that was weak.")
        return Fault(Reason.OPENING, problem, N_("Leave such a cell, and play at {better}."), 0, game.position.other)
    if mistake.better[0].move == SWAP:
        problem = N_("Your opponent started on a strong cell, and you left it to them.")
        return Fault(Reason.OPENING, problem, N_("The pie rule let you take it over."), 0, game.position.other)
    return None
