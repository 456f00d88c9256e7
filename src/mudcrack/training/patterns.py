"""Facts about the reduced graph that passing messages finds badly: triangles, and how near each side is.

Left to guess them, a network learns the honeycomb by heart, and that misleads it on every other board.
This is the first part of the network and of the model file. It has no weights.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from mudcrack.board.graph import SIDES
from mudcrack.training.symmetric import Channels

FEATURES = Channels(groups=12, plain=1)  # six groups for each player
RELATIONS = 4
_WALK_DOUBLINGS, _WALK_SURVIVAL = 6, 0.995


class Patterns(NamedTuple):
    features: Tensor  # [position, n, FEATURES.width]
    relations: Tensor  # [position, RELATIONS, n, n]: each player's links, then each player's two-way links
    real: Tensor  # [position, n]: 0 for padding


def find_patterns(links: Tensor) -> Patterns:
    """`links` is [position, player, 3 sides + n, n], as `engine.encoding` writes it."""
    links = links.float()
    to_sides, to_cells = links[:, :, :SIDES], links[:, :, SIDES:]
    shared = links @ to_cells  # neighbours in common; a cell is its own neighbour
    shared_with_sides, shared_with_cells = shared[:, :, :SIDES], shared[:, :, SIDES:]
    two_way = ((shared_with_cells - 1.0).clamp(0.0, 1.0) - to_cells).relu()
    degree, two_way_degree = to_cells.sum(2, keepdim=True), two_way.sum(2, keepdim=True)

    # The links that claiming a cell would add. A cell that adds none is dead.
    new_to_sides = to_sides * (degree - shared_with_sides)
    new_to_cells = degree * degree - (shared_with_cells * to_cells).sum(2, keepdim=True)
    new = new_to_cells + 2.0 * new_to_sides.sum(2, keepdim=True)
    arrivals = _arrivals(to_sides, to_cells, degree)
    log_arrivals = (arrivals + 0.003).log()
    groups = (  # each scaled to lie roughly between -1 and 1
        (degree.sqrt() - 2.5, 2.0 * to_sides),
        (new.sqrt() / 4.0 - 1.0, new_to_sides.sqrt()),
        (2.0 * (1.0 - new).relu(), shared_with_sides.clamp(0.0, 1.0)),
        (two_way_degree.sqrt() - 2.0, (shared_with_sides - 1.0).clamp(0.0, 1.0)),
        (2.0 * arrivals.sum(2, keepdim=True) - 1.5, 3.0 * arrivals - 1.0),
        (log_arrivals.mean(2, keepdim=True) + 2.0, 0.6 * log_arrivals + 1.0),
    )
    features = torch.cat([part for group in groups for part in group], 2).flatten(1, 2).transpose(1, 2)
    return Patterns(features, torch.cat([to_cells, two_way], 1), degree[:, 0, 0].clamp(0.0, 1.0))


def _arrivals(to_sides: Tensor, to_cells: Tensor, degree: Tensor) -> Tensor:
    """[position, player, side, n]: the chance that a random walk from each cell ends on each side."""
    weight = (degree + 0.001).rsqrt()  # so that the many links round a large group do not trap the walk
    steps, exits = to_cells * (weight * weight.transpose(2, 3)), to_sides * (0.8 * weight)
    total = steps.sum(2, keepdim=True) + exits.sum(2, keepdim=True) + 1e-6
    steps, arrivals = steps * (_WALK_SURVIVAL / total), exits / total
    for doubling in range(_WALK_DOUBLINGS):
        steps = steps @ steps if doubling else steps
        arrivals = arrivals + arrivals @ steps
    return arrivals
