"""Whether one move was a mistake, which moves were better, and why."""

from collections.abc import Callable
from typing import NamedTuple

from mudcrack.coach.adviser import Adviser
from mudcrack.coach.faults import CHECKS, Case, Fault, unanswered, win_at_once
from mudcrack.coach.ideas import Reason
from mudcrack.coach.motifs import Motif, ideas_behind, threatened_win
from mudcrack.coach.opinion import Choice, Opinion, loss_between
from mudcrack.coach.perspective import Perspective
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import cell_set
from mudcrack.game.rules import SWAP, Game
from mudcrack.language import N_

Effort = Callable[[], Budget]  # for each position that is searched

SIMULATIONS = 64  # the page's effort: in simulations, so that a slow phone gives the same review
NOTICEABLE, SERIOUS = 0.06, 0.3  # losses: see `loss_between`
_LEAST_GAP, _CLEAR_GAP = 0.15, 0.4  # between margins
_STILL_WINNING = 1.2  # a move that leaves this margin is no mistake, even if another wins sooner
_PLAIN_WIN = 7  # cells; a win that needs more is not the simplest reason
_MOST_BETTER = 4


def usual_effort() -> Budget:
    return Budget(SIMULATIONS)


class Mistake(NamedTuple):
    game: Game  # before it
    played: Choice
    better: tuple[Choice, ...]  # the first is the one that the words speak of
    fault: Fault | None  # None if no reason could be checked
    motif: Motif | None = None  # what the better move does, if no fault has a remedy that says it

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def reason(self) -> Reason | None:
        return self.fault.reason if self.fault else None

    @property
    def loss(self) -> float:
        return loss_between(self.better[0].margin, self.played.margin)

    @property
    def is_slight(self) -> bool:
        return self.loss < NOTICEABLE or self.better[0].margin - self.played.margin < _CLEAR_GAP

    @property
    def threw_away_a_win(self) -> bool:
        """Proven, both before and after."""
        return self.better[0].result > 0 > self.played.result


def is_worse(played: Choice, other: Choice) -> bool:
    """By enough to speak of."""
    if played.result > min(0, other.result) or (not played.result and played.margin > _STILL_WINNING):
        return False
    return other.margin - played.margin >= _LEAST_GAP


def is_as_good(tried: Choice, best: Choice, played: Choice) -> bool:
    """Whether a move makes up for a mistake: it has to be much nearer to the best than to the move played."""
    if tried.result > 0 or tried.move == best.move:
        return True
    if best.result > 0 > played.result:
        return False
    return is_worse(played, tried) and 3 * loss_between(best.margin, tried.margin) <= loss_between(
        best.margin, played.margin
    )


def better_moves(opinion: Opinion, move: str) -> list[Choice]:
    """The verdict on a move, as the opinion stands. None if it is no mistake, or has not been judged."""
    if not (played := opinion.choice(move)) or not is_worse(played, best := opinion.choices[0]):
        return []
    return [choice for choice in opinion.choices if is_as_good(choice, best, played)][:_MOST_BETTER]


def find_mistake(
    adviser: Adviser, game: Game, move: str, effort: Effort = usual_effort, reply: str | None = None
) -> Thinking[Mistake | None]:
    """`reply` is what the other player went on to play, if that is known."""
    yield from adviser.judge(game, move, effort())
    opinion = yield from adviser.examine(game, effort())
    for _ in range(2):  # the better move is searched as long as the one played, and may give way to another
        if not (better := better_moves(opinion, move)) or adviser.searches(game.play(better[0].move)):
            break
        yield from adviser.judge(game, better[0].move, effort())
        opinion = adviser.opinion(game) or opinion
    if not (better := better_moves(opinion, move)) or not (played := opinion.choice(move)):
        return None
    if better[0].result > 0 > played.result and not game.can_swap:
        for other in (yield from adviser.analyst.winning_moves(game, effort()))[:_MOST_BETTER]:
            yield from adviser.judge(game, other, effort())
        better = better_moves(opinion := adviser.opinion(game) or opinion, move)
    return (yield from _explained(adviser, Mistake(game, played, tuple(better), None), opinion, reply))


def _explained(adviser: Adviser, mistake: Mistake, opinion: Opinion, reply: str | None) -> Thinking[Mistake]:
    game, solver = mistake.game, adviser.analyst.solver
    if fault := _pie_rule_fault(mistake):
        return mistake._replace(fault=fault)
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
                mistake = mistake._replace(fault=fault, better=_led_by(better.move, mistake.better))
                return mistake if fault.remedy else (yield from _with_motif(mistake, solver))
    if missed_win and opinion.proof:
        return mistake._replace(fault=missed_win, better=_led_by(opinion.proof.move, mistake.better))
    return (yield from _with_motif(mistake, solver))


def _with_motif(mistake: Mistake, solver: Solver) -> Thinking[Mistake]:
    found = yield from ideas_behind(mistake.game, mistake.better[0].move, solver)
    return mistake._replace(motif=found[0] if found else None)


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
