"""The few connections that matter, out of the dozens that hold."""

from mudcrack.engine.connections.connection import Connection, Connections


def safe_together(found: Connections) -> list[Connection]:
    """Connections with no cell in common, so that one intrusion never needs two answers. The smallest come first.

    Each adds something: it joins two chains of groups that the others leave apart, or takes a chain to a new side.
    """
    chains = {group: group for group in found.groups}  # each group's chain, as all of its stones
    shores = [(ends.group, ends.side) for ends in found.touching]
    chosen, taken = [], 0
    for connection in found.full:
        group, other, side = connection.ends
        chain = chains[group]
        is_idle = chain & other or any(stones & chain and reached == side for stones, reached in shores)
        if is_idle or connection.carrier & taken:
            continue
        chosen.append(connection)
        taken |= connection.carrier
        if other:
            chain |= chains[other]
            chains |= {member: chain for member in chains if member & chain}
        else:
            shores.append((group, side))
    return chosen
