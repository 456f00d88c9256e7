"""Why a move was worse than another. Each check says only what it has found on the position, or nothing.

A check asks what follows the one move and cannot follow the other. If it speaks of the other player's reply, that is
one that the search expects, or the one that was played, so that the reason is the one that matters. A move that
connects something is not blamed for what it leaves open, nor one that cuts for what it leaves uncut: which matters
more is no rule. The sentences name no player but the opponent, so they suit anybody's move.
"""

from collections.abc import Callable
from typing import NamedTuple

from mudcrack.board.graph import SIDES
from mudcrack.coach import motifs
from mudcrack.coach.ideas import Reason
from mudcrack.coach.perspective import Perspective
from mudcrack.engine.connections.connection import Ends
from mudcrack.engine.connections.selection import safe_together
from mudcrack.engine.solver.inferior import dead_cells
from mudcrack.engine.thinking import Thinking
from mudcrack.game.goal import Goal
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Game
from mudcrack.language import N_

_SMALL_CONNECTION = 4  # cells
_EARLY_STONES = 10
_FEWEST_STONES = 5  # with fewer, every stone makes threats, and none is the point


class Case(NamedTuple):
    """A move and a better one, as cells."""

    game: Game  # before the move
    player: Perspective  # the mover's
    played: int
    better: int
    replies: tuple[int, ...]  # to the move played
    threat: int  # the cells with which the other player threatened to win, if they are few

    @property
    def stones(self) -> int:
        return (self.player.own | self.player.other).bit_count()


class Fault(NamedTuple):
    """Its sentences may name `{played}`, `{better}` and `{reply}`. Sets of cells are bit sets."""

    reason: Reason
    problem: str  # it does not give the better move away
    remedy: str  # empty if the fault has nothing to do with the better move
    cells: int = 0  # empty ones, to be highlighted
    stones: int = 0  # to be ringed
    side: int | None = None
    reply: int | None = None
    goal: Goal | None = None  # that the better move reaches by force, and the move played gives up

    @property
    def names_reply(self) -> bool:
        return "{reply}" in self.problem


Check = Callable[[Case], Thinking[Fault | None]]


def win_at_once(case: Case) -> Thinking[Fault | None]:
    yield from ()
    if not case.game.position.wins() >> case.better & 1:
        return None
    problem, remedy = N_("There was a win in one move, and {played} misses it."), N_("{better} joins all three sides.")
    return Fault(Reason.MISSED_WIN, problem, remedy, 0, case.player.groups_at(case.player.around(1 << case.better)))


def unanswered(case: Case) -> Thinking[Fault | None]:
    player, last = case.player, case.game.last_cell
    if last is None or not (broken := (yield from motifs.mended(player, case.better, last))):
        return None
    ends, carrier, _ = broken
    after = player.claiming(case.played)
    if (yield from after.holds(ends)) or (yield from after.can_join(ends, carrier, moving_first=False)):
        return None
    problem = (
        N_("The opponent had stepped into a bridge, and {played} does not answer.")
        if broken.is_bridge
        else N_("The opponent had broken into a connection, and {played} does not mend it.")
    )
    remedy = (
        N_("Answering at {better} keeps the ringed stones joined.")
        if ends.side is None
        else N_("Answering at {better} keeps the way to the marked side.")
    )
    cells = carrier & player.empty
    reply = yield from _cutting_reply(case, ends, cells)
    return _over(Fault(Reason.UNANSWERED, problem, remedy, reply=reply), ends, cells)


def wasted(case: Case) -> Thinking[Fault | None]:
    player, played = case.player, case.played
    for ends, carrier, _ in safe_together((yield from player.connections())):
        stones = ends.group | ends.other
        is_within = carrier >> played & player.around(stones) >> played & 1 and not carrier >> case.better & 1
        if is_within and (yield from _achieves_nothing(player, played)):
            problem = (
                N_("{played} is wasted: the highlighted cells already joined the ringed stones.")
                if ends.side is None
                else N_("{played} is wasted: the highlighted cells already made sure of the marked side.")
            )
            return Fault(Reason.ALREADY_SAFE, problem, "", carrier, stones, ends.side)
    if dead_cells(case.game.position, 1 << played):
        return Fault(Reason.DEAD_CELL, N_("{played} is of no use to either player."), "")
    return None


