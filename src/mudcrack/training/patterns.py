"""Local patterns of the reduced graph. Passing messages cannot count triangles, so they are counted here.

This is the first part of the network and of the model file. It has no weights.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from mudcrack.board.graph import SIDES
from mudcrack.training.symmetric import Channels

FEATURES = Channels(groups=8, plain=1)  # four groups for each player
RELATIONS = 4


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
    groups = (
        (degree.sqrt() - 2.5, 2.0 * to_sides),
        (new.sqrt() / 4.0 - 1.0, new_to_sides.sqrt()),
        (2.0 * (1.0 - new).relu(), shared_with_sides.clamp(0.0, 1.0)),
        (two_way_degree.sqrt() - 2.0, (shared_with_sides - 1.0).clamp(0.0, 1.0)),
    )
    features = torch.cat([part for group in groups for part in group], 2).flatten(1, 2).transpose(1, 2)
    # Between a sum, which a large group would swamp, and a mean, which cannot count.
    scaled = [
        relation * (3.0 * count + 1.0).rsqrt().transpose(2, 3)
        for relation, count in ((to_cells, degree), (two_way, two_way_degree))
    ]
    return Patterns(features, torch.cat(scaled, 1), degree[:, 0, 0].clamp(0.0, 1.0))
