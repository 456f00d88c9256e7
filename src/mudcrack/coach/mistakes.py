"""A mistake, why it was one, and what it costs."""

from dataclasses import dataclass, replace

from mudcrack.coach.adviser import Adviser
from mudcrack.coach.faults import CHECKS, Case, Check, Fault, unanswered, win_at_once
from mudcrack.coach.ideas import Reason
from mudcrack.coach.motifs import Motif, ideas_behind, threatened_win
from mudcrack.coach.perspective import Perspective
from mudcrack.coach.punishment import punishment, sound_replies
from mudcrack.coach.verdict import Effort, Verdict, usual_effort, weigh
from mudcrack.engine.analysis.opinion import Choice, Opinion
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import cell_set
from mudcrack.game.rules import SWAP, Game
from mudcrack.language import N_

_PLAIN_WIN = 7  # cells; a win that needs more is not the simplest reason
_EVEN = -0.7  # the opener's margin after a first stone that is neither strong nor weak


@dataclass(frozen=True)
class Mistake(Verdict):
    """Its fault holds of none of its better moves."""

    game: Game  # before it
    fault: Fault | None = None  # None if no reason could be checked
    motif: Motif | None = None  # what the better move does, if no fault has a remedy that says it
    follows: tuple[str, ...] = ()  # from the reply on, once it has been `punished`

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def reason(self) -> Reason | None:
        return self.fault.reason if self.fault else None

    @property
    def had_no_even_start(self) -> bool:
        """It is a first stone, on a board where every one is too strong or too weak."""
        return self.game.opens_under_pie_rule and self.better[0].margin < _EVEN

    @property
    def after(self) -> Game:
        return self.game.play(self.played.move)


def find_mistake(
    adviser: Adviser, game: Game, move: str, effort: Effort = usual_effort, reply: str | None = None
) -> Thinking[Mistake | None]:
    """`reply` is what the other player went on to play, if that is known."""
    if not (verdict := (yield from weigh(adviser, game, move, effort))):
        return None
    return (yield from explained(adviser, game, verdict, effort, reply))


def explained(
    adviser: Adviser, game: Game, verdict: Verdict, effort: Effort = usual_effort, reply: str | None = None
) -> Thinking[Mistake]:
    """With the plainest reason that tells the move played from the better ones, if there is any."""
    mistake = Mistake(verdict.played, verdict.better, game)
    if fault := _pie_rule_fault(mistake):
        return replace(mistake, fault=fault, better=mistake.better[:1])
    if not game.opens_under_pie_rule:
        mistake = yield from _with_fault(adviser, mistake, effort, reply)
    if (mistake.fault and mistake.fault.remedy) or game.opens_under_pie_rule:
        return mistake
    motifs = yield from ideas_behind(game, mistake.better[0].move, adviser.analyst.solver)
    return replace(mistake, motif=motifs[0] if motifs else None)


def punished(adviser: Adviser, mistake: Mistake, effort: Effort = usual_effort) -> Thinking[Mistake]:
    """It begins with the reply that the reason speaks of."""
    game, fault, played = mistake.game, mistake.fault, mistake.played
    start = played.moves[1:2] if game.opens_under_pie_rule else ()
    if fault and fault.reply is not None:
        start = (game.board.names[fault.reply],)
    follows = yield from punishment(adviser, game, played.move, effort, start, fault.goal if fault else None)
    return replace(mistake, follows=follows)


def _with_fault(adviser: Adviser, mistake: Mistake, effort: Effort, reply: str | None) -> Thinking[Mistake]:
    game, player = mistake.game, Perspective.to_move(mistake.game)
    better = [choice for choice in mistake.better if choice.move != SWAP]
    replies = {choice.move: choice.moves[1:2] for choice in better}
    replies[mistake.played.move] = yield from sound_replies(adviser, mistake.after, effort, reply)
    for choice in better:
        if adviser.searches(after := game.play(choice.move)):
            replies[choice.move] = yield from sound_replies(adviser, after, effort)
    threat = (yield from threatened_win(game.position, adviser.analyst.solver)) if mistake.played.result < 0 else 0

    def found(check: Check, worse: Choice, other: Choice) -> Thinking[Fault | None]:
        cells = tuple(game.cell_of(move) for move in replies[worse.move] if move != SWAP)
        return check(Case(game, player, game.cell_of(worse.move), game.cell_of(other.move), cells, threat))

    def is_open_to(check: Check, choice: Choice, lead: Choice) -> Thinking[bool]:
        """Whether the same could be said against a better move."""
        if (yield from found(check, choice, mistake.played)):
            return True
        return choice is not lead and bool((yield from found(check, choice, lead)))

    def told_by(check: Check) -> Thinking[Mistake | None]:
        """A reason is none if it holds of a move that is as good as the first which it commends."""
        cures: dict[Choice, Fault] = {}
        for choice in better:
            if fault := (yield from found(check, mistake.played, choice)):
                cures[choice] = fault
        if not (lead := next(iter(cures), None)):
            return None
        for choice in better:
            if (yield from is_open_to(check, choice, lead)):
                if better.index(choice) <= better.index(lead):
                    return None
                cures.pop(choice, None)
        return replace(mistake, fault=cures[lead], better=tuple(cures))

    missed_win = _missed_win(mistake, adviser.opinion(game))
    is_plain_win = missed_win and missed_win.fault and missed_win.fault.cells.bit_count() <= _PLAIN_WIN
    for check in (win_at_once, unanswered) if is_plain_win else CHECKS:
        if told := (yield from told_by(check)):
            return told
    return missed_win or mistake


def _missed_win(mistake: Mistake, opinion: Opinion | None) -> Mistake | None:
    if not (mistake.threw_away_a_win and opinion and (proof := opinion.proof)):
        return None
    problem = N_("There was a win by force, and {played} misses it.")
    remedy = N_("After {better}, the highlighted cells are enough to join all three sides.")
    fault = Fault(Reason.MISSED_WIN, problem, remedy, cell_set(map(mistake.game.board.cell, proof.cells)))
    better = sorted(mistake.better, key=lambda choice: choice.move != proof.move)
    return replace(mistake, fault=fault, better=tuple(better))


def _pie_rule_fault(mistake: Mistake) -> Fault | None:
    """The check is the search of the one stone, which has said whom it favours."""
    game, played, better = mistake.game, mistake.played, mistake.better[0]
    if game.opens_under_pie_rule and played.margin < min(_EVEN, better.margin):
        problem = (
            N_("{played} is too strong a first cell: the opponent can take it over.")
            if SWAP in played.moves
            else N_("{played} is too weak a first cell: the opponent can answer with a better one.")
        )
        remedy = (
            N_("No first cell is even on this board, but {better} comes nearer.")
            if mistake.had_no_even_start
            else N_("A first cell such as {better} is neither strong nor weak.")
        )
        return Fault(Reason.OPENING, problem, remedy)
    if played.move == SWAP and played.margin < 0:
        problem, remedy = (
            N_("That first cell was too weak to take over."),
            N_("Leave it, and play at {better}."),
        )
        return Fault(Reason.OPENING, problem, remedy, 0, game.position.other)
    if better.move == SWAP and better.margin > 0:
        problem = N_("The opponent started on a strong cell, and {played} lets them keep it.")
        return Fault(
            Reason.OPENING, problem, N_("Under the pie rule, that cell can be taken over."), 0, game.position.other
        )
    return None