def vain_intrusion(case: Case) -> Thinking[Fault | None]:
    """Good players too step into a connection, when the stone does something else as well."""
    player = case.player
    for ends, carrier, answers in safe_together((yield from player.rival.connections())):
        is_small = carrier.bit_count() <= _SMALL_CONNECTION and not carrier >> case.better & 1
        if is_small and (answer := answers.get(case.played)) in case.replies:
            if not (yield from _achieves_nothing(player, case.played)):
                return None
            if (yield from _achieves_nothing(player, case.better)):
                return None
            problem = N_("{played} cannot cut that connection: the opponent just answers at {reply}.")
            return Fault(Reason.ALREADY_SAFE, problem, "", carrier, ends.group | ends.other, ends.side, answer)
    return None


def double_threat_allowed(case: Case) -> Thinking[Fault | None]:
    rival, denied = case.player.rival.conceding(case.played), case.player.rival.conceding(case.better)
    for reply in case.replies if case.stones >= _FEWEST_STONES else ():
        if not (motif := (yield from motifs.double_threat(rival, reply))):
            continue
        if not (motif.cells | 1 << reply) >> case.better & 1:
            continue
        if (yield from motifs.cut(case.player, case.played)):
            return None
        if reply == case.better or not (yield from motifs.double_threat(denied, reply)):
            problem = (
                N_("After {played}, the opponent can step into two bridges at once, at {reply}.")
                if motif.stones & case.player.claiming(case.played).own
                else N_("After {played}, the opponent can make two threats at once, at {reply}.")
            )
            remedy = N_("{better} prevents that.")
            return Fault(Reason.DOUBLE_THREAT, problem, remedy, motif.cells, motif.stones, motif.side, reply)
    return None


def close_block(case: Case) -> Thinking[Fault | None]:
    """It touches a group, which walks round it and is sure of a side. A block from further off would have held."""
    player, played, better = case.player, case.played, case.better
    rival = player.rival
    for ends, carrier, _ in (yield from rival.connections()).semi:
        near = player.around(ends.group)
        if ends.side is None or not near >> played & 1 or near >> better & 1:
            continue
        if player.rows_from(played, ends.side) >= min(player.rows_from(at, ends.side) for at in members(ends.group)):
            continue
        if (reply := (yield from _let_through(case, ends, carrier))) is not None:
            problem = N_("{played} blocks too close: the ringed stones walk round it at {reply}.")
            remedy = N_("A block from further off, at {better}, leaves time to answer.")
            return _over(Fault(Reason.CLOSE_BLOCK, problem, remedy, reply=reply), ends, carrier, keep_apart=True)
    return None


def threat_ignored(case: Case) -> Thinking[Fault | None]:
    yield from ()
    if case.threat >> case.played & 1 or not case.threat >> case.better & 1:
        return None
    problem = N_("The opponent threatened to win within the highlighted cells, and {played} is outside.")
    return Fault(
        Reason.OUTSIDE_MUST_PLAY, problem, N_("A defence has to lie among them, as {better} does."), case.threat
    )


def failed_ladder(case: Case) -> Thinking[Fault | None]:
    player, found = case.player, motifs.ladder_from(case.player, case.played)
    if not found or found.escapes or found.moves[1] not in case.replies or motifs.ladder_from(player, case.better):
        return None
    if not (group := player.groups_at(player.around(1 << case.played))):
        return None
    if (yield from player.claiming(case.played).holds(Ends(group, side=found.side))):
        return None
    problem = N_("The ladder from {played} leads nowhere: each step is blocked, first at {reply}.")
    return Fault(Reason.FAILED_LADDER, problem, "", cell_set(found.moves), group, found.side, found.moves[1])


def short_step(case: Case) -> Thinking[Fault | None]:
    """It takes a group one step towards a side, where a bridge from that group gets nearer."""
    yield from ()
    player, played, better = case.player, case.played, case.better
    touched = [group for group in player.groups if player.around(group) >> played & 1]
    if len(touched) != 1 or player.around(group := touched[0]) >> better & 1:
        return None
    ways = player.around(group) & player.around(1 << better) & player.empty
    for side in player.sides_missed_by(group) if ways.bit_count() > 1 else ():
        stepped = player.claiming(played).distance(group, side)
        if player.distance(1 << better, side) < stepped < player.distance(group, side):
            problem = N_("{played} is a step of one cell, when a longer step was just as safe.")
            remedy = N_("A bridge to {better} gets further: either highlighted cell joins it up.")
            return Fault(Reason.SHORT_STEP, problem, remedy, ways, group, side)
    return None


