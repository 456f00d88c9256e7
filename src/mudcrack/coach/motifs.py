"""What a move does: the ideas behind it, each checked on the position."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from mudcrack.board.graph import SIDES
from mudcrack.coach.ideas import Idea
from mudcrack.coach.perspective import Perspective
from mudcrack.engine.budget import Budget
from mudcrack.engine.connections.connection import Connection, Ends
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.position import Position, members
from mudcrack.game.rules import SWAP, Game

OPENING_STONES = 6
_THREAT_MOVES = 24  # that the solver may try, to find a threat and again to tidy it
_LARGEST_THREAT = 12  # cells
_LEAST_RUNGS = 2


class Motif(NamedTuple):
    """An idea at work. Sets of cells are bit sets."""

    idea: Idea
    cells: int  # the empty cells that it uses, beside the move's own
    stones: int = 0  # the groups that it joins or keeps apart
    side: int | None = None

    @classmethod
    def of(cls, idea: Idea, cells: int, ends: Ends) -> "Motif":
        return cls(idea, cells, ends.group | ends.other, ends.side)


def ideas_behind(game: Game, move: str, solver: Solver) -> Thinking[list[Motif]]:
    """Of a move that is known to be good, the most telling first. There may be none."""
    if move == SWAP or game.opens_under_pie_rule:
        return [Motif(Idea.OPENING, 0)]
    player, position, cell = Perspective.to_move(game), game.position, game.board.cell(move)
    if position.wins() >> cell & 1:
        return [Motif(Idea.GROUPS, 0, player.groups_at(player.around(1 << cell)))]
    if position.threats() >> cell & 1:
        return [Motif(Idea.MUST_PLAY, 0, player.rival.groups_at(player.around(1 << cell)))]
    broken = yield from mended(player, cell, game.last_cell)
    found = [Motif.of(Idea.INTRUSION, broken.carrier & player.empty ^ 1 << cell, broken.ends) if broken else None]
    for check in _CHECKS:
        found.append((yield from check(player, cell)))
    if (region := (yield from threatened_win(position, solver))) >> cell & 1:
        found.append(Motif(Idea.MUST_PLAY, region ^ 1 << cell))
    if (player.own | player.other).bit_count() <= OPENING_STONES and is_central(player, cell):
        found.append(Motif(Idea.CENTRE, 0))
    return [motif for motif in found if motif]


def threatened_win(position: Position, solver: Solver) -> Thinking[int]:
    """Cells with which the other player would win, if it were their turn. None unless they are few enough to show."""
    passed = position.passed()
    if not (proof := (yield from solver.prove(passed, Budget(_THREAT_MOVES)))) or not proof.won:
        return 0
    carrier = (yield from solver.tightened(passed, proof, Budget(_THREAT_MOVES))).carrier
    return carrier if carrier.bit_count() <= min(_LARGEST_THREAT, position.empty.bit_count() // 2) else 0


def is_central(player: Perspective, cell: int) -> bool:
    return min(player.rows_from(cell, side) for side in range(SIDES)) >= max(1, (player.board.size - 3) // 3)


def mended(player: Perspective, cell: int, last: int | None) -> Thinking[Connection | None]:
    """The connection that the last move broke into, if this restores it. With no last move, any bridge will do."""
    suspects = player.other & (player.around(1 << cell) if last is None else 1 << last)
    for intruder in members(suspects):
        for found in (yield from player.without(intruder).connections()).full:
            is_hit = found.carrier >> intruder & found.carrier >> cell & 1 and (last is not None or found.is_bridge)
            if not is_hit or (yield from player.holds(found.ends)):
                continue
            if (yield from player.claiming(cell).can_join(found.ends, found.carrier, moving_first=False)):
                return found
    return None


def double_threat(player: Perspective, cell: int) -> Thinking[Motif | None]:
    return two_wins(player, cell) or (yield from two_cuts(player, cell)) or (yield from two_ways(player, cell))


def two_wins(player: Perspective, cell: int) -> Motif | None:
    """After it, either of two cells wins at once."""
    position = Position.start(player.board).with_stones(player.own | 1 << cell, player.other)
    if (wins := position.wins()).bit_count() > 1 and not position.has_won() and not position.threats():
        return Motif(Idea.DOUBLE_THREAT, wins, player.groups_at(player.around(wins | 1 << cell)))
    return None


def two_cuts(player: Perspective, cell: int) -> Thinking[Motif | None]:
    """It lies in two of the other player's bridges, and no one answer keeps both."""
    rival = player.rival
    hit = [found for found in (yield from rival.connections()).full if found.is_bridge and found.carrier >> cell & 1]
    intruded = rival.conceding(cell)
    for a, b in combinations(hit, 2):
        answers = (a.carrier | b.carrier) ^ 1 << cell
        if answers.bit_count() == 2:
            for answer in members(answers):
                after = yield from intruded.claiming(answer).connections()
                if after.holds(a.ends) and after.holds(b.ends):
                    break
            else:
                return Motif(Idea.DOUBLE_THREAT, answers, a.ends.group | a.ends.other | b.ends.group | b.ends.other)
    return None


