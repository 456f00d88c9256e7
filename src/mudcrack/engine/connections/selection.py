"""The few connections that matter, out of the dozens that hold."""

from typing import NamedTuple

from mudcrack.board.graph import SIDES
from mudcrack.engine.connections.connection import Connection, Connections, Ends

FEW = 4  # of one colour: more are hard to read on a phone


class _Chain(NamedTuple):
    """Groups that some connections hold together, and the sides that they reach."""

    stones: int
    sides: frozenset[int]
    connections: tuple[Connection, ...] = ()

    def rank(self) -> tuple[int, int, int]:
        return len(self.sides), self.stones.bit_count(), self.stones


def safe_together(*colours: Connections) -> list[Connection]:
    """Connections of one colour or both with no cell in common, so that one intrusion never needs two answers.

    Each colour has its best chain, which reaches the most sides, and then any others that keep the total few.
    """
    chains, chosen = _chains(colours), []
    for found in colours:
        kept: list[Connection] = []
        distinct = {chains[group].stones: chains[group] for group in found.groups}
        for chain in sorted(distinct.values(), key=_Chain.rank, reverse=True):
            if not kept or len(kept) + len(chain.connections) <= FEW:
                kept += chain.connections
        chosen += kept
    return chosen


def _chains(colours: tuple[Connections, ...]) -> dict[int, _Chain]:
    """Each group's. The smallest connections are taken first, each if it joins two chains or reaches a new side."""
    chains = {
        group: _Chain(group, frozenset(side for side in range(SIDES) if Ends(group, side=side) in found.touching))
        for found in colours
        for group in found.groups
    }
    taken = 0
    for connection in sorted((each for found in colours for each in found.full), key=_smallest_first):
        group, other, side = connection.ends
        near, far = chains[group], chains[other] if side is None else _Chain(0, frozenset([side]))
        if connection.carrier & taken or near.stones & other or side in near.sides:
            continue
        taken |= connection.carrier
        joined = _Chain(
            near.stones | far.stones, near.sides | far.sides, (*near.connections, *far.connections, connection)
        )
        chains |= {member: joined for member in chains if member & joined.stones}
    return chains


def _smallest_first(connection: Connection) -> tuple[int, bool]:
    """Groups are joined before sides are reached, or a chain would reach one side twice."""
    return connection.carrier.bit_count(), not connection.ends.other
