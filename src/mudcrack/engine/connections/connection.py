"""What a connection is. Every set of cells is a bit set."""

from collections.abc import Mapping
from typing import NamedTuple


class Ends(NamedTuple):
    """A group, and either another group of its colour or a side."""

    group: int
    other: int = 0
    side: int | None = None

    def are_within(self, later: "Ends") -> bool:
        """Whether those are the same ends, with groups that may have grown."""
        if self.side != later.side:
            return False
        if self.side is not None:
            return bool(self.group & later.group)
        stones = later.group | later.other
        return bool(self.group & stones and self.other & stones)


class Connection(NamedTuple):
    """The owner can join the ends with the carrier's cells alone, even if the other player moves first."""

    ends: Ends
    carrier: int
    answers: Mapping[int, int]  # to each intrusion, a cell that keeps the connection within the carrier

    @property
    def is_bridge(self) -> bool:
        return self.carrier.bit_count() == 2


class SemiConnection(NamedTuple):
    """One move short: claiming the key, a cell of the carrier, joins or connects the ends."""

    ends: Ends
    carrier: int
    key: int


class Connections(NamedTuple):
    """What was found for one colour, the smallest carriers first. No carrier contains another of the same ends."""

    groups: tuple[int, ...]
    touching: tuple[Ends, ...]  # groups that are on a side already
    full: tuple[Connection, ...]
    semi: tuple[SemiConnection, ...]

    def holds(self, earlier: Ends) -> bool:
        """Whether ends of an earlier position of the game are now joined, or known to be connected."""
        standing = (*self.touching, *(found.ends for found in self.full))
        return self._is_one_group(earlier) or any(map(earlier.are_within, standing))

    def _is_one_group(self, ends: Ends) -> bool:
        return any(group & ends.group and group & ends.other for group in self.groups)