def two_ways(player: Perspective, cell: int) -> Thinking[Motif | None]:
    """It makes sure of a side by two threats, of which one is to join a group that it is not yet connected to."""
    after = player.claiming(cell)
    for ends, carrier in (yield from gained_by(player, cell)):
        helpers = [group for group in after.groups if group & after.around(carrier) and not group & ends.group]
        found = yield from after.connections()
        if ends.side is None or not helpers or any(found.holds(Ends(ends.group, group)) for group in helpers):
            continue
        if not (yield from Perspective(player.board, ends.group, after.own ^ ends.group | player.other).holds(ends)):
            return Motif(Idea.DOUBLE_THREAT, carrier, ends.group | sum(helpers), ends.side)
    return None


class Ladder(NamedTuple):
    side: int
    moves: tuple[int, ...]  # each threat to reach the side, then its one answer
    escapes: bool  # whether the side is reached in the end


def ladder_from(player: Perspective, cell: int) -> Ladder | None:
    """The row of threats that this move starts, if each has one answer on the side and another can follow."""
    for side in player.sides_missed_by(player.claiming(cell).groups_at(1 << cell)):
        if (found := _climbed(player, cell, side, ())) and len(found.moves) >= 2 * _LEAST_RUNGS:
            return found
    return None


def _climbed(player: Perspective, cell: int, side: int, moves: tuple[int, ...]) -> Ladder | None:
    after = player.claiming(cell)
    group = after.groups_at(1 << cell)
    shore = player.sides[side] | after.around(after.groups_at(player.sides[side]))
    landings = after.around(group) & after.empty & shore
    if group & player.sides[side] or landings.bit_count() > 1:
        return Ladder(side, (*moves, cell), True)
    if not landings & player.sides[side]:
        return None
    block = landings.bit_length() - 1
    blocked, moves = after.conceding(block), (*moves, cell, block)
    rungs = blocked.around(1 << cell) & blocked.around(1 << block) & blocked.empty
    onward = [found for rung in members(rungs) if (found := _climbed(blocked, rung, side, moves))]
    return max(onward, key=lambda found: (found.escapes, len(found.moves)), default=Ladder(side, moves, False))


def ladder(player: Perspective, cell: int) -> Thinking[Motif | None]:
    """It starts a ladder that reaches its side, which the group was not sure of."""
    if not (found := ladder_from(player, cell)) or not found.escapes:
        return None
    if (group := player.groups_at(player.around(1 << cell))) and (
        yield from player.holds(Ends(group, side=found.side))
    ):
        return None
    return Motif(Idea.LADDER, sum(1 << move for move in found.moves[1:]), group, found.side)


def cut(player: Perspective, cell: int) -> Thinking[Motif | None]:
    """The other player was one move from a connection, and now has no way to it within the same cells."""
    rival, blocked = player.rival, player.rival.conceding(cell)
    found = yield from rival.connections()
    for ends, carrier, _ in found.semi:
        if not carrier >> cell & 1 or found.holds(ends):
            continue
        if any(semi.ends == ends for semi in (yield from blocked.connections()).semi):
            continue
        if not (yield from blocked.can_join(ends, carrier, moving_first=True)):
            is_distant = ends.side is not None and not player.around(1 << cell) & player.other
            return Motif.of(Idea.DISTANT_BLOCK if is_distant else Idea.CUT, carrier ^ 1 << cell, ends)
    return None


def edge(player: Perspective, cell: int) -> Thinking[Motif | None]:
    """Its group cannot be kept from a side that it has not touched, and needs no other stone for that."""
    after = player.claiming(cell)
    for ends, carrier in (yield from gained_by(player, cell)):
        alone = Perspective(player.board, ends.group, after.own ^ ends.group | player.other)
        if ends.side is not None and (yield from alone.can_join(ends, carrier, moving_first=False)):
            return Motif.of(Idea.EDGE, carrier, ends._replace(group=ends.group ^ 1 << cell))
    return None


def bridge(player: Perspective, cell: int) -> Thinking[Motif | None]:
    for ends, carrier in (yield from gained_by(player, cell)):
        if ends.other and carrier.bit_count() == 2:
            return Motif(Idea.BRIDGE, carrier, (ends.group | ends.other) ^ 1 << cell)
    return None


def gained_by(player: Perspective, cell: int) -> Thinking[list[tuple[Ends, int]]]:
    """The connections of the move's group that no part of it had before, with their carriers."""
    parts = [group for group in player.groups if group & player.around(1 << cell)]
    before, gained = (yield from player.connections()), []
    for ends, carrier, _ in (yield from player.claiming(cell).connections()).full:
        if ends.other >> cell & 1:
            ends = Ends(ends.other, ends.group)
        if ends.group >> cell & 1 and not any(before.holds(ends._replace(group=part)) for part in parts):
            gained.append((ends, carrier))
    return gained


_CHECKS: tuple[Callable[[Perspective, int], Thinking[Motif | None]], ...] = (double_threat, ladder, bridge, edge, cut)
