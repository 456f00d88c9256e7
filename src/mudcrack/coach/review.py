"""One player's game: which mistakes to show, and a move that they found well.

Their importance comes from first impressions, which no search changes. The search only confirms a mistake or clears it,
and finds the move that lost the game. So a longer search seldom tells another story.
"""

from itertools import pairwise
from typing import NamedTuple

from mudcrack.coach.adviser import Adviser
from mudcrack.coach.ideas import Reason
from mudcrack.coach.mistakes import Mistake, explained, punished
from mudcrack.coach.motifs import Motif, ideas_behind
from mudcrack.coach.verdict import (
    NOTICEABLE,
    Effort,
    Severity,
    Verdict,
    is_worse,
    lead_of,
    loss_between,
    usual_effort,
    verdict_on,
    weigh,
)
from mudcrack.engine.analysis.analyst import is_rated
from mudcrack.engine.analysis.opinion import Choice, Opinion
from mudcrack.engine.players.gentle import without_idle_pie_rule
from mudcrack.engine.thinking import Thinking
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, SWAP, Colour, Game
from mudcrack.game.tree import Node

MOST_SHOWN = 3
_MOST_SUSPECTS = 7  # that are searched
_HOPELESS = -1.5  # a first impression below this is left to the solver
_SOLVER_SHARE = 0.25
_FAR_GONE = -5.0  # below this margin, no move earns praise


class Turn(NamedTuple):
    game: Game  # before the move
    move: str
    reply: str | None
    is_first: bool
    node: Node  # after the move


class _Impression(NamedTuple):
    """Margins for the mover."""

    played: float
    others: list[float]  # of the network's likely moves, the best first

    @property
    def loss(self) -> float:
        return loss_between(self.others[0], self.played) if self.others else 0.0


class GoodMove(NamedTuple):
    game: Game  # before it
    move: str
    motif: Motif


Moment = Mistake | GoodMove


def reviewed_colour(record: Record) -> Colour:
    """The person's; or else the loser's; or else that of whoever moved last."""
    game = record.game
    return record.person or (game.winner or game.to_move).other


