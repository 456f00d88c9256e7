"""Why a move was worse than another. Each check says only what it has found on the position, or nothing.

The search has already said that the move is a mistake. A check that speaks of the other player's reply asks that
it be one that the search expects, or the one that was played, so that the reason is the one that matters.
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
from mudcrack.game.position import members
from mudcrack.game.rules import Game
from mudcrack.language import N_

_SMALL_CONNECTION = 4  # cells
_EARLY_STONES = 10


class Case(NamedTuple):
    """A move and a better one, as cells."""

    game: Game  # before the move
    player: Perspective  # the mover's
    played: int
    better: int
    replies: tuple[int, ...]  # to the move played
    threat: int  # the cells with which the other player threatened to win, if they are few


class Fault(NamedTuple):
    """Its sentences may name `{played}`, `{better}` and `{reply}`. Sets of cells are bit sets."""

    reason: Reason
    problem: str  # it does not give the better move away
    remedy: str  # empty if the fault has nothing to do with the better move
    cells: int = 0  # empty ones, to be shaded
    stones: int = 0  # to be ringed
    side: int | None = None
    reply: int | None = None


Check = Callable[[Case], Thinking[Fault | None]]


def win_at_once(case: Case) -> Thinking[Fault | None]:
    yield from ()
    if not case.game.position.wins() >> case.better & 1:
        return None
    problem, remedy = N_("You could have won with this very move."), N_("{better} joins all three sides.")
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
        N_("Your opponent had stepped into your bridge, and you did not answer.")
        if broken.is_bridge
        else N_("Your opponent had broken into your connection, and you did not mend it.")
    )
    remedy = (
        N_("Answering at {better} would have kept your two groups joined.")
        if ends.side is None
        else N_("Answering at {better} would have kept your group joined to the marked side.")
    )
    return Fault(Reason.UNANSWERED, problem, remedy, carrier & player.empty, ends.group | ends.other, ends.side)


def wasted(case: Case) -> Thinking[Fault | None]:
    player, played = case.player, case.played
    if not (yield from motifs.gained_by(player, played)) and not (yield from motifs.cut(player, played)):
        for ends, carrier, _ in safe_together((yield from player.connections())):
            stones = ends.group | ends.other
            if carrier >> played & 1 and player.around(stones) >> played & 1:
                problem = (
                    N_("Your groups were safely joined already: you could answer any move in the shaded cells.")
                    if ends.side is None
                    else N_("You were sure of the marked side already: you could answer any move in the shaded cells.")
                )
                return Fault(Reason.ALREADY_SAFE, problem, "", carrier, stones, ends.side)
    if dead_cells(case.game.position, 1 << played):
        problem = N_("That cell was of no use to either player: whatever it joins was joined without it.")
        return Fault(Reason.DEAD_CELL, problem, "", 1 << played)
    return None


def vain_intrusion(case: Case) -> Thinking[Fault | None]:
    for ends, carrier, answers in safe_together((yield from case.player.rival.connections())):
        is_small = carrier.bit_count() <= _SMALL_CONNECTION and not carrier >> case.better & 1
        if is_small and (answer := answers.get(case.played)) in case.replies:
            problem = N_("You tried to cut a connection that cannot be cut. Your opponent just answers at {reply}.")
            return Fault(Reason.ALREADY_SAFE, problem, "", carrier, ends.group | ends.other, ends.side, answer)
    return None


def double_threat_allowed(case: Case) -> Thinking[Fault | None]:
    rival, denied = case.player.rival.conceding(case.played), case.player.rival.conceding(case.better)
    for reply in case.replies:
        if not (motif := (yield from motifs.double_threat(rival, reply))):
            continue
        if reply == case.better or not (yield from motifs.double_threat(denied, reply)):
            problem = (
                N_("Your opponent could now step into two of your bridges at once, at {reply}.")
                if motif.stones & case.player.claiming(case.played).own
                else N_("Your opponent could now make two threats at once, at {reply}. You can stop only one.")
            )
            remedy = N_("Playing {better} would have prevented that.")
            return Fault(Reason.DOUBLE_THREAT, problem, remedy, motif.cells, motif.stones, motif.side, reply)
    return None


def close_block(case: Case) -> Thinking[Fault | None]:
    """It touches a group, on the way to a side, and the group passes it without losing a step."""
    yield from ()
    player, played, better = case.player, case.played, case.better
    rival, blocked = player.rival, player.rival.conceding(played)
    for group in rival.groups:
        near = player.around(group)
        if not near >> played & 1 or near >> better & 1:
            continue
        for side in rival.sides_missed_by(group):
            rows = min(player.rows_from(stone, side) for stone in members(group))
            if max(player.rows_from(played, side), player.rows_from(better, side)) >= rows:
                continue
            for reply in case.replies:
                ways = player.around(1 << reply) & near & blocked.empty
                is_attached = near >> reply & 1 or ways.bit_count() > 1
                if is_attached and blocked.distance(1 << reply, side) < rival.distance(group, side):
                    problem = N_("You blocked too close. Your opponent can walk round your stone at {reply}.")
                    remedy = N_("Block from further off, at {better}, to leave yourself time to answer.")
                    return Fault(Reason.CLOSE_BLOCK, problem, remedy, 0, group, side, reply)
    return None


def threat_ignored(case: Case) -> Thinking[Fault | None]:
    yield from ()
    if case.threat >> case.played & 1 or not case.threat >> case.better & 1:
        return None
    problem = N_("Your opponent threatened to win using only the shaded cells, and you played outside them.")
    remedy = N_("A defence had to lie among them: {better} was the best.")
    return Fault(Reason.OUTSIDE_MUST_PLAY, problem, remedy, case.threat)


def failed_ladder(case: Case) -> Thinking[Fault | None]:
    player, found = case.player, motifs.ladder_from(case.player, case.played)
    if not found or found.escapes or found.moves[1] not in case.replies or motifs.ladder_from(player, case.better):
        return None
    if not (group := player.groups_at(player.around(1 << case.played))):
        return None
    if (yield from player.claiming(case.played).holds(Ends(group, side=found.side))):
        return None
    problem = N_("You pushed a ladder along the marked side. Your opponent can block each step, starting at {reply}.")
    cells = sum(1 << move for move in found.moves)
    return Fault(Reason.FAILED_LADDER, problem, "", cells, group, found.side, found.moves[1])


def short_step(case: Case) -> Thinking[Fault | None]:
    """It only lengthens a group, where a bridge from that group gets nearer to the same side."""
    yield from ()
    player, played, better = case.player, case.played, case.better
    touched = [group for group in player.groups if player.around(group) >> played & 1]
    if len(touched) != 1 or player.around(group := touched[0]) >> better & 1:
        return None
    ways = player.around(group) & player.around(1 << better) & player.empty
    for side in player.sides_missed_by(group) if ways.bit_count() > 1 else ():
        if player.distance(1 << better, side) < player.claiming(played).distance(group, side):
            problem = N_("You crept forward by one cell, when a longer step was just as safe.")
            remedy = N_("A bridge to {better} gets further: if your opponent takes one shaded cell, you take another.")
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
        for reply in (reply for reply in case.replies if carrier >> reply & 1):
            if not (yield from after.conceding(reply).can_join(ends, carrier, moving_first=True)):
                problem, remedy = (
                    (
                        N_("Your two groups were not safely joined, and your opponent could come between them."),
                        N_("Playing {better} would have joined them for good."),
                    )
                    if ends.side is None
                    else (
                        N_("Your group was not yet sure of the marked side, and your opponent could block the way."),
                        N_("Playing {better} would have made sure of that side."),
                    )
                )
                return Fault(Reason.LEFT_OPEN, problem, remedy, carrier, ends.group | ends.other, ends.side)
    return None


def missed_cut(case: Case) -> Thinking[Fault | None]:
    """The reply to the move played makes a connection that the better move stands in the way of."""
    rival = case.player.rival
    allowed, denied = rival.conceding(case.played), rival.conceding(case.better)
    for ends, carrier, _ in (yield from rival.connections()).semi:
        if carrier >> case.played & 1 or not carrier >> case.better & 1 or (yield from rival.holds(ends)):
            continue
        if (yield from denied.can_join(ends, carrier, moving_first=True)):
            continue
        for reply in (reply for reply in case.replies if carrier >> reply & 1):
            if (yield from allowed.claiming(reply).can_join(ends, carrier, moving_first=False)):
                problem = (
                    N_("Your opponent was one move from joining two groups, and you let it happen.")
                    if ends.side is None
                    else N_("Your opponent was one move from making sure of the marked side, and you let it happen.")
                )
                remedy = N_("Playing {better} would have blocked their way through the shaded cells.")
                return Fault(Reason.MISSED_CUT, problem, remedy, carrier, ends.group | ends.other, ends.side)
    return None


def on_the_rim(case: Case) -> Thinking[Fault | None]:
    yield from ()
    player = case.player
    played, better = (
        sorted(player.rows_from(cell, side) for side in range(SIDES)) for cell in (case.played, case.better)
    )
    is_early = (player.own | player.other).bit_count() <= _EARLY_STONES
    if not (is_early and played[0] <= 1 and played[0] < better[0] and played[-1] > better[-1]):
        return None
    farthest = max(range(SIDES), key=lambda side: player.rows_from(case.played, side))
    problem = N_("You played out by the edge, far from the marked side. You need all three sides.")
    remedy = N_("Nearer the middle, at {better}, a stone helps towards every side.")
    return Fault(Reason.RIM, problem, remedy, 0, 0, farthest)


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
