"""The one rule for what is a mistake, and how bad."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from mudcrack.coach.adviser import Adviser
from mudcrack.engine.analysis.analyst import is_rated
from mudcrack.engine.analysis.opinion import Choice, Opinion
from mudcrack.engine.budget import Budget
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import Game

Effort = Callable[[], Budget]  # for each position that is searched

SIMULATIONS = 64  # the page's effort: in simulations, so that a slow phone gives the same review
NOTICEABLE, _SERIOUS = 0.06, 0.3  # losses: see `loss_between`
_LEAST_GAP, _CLEAR_GAP = 0.15, 0.4  # between margins
_STILL_WINNING = 1.2  # a move that leaves this margin is no mistake, even if another wins sooner
_LOPSIDED = 2.0  # beyond this margin, more of it matters less and less
_MOST_BETTER = 4
_OPENING_SIMULATIONS = 500  # the least in the ratings that a verdict reads


def usual_effort() -> Budget:
    return Budget(SIMULATIONS)


class Severity(IntEnum):
    SLIGHT = 1  # spoken of only for want of anything worse
    CLEAR = 2
    SERIOUS = 3  # worth stopping a game for


@dataclass(frozen=True)
class Verdict:
    """That a move is a mistake."""

    played: Choice
    better: tuple[Choice, ...]  # never empty; the first is the one to speak of

    @property
    def loss(self) -> float:
        return loss_between(self.better[0].margin, self.played.margin)

    @property
    def threw_away_a_win(self) -> bool:
        """Proven, both before and after."""
        return self.better[0].result > 0 > self.played.result

    @property
    def severity(self) -> Severity:
        if self.loss >= _SERIOUS or self.threw_away_a_win:
            return Severity.SERIOUS
        is_clear = self.loss >= NOTICEABLE and self.better[0].margin - self.played.margin >= _CLEAR_GAP
        return Severity.CLEAR if is_clear else Severity.SLIGHT


def verdict_on(opinion: Opinion, move: str) -> Verdict | None:
    """As the opinion stands. None if the move is no mistake, or has not been judged."""
    if not (played := opinion.choice(move)) or not is_worse(played, best := opinion.choices[0]):
        return None
    better = [choice for choice in opinion.choices if is_as_good(choice, best, played)]
    return Verdict(played, tuple(better[:_MOST_BETTER]))


def choice_of(adviser: Adviser, game: Game, move: str, effort: Effort = usual_effort) -> Thinking[Choice]:
    """What a move is worth: by the ratings if it is a first stone, and otherwise by a search of what it leads to."""
    if is_rated(game):
        rated = yield from adviser.deepen(game, Budget(_OPENING_SIMULATIONS - adviser.openings.simulations))
        if choice := rated.choice(move):
            return choice
    return (yield from adviser.judge(game, move, effort()))


def weigh(adviser: Adviser, game: Game, move: str, effort: Effort = usual_effort) -> Thinking[Verdict | None]:
    """Searches what a verdict needs, and nothing twice. Afterwards `verdict_on` gives the same."""

    def verdict() -> Verdict | None:
        opinion = adviser.opinion(game)
        return verdict_on(opinion, move) if opinion else None

    yield from choice_of(adviser, game, move, effort)
    if is_rated(game):
        return verdict()
    yield from adviser.examine(game, effort())
    for _ in range(2):  # the better move is searched as long as the one played, and may give way to another
        if not (found := verdict()) or adviser.searches(game.play(found.better[0].move)):
            break
        yield from adviser.judge(game, found.better[0].move, effort())
    if (found := verdict()) and found.threw_away_a_win and not game.can_swap:
        for other in (yield from adviser.analyst.winning_moves(game, effort()))[:_MOST_BETTER]:
            yield from adviser.judge(game, other, effort())
    return verdict()


def lead_of(margin: float) -> float:
    """From -1 to 1."""
    return margin / (_LOPSIDED + abs(margin))


def loss_between(better: float, worse: float) -> float:
    """What the gap between two margins costs, from 0 to 2. It is never flat, so a lost game has its mistakes too."""
    return lead_of(better) - lead_of(worse)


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
    left, lost = (loss_between(best.margin, choice.margin) for choice in (tried, played))
    return is_worse(played, tried) and 3 * left <= lost