class Review:
    """With an adviser that knows nothing yet, the same game always gets the same review."""

    def __init__(self, record: Record, colour: Colour, adviser: Adviser, effort: Effort = usual_effort) -> None:
        self.colour, self.adviser, self._effort = colour, adviser, effort
        self.mistakes: list[Mistake] = []  # the most important first
        self.losing_ply: int | None = None  # of the mistake after which the player was never ahead again
        self.marked_ply: int | None = None  # the same; or of the worst, if the game was lost and no one move did it
        self.good_move: GoodMove | None = None
        self.leads: list[float] = []  # Black's, in each position of the game: see `lead_of`
        self.first_stones: tuple[Choice, ...] = ()  # as rated; if they are given, later ratings change nothing
        self.nodes = nodes = [node for node in record.head.line() if node.move != RESIGN]
        self._end, self._turns = nodes[-1].game, list[Turn]()
        for (before, node), following in zip(pairwise(nodes), [*nodes[2:], None], strict=False):
            if node.move and before.game.to_move is colour and not before.game.handicap_left:
                is_first = not self._turns and len(before.game.moves) < 2 and not before.game.position.own
                turn = Turn(
                    without_idle_pie_rule(record, before.game),
                    node.move,
                    following.move if following else None,
                    is_first,
                    node,
                )
                self._turns.append(turn)
        self._impressions: dict[Turn, _Impression] = {}
        self._found: dict[Turn, Mistake | None] = {}

    @property
    def progress(self) -> float:
        """Roughly, from 0 to 1: each mistake is first found and then punished."""
        punishments = sum(bool(mistake.follows) for mistake in self.mistakes)
        return (bool(self._impressions) + 2 * len(self.mistakes) + punishments) / (2 + 3 * MOST_SHOWN)

    @property
    def story(self) -> list[Moment]:
        """In the order of play."""
        moments: list[Moment] = [*self.mistakes, *filter(None, [self.good_move])]
        return sorted(moments, key=lambda moment: self.nodes.index(self.node_of(moment)))

    @property
    def lesson(self) -> Reason | None:
        """The reason of the most important mistake that has one."""
        return next(filter(None, (mistake.reason for mistake in self.mistakes)), None)

    def think(self) -> Thinking[None]:
        yield from self.choose_mistakes()
        self.marked_ply = self.losing_ply
        if self.losing_ply is None and self.mistakes and self._is_lost:
            self.marked_ply = max(self.mistakes, key=lambda mistake: mistake.loss).ply
        for rank, mistake in enumerate(self.mistakes):
            self.mistakes[rank] = yield from punished(self.adviser, mistake, self._effort)
        self.good_move = yield from self._find_good_move()
        yield from self.adviser.glance(games := [node.game for node in self.nodes])
        opinions = filter(None, map(self.adviser.opinion, games))
        self.leads = [lead_of(opinion.margin_for(Colour.BLACK)) for opinion in opinions]

    def missed_wins(self) -> Thinking[list[Mistake]]:
        """Whether or not they are shown. It follows `think`, and changes nothing that that found."""
        for turn, seen in self._impressions.items():
            if seen.others and seen.others[0] > 0 > seen.played and not turn.is_first:
                yield from self._mistake_at(turn)
        return [found for found in self._found.values() if found and found.threw_away_a_win]

    def node_of(self, moment: Moment) -> Node:
        """The one that its move leads to."""
        return next(turn.node for turn in self._turns if turn.game is moment.game)

    def _glance(self) -> Thinking[None]:
        adviser = self.adviser
        yield from adviser.glance([self._end, *(turn.game for turn in self._turns)])
        options = {
            turn: [turn.game.play(move) for move in (turn.move, *self._alternatives(turn))] for turn in self._turns
        }
        yield from adviser.glance([game for games in options.values() for game in games])
        for turn, games in options.items():
            played, *others = (-margin for margin in (yield from adviser.glance(games)))
            self._impressions[turn] = _Impression(played, sorted(others, reverse=True))

    def _alternatives(self, turn: Turn) -> list[str]:
        likely = self.adviser.likely_moves(turn.game) + [SWAP] * turn.game.can_swap
        return [move for move in likely if move != turn.move]

    @property
    def _is_lost(self) -> bool:
        last = self.adviser.opinion(self._end)
        return bool(last and last.margin_for(self.colour) < 0)

    def _mistake_at(self, turn: Turn) -> Thinking[Mistake | None]:
        if turn not in self._found:
            verdict = yield from self._verdict_at(turn)
            self._found[turn] = (
                (yield from explained(self.adviser, turn.game, verdict, self._effort, turn.reply)) if verdict else None
            )
        return self._found[turn]

    def _verdict_at(self, turn: Turn) -> Thinking[Verdict | None]:
        """Others deepen the ratings of openings, so a verdict is read from a copy of them."""
        game = turn.game
        if not is_rated(game):
            return (yield from weigh(self.adviser, game, turn.move, self._effort))
        if not self.first_stones or not {choice.move for choice in self.first_stones} <= {*game.legal_moves()}:
            yield from weigh(self.adviser, game, turn.move, self._effort)
            rated = self.adviser.analyst.on_openings()
            self.first_stones = (*rated.best, *filter(None, [rated.choice(turn.move)]))
        return verdict_on(Opinion.among(game, self.first_stones), turn.move)

    def _find_losing_move(self) -> Thinking[Mistake | None]:
        """From the end backwards, so that the solver starts each position with what it proved of the later ones."""
        adviser, can_prove = self.adviser, True
        if not self._is_lost:
            return None
        for turn in reversed([turn for turn in self._turns if not turn.is_first]):
            seen = self._impressions[turn]
            if max([seen.played, *seen.others]) < _HOPELESS and not adviser.searches(turn.game):
                proving = adviser.analyst.solver.prove(turn.game.position, self._effort(), _SOLVER_SHARE)
                proof = (yield from proving) if can_prove else None
                if not (can_prove := bool(proof)) or not (proof and proof.won):
                    continue
            if (yield from adviser.examine(turn.game, self._effort())).margin > 0:
                found = yield from self._mistake_at(turn)
                if found and found.played.margin < 0 < found.better[0].margin:
                    return found
        return None

    def choose_mistakes(self) -> Thinking[None]:
        """The first move comes last, as it teaches little for the next board. It is shown if it lost the game."""
        yield from self._glance()
        if losing_move := (yield from self._find_losing_move()):
            self.losing_ply = losing_move.ply
            self._show(losing_move)
        first = next((turn for turn in self._turns if turn.is_first), None)
        later = [turn for turn in self._turns if turn is not first]
        was_decisive = bool(first) and not losing_move and self._is_lost
        yield from self._choose_among(later, MOST_SHOWN - was_decisive)
        if first and len(self.mistakes) < MOST_SHOWN:
            found = yield from self._mistake_at(first)
            is_fair = found and found.severity > Severity.SLIGHT and not found.had_no_even_start
            if found and (is_fair or not self.mistakes):
                self.mistakes.append(found)
                if was_decisive and is_fair and found.played.margin < 0:
                    self.losing_ply = found.ply
            else:
                yield from self._choose_among(later, MOST_SHOWN)

    def _choose_among(self, turns: list[Turn], room: int) -> Thinking[None]:
        """A mistake that is slight, or small and without a reason, is shown only for want of another."""
        waiting: list[Mistake] = []
        for turn in sorted(turns, key=lambda turn: -self._impressions[turn].loss)[:_MOST_SUSPECTS]:
            is_unlikely = self._impressions[turn].loss < NOTICEABLE / 2
            if len(self.mistakes) >= room or (is_unlikely and (self.mistakes or waiting)):
                break
            if found := (yield from self._mistake_at(turn)):
                if found.severity >= (Severity.CLEAR if found.fault else Severity.SERIOUS):
                    self._show(found)
                else:
                    waiting.append(found)
        if waiting and not self.mistakes:
            self._show(min(waiting, key=lambda found: (found.severity is Severity.SLIGHT, not found.fault)))

    def _show(self, mistake: Mistake) -> None:
        """Unless it repeats a lesson: the same cell overlooked again, the rim again, or any reason a third time."""
        repeats = any(shown.better[0].move == mistake.better[0].move for shown in self.mistakes)
        alike = sum(shown.reason is mistake.reason for shown in self.mistakes)
        if not repeats and alike < (1 if mistake.reason is Reason.RIM else 2):
            self.mistakes.append(mistake)

    def _find_good_move(self) -> Thinking[GoodMove | None]:
        """One that was as good as any and shows an idea: the more a likely move would have lost, the better."""
        adviser, seen = self.adviser, self._impressions
        sound = [turn for turn in self._turns if seen[turn].others and seen[turn].loss < NOTICEABLE / 2]
        sound = [turn for turn in sound if not (turn.is_first or self._found.get(turn))]
        sound = [turn for turn in sound if seen[turn].played > _FAR_GONE]
        for turn in sorted(sound, key=lambda turn: loss_between(seen[turn].others[-1], seen[turn].played))[:MOST_SHOWN]:
            if not (motifs := (yield from ideas_behind(turn.game, turn.move, adviser.analyst.solver))):
                continue
            played = yield from adviser.judge(turn.game, turn.move, self._effort())
            best = (yield from adviser.examine(turn.game, self._effort())).choices[0]
            if played.result >= best.result and not is_worse(played, best):
                return GoodMove(turn.game, turn.move, motifs[0])
        return None
