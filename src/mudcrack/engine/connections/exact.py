"""Whether two ends can be joined within a region, by searching it out. H-search can only ever say yes.

One player joins and the other cuts. A proof has a carrier: the winner still wins if the loser is given every other
empty cell. So once a move has failed, only the cells in the carrier of its refutation are left to try.
"""

from typing import NamedTuple

from mudcrack.board.graph import Board
from mudcrack.engine.connections.connection import Ends
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.game.position import Position, members

_POSITIONS_PER_PAUSE = 32


class TooHardError(Exception):
    """A race has looked at as many positions as it may."""


def can_join(board: Board, own: int, region: int, ends: Ends, moving_first: bool) -> Thinking[bool]:
    """For the owner of the stones `own`, with the region's empty cells alone. Quick up to about twenty of them."""
    race = Race(board, own, region & ~own, ends)
    return (yield from race.result(Turn(0, region & ~own, moving_first))).joins


class Turn(NamedTuple):
    """A position in a race."""

    claimed: int  # the cells of the region that the joiner has
    free: int
    joiner_moves: bool

    def after(self, cell: int) -> "Turn":
        return Turn(self.claimed | self.joiner_moves << cell, self.free ^ 1 << cell, not self.joiner_moves)

    def passed(self) -> "Turn":
        return Turn(self.claimed, self.free, not self.joiner_moves)


class Result(NamedTuple):
    joins: bool
    carrier: int


class Race:
    """The ends of the player with the stones `own`, and a region of empty cells. It remembers what it proves."""

    def __init__(self, board: Board, own: int, region: int, ends: Ends, most_positions: int = 0) -> None:
        position = Position.start(board).with_stones(own, 0)
        self._from = ends.group.bit_length() - 1
        self._to = ends.other.bit_length() - 1 if ends.side is None else len(board) + ends.side
        nodes = region | 1 << self._from | 1 << self._to
        links = {node: position.own_links >> node * position.grid.stride & nodes for node in members(nodes)}
        self._links = {0: links}  # by the cells claimed: what touches each node, directly or through a group
        self._proofs: dict[tuple[bool, int, bool], list[Result]] = {}  # by the winner, their cells, and the mover
        self._region, self._positions, self._most_positions = region, 0, most_positions

    def is_joined(self, turn: Turn) -> bool:
        return bool(self._links_with(turn.claimed)[self._from] >> self._to & 1)

    def is_cut(self, turn: Turn) -> bool:
        return not self.is_joined(turn) and not self.detours(turn)

    def detours(self, turn: Turn) -> dict[int, int]:
        """For each free cell that both ends can reach, the cells in the shortest way through it."""
        links = self._links_with(turn.claimed)
        there, back = (_distances(links, end, turn.free) for end in (self._from, self._to))
        return {cell: steps + back[cell] - 1 for cell, steps in there.items() if cell in back}

    def result(self, turn: Turn) -> Thinking[Result]:
        """A proof serves wherever the winner has the same cells, and its carrier is still free."""
        claimed, free, mover = turn
        of_cutter, of_joiner = keys = (False, self._region ^ claimed ^ free, mover), (True, claimed, mover)
        for key in keys:
            for known in self._proofs.get(key, ()):
                if not known.carrier & ~free:
                    return known
        self._positions += 1
        if 0 < self._most_positions < self._positions:
            raise TooHardError
        if not self._positions % _POSITIONS_PER_PAUSE:
            yield Pause.TIME
        found = yield from self._search(turn)
        self._proofs.setdefault(of_joiner if found.joins else of_cutter, []).append(found)
        return found

    def winning_moves(self, turn: Turn, enough: int = 0) -> Thinking[dict[int, int]]:
        """Each with the carrier of its proof. All of them, or the likeliest if so many are enough."""
        found, untried = dict[int, int](), turn.free
        for cell in (*self.promising(turn), *members(turn.free)):
            if untried >> cell & 1 and not 0 < enough <= len(found):
                joins, carrier = yield from self.result(turn.after(cell))
                untried &= ~(1 << cell)
                if joins is turn.joiner_moves:
                    found[cell] = carrier
                else:
                    untried &= carrier
        return found

    def _search(self, turn: Turn) -> Thinking[Result]:
        links, mover = self._links_with(turn.claimed), turn.joiner_moves
        if links[self._from] >> self._to & 1:
            return Result(True, 0)
        joining = links[self._from] & links[self._to] & turn.free
        if joining and mover:
            return Result(True, joining & -joining)
        if others := joining & joining - 1:
            return Result(True, joining ^ others | others & -others)
        must_play, refutations = joining or turn.free, joining
        for cell in members(joining) if joining else self.promising(turn):
            if must_play >> cell & 1:
                joins, carrier = yield from self.result(turn.after(cell))
                if joins is mover:
                    return Result(mover, carrier | 1 << cell)
                must_play &= carrier
                refutations |= carrier
        return Result(not mover and bool(refutations), refutations)

    def promising(self, turn: Turn) -> list[int]:
        """The cells that could matter, the likeliest first."""
        links, detours = self._links_with(turn.claimed), self.detours(turn)
        return sorted(detours, key=lambda cell: 2 * detours[cell] - (links[cell] & turn.free).bit_count())

    def _links_with(self, claimed: int) -> dict[int, int]:
        if (links := self._links.get(claimed)) is None:
            cell = claimed.bit_length() - 1
            before = self._links_with(claimed ^ 1 << cell)
            near = before[cell]
            links = self._links[claimed] = {
                node: row | near if row >> cell & 1 else row for node, row in before.items()
            }
        return links


def _distances(links: dict[int, int], end: int, free: int) -> dict[int, int]:
    distances, steps, frontier = {}, 1, links[end] & free
    while frontier:
        free ^= frontier
        beyond = 0
        for cell in members(frontier):
            distances[cell] = steps
            beyond |= links[cell]
        steps, frontier = steps + 1, beyond & free
    return distances