def left_open(case: Case) -> Thinking[Fault | None]:
    """The better move makes a connection, and the reply to the move played takes away the chance."""
    player, after = case.player, case.player.claiming(case.played)
    for ends, carrier, _ in (yield from player.connections()).semi:
        if not carrier >> case.better & 1 or (yield from player.holds(ends)) or (yield from after.holds(ends)):
            continue
        if not (yield from player.claiming(case.better).can_join(ends, carrier, moving_first=False)):
            continue
        if (reply := (yield from _cutting_reply(case, ends, carrier))) is not None:
            if (yield from motifs.gained_by(player, case.played)):
                return None
            problem, remedy = (
                (
                    N_("After {played}, the opponent can come between the ringed stones."),
                    N_("{better} joins them for good."),
                )
                if ends.side is None
                else (
                    N_("After {played}, the ringed stones can be kept from the marked side."),
                    N_("{better} makes sure of that side."),
                )
            )
            return _over(Fault(Reason.LEFT_OPEN, problem, remedy, reply=reply), ends, carrier)
    return None


def missed_cut(case: Case) -> Thinking[Fault | None]:
    """Most stones are a move from some side. So a side counts only for a group that has another."""
    rival = case.player.rival
    if case.stones < _FEWEST_STONES:
        return None
    for ends, carrier, _ in (yield from rival.connections()).semi:
        if carrier >> case.played & 1 or (ends.side is not None and not (yield from _has_a_side(rival, ends.group))):
            continue
        if (reply := (yield from _let_through(case, ends, carrier))) is not None:
            if (yield from motifs.cut(case.player, case.played)):
                return None
            problem = (
                N_("{played} lets the opponent join the ringed stones.")
                if ends.side is None
                else N_("{played} lets the ringed stones make sure of the marked side.")
            )
            remedy = N_("{better} blocks their way through the highlighted cells.")
            return _over(Fault(Reason.MISSED_CUT, problem, remedy, reply=reply), ends, carrier, keep_apart=True)
    return None


def on_the_rim(case: Case) -> Thinking[Fault | None]:
    yield from ()
    player = case.player
    played, better = (
        sorted(player.rows_from(cell, side) for side in range(SIDES)) for cell in (case.played, case.better)
    )
    if not (case.stones <= _EARLY_STONES and played[0] <= 1 and played[0] < better[0] and played[-1] > better[-1]):
        return None
    if played[0] and player.around(1 << case.played) >> case.better & 1:  # too near to be told apart by eye
        return None
    farthest = max(range(SIDES), key=lambda side: player.rows_from(case.played, side))
    problem = N_("{played} is too far out, a long way from the marked side. A win needs all three.")
    remedy = N_("Nearer the centre, at {better}, a stone helps towards every side.")
    return Fault(Reason.RIM, problem, remedy, 0, 0, farthest)


def _over(fault: Fault, ends: Ends, cells: int, *, keep_apart: bool = False) -> Fault:
    """A fault that is about whether two ends can be joined within some cells."""
    stone, other = (group.bit_length() - 1 if group else None for group in (ends.group, ends.other))
    assert stone is not None
    goal = Goal(stone, other, ends.side, frozenset(members(cells)), keep_apart)
    return fault._replace(cells=cells, stones=ends.group | ends.other, side=ends.side, goal=goal)


def _cutting_reply(case: Case, ends: Ends, carrier: int) -> Thinking[int | None]:
    after = case.player.claiming(case.played)
    for reply in (reply for reply in case.replies if carrier >> reply & 1):
        if not (yield from after.conceding(reply).can_join(ends, carrier, moving_first=True)):
            return reply
    return None


def _let_through(case: Case, ends: Ends, carrier: int) -> Thinking[int | None]:
    """The reply that connects the other player's ends after the move played, if the better move stands in the way."""
    rival = case.player.rival
    allowed, denied = rival.conceding(case.played), rival.conceding(case.better)
    if not carrier >> case.better & 1 or (yield from rival.holds(ends)):
        return None
    if (yield from denied.can_join(ends, carrier, moving_first=True)):
        return None
    for reply in (reply for reply in case.replies if carrier >> reply & 1):
        if (yield from allowed.claiming(reply).can_join(ends, carrier, moving_first=False)):
            return reply
    return None


def _achieves_nothing(player: Perspective, cell: int) -> Thinking[bool]:
    return not (yield from motifs.gained_by(player, cell)) and not (yield from motifs.cut(player, cell))


def _has_a_side(player: Perspective, group: int) -> Thinking[bool]:
    found = yield from player.connections()
    return any(found.holds(Ends(group, side=side)) for side in range(SIDES))


# The plainest first.
CHECKS: tuple[Check, ...] = (
    win_at_once,
    unanswered,
    wasted,
    threat_ignored,
    double_threat_allowed,
    close_block,
    vain_intrusion,
    failed_ladder,
    short_step,
    left_open,
    missed_cut,
    on_the_rim,
)
