"""The few connections that matter, out of the dozens that hold."""

from typing import NamedTuple

from mudcrack.engine.connections.connection import Connection, Connections

MOST = 6  # of one colour


class _Chain(NamedTuple):
    """Groups that the chosen connections hold together, and the sides that they reach."""

    stones: int
    sides: frozenset[int | None]


def safe_together(*colours: Connections, most: int = MOST) -> list[Connection]:
    """Connections of one colour or both with no cell in common, so that one intrusion never needs two answers.

    Small ones are preferred, and each adds something: it joins two chains, or takes one to a new side. Each colour
    keeps those of its best chains, which reach the most sides.
    """
    chains = {
        group: _Chain(group, frozenset(ends.side for ends in found.touching if ends.group == group))
        for found in colours
        for group in found.groups
    }
    chosen, taken = [], 0
    for connection in sorted((each for found in colours for each in found.full), key=_size):
        group, other, side = connection.ends
        near, far = chains[group], chains[other] if other else _Chain(0, frozenset([side]))
        if connection.carrier & taken or near.stones & other or side in near.sides:
            continue
        chosen.append(connection)
        taken |= connection.carrier
        joined = _Chain(near.stones | far.stones, near.sides | far.sides)
        chains |= {member: joined for member in chains if member & joined.stones}

    def importance(connection: Connection) -> tuple[int, int, int]:
        chain = chains[connection.ends.group]
        return len(chain.sides), chain.stones.bit_count(), chain.stones

    chosen.sort(key=importance, reverse=True)
    return [each for found in colours for each in [own for own in chosen if own.ends.group in found.groups][:most]]


def _size(connection: Connection) -> int:
    return connection.carrier.bit_count()
