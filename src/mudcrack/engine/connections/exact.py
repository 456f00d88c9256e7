"""Whether two ends can be joined within a region, by searching it out. H-search can only ever say yes."""

from mudcrack.board.graph import Board
from mudcrack.engine.connections.connection import Ends
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.game.position import Position, members


def can_join(board: Board, own: int, region: int, ends: Ends, moving_first: bool) -> Thinking[bool]:
    """For the owner of the stones `own`, with the region's empty cells alone. Quick up to about a dozen of them."""
    race = _Race(Position.start(board).with_stones(own, 0), ends)
    carrier = yield from (race.attack if moving_first else race.defend)(race.start, region & ~own)
    return carrier is not None


class _Race:
    """Each search gives the carrier of the owner's success, or None."""

    def __init__(self, start: Position, ends: Ends) -> None:
        self.start = start
        self._from = ends.group.bit_length() - 1
        self._to = ends.other.bit_length() - 1 if ends.side is None else start.grid.cells + ends.side
        self._known: dict[tuple[int, int], int | None] = {}

    def defend(self, position: Position, region: int) -> Thinking[int | None]:
        """The other player moves first, and need try only the cells that every success so far has used."""
        if self._linked(position, self._from) >> self._to & 1:
            return 0
        if (first := (yield from self.attack(position, region))) is None:
            return None
        carrier = must_play = first
        while must_play:
            if (found := (yield from self.attack(position, region ^ must_play & -must_play))) is None:
                return None
            carrier |= found
            must_play &= found
        return carrier

    def attack(self, position: Position, region: int) -> Thinking[int | None]:
        if self._linked(position, self._from) >> self._to & 1:
            return 0
        if joining := self._linked(position, self._from) & self._linked(position, self._to) & region:
            return joining & -joining
        if (key := (position.own, region)) not in self._known:
            yield Pause.TIME
            self._known[key] = None
            for cell in members(self._on_the_way(position, region)):
                if (found := (yield from self.defend(position.play(cell).passed(), region ^ 1 << cell))) is not None:
                    self._known[key] = found | 1 << cell
                    break
        return self._known[key]

    def _on_the_way(self, position: Position, region: int) -> int:
        """The region's cells that the group can reach, or none if they do not lead to the other end."""
        reached, frontier = 0, self._linked(position, self._from) & region
        while frontier:
            reached |= frontier
            for cell in members(frontier):
                frontier |= self._linked(position, cell)
            frontier &= region & ~reached
        return reached if reached & self._linked(position, self._to) else 0

    @staticmethod
    def _linked(position: Position, node: int) -> int:
        return position.own_links >> node * position.grid.stride & position.grid.first_row
