"""A board as the rules see it: which cell touches which cell or side."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import _

SIDES = 3


@dataclass(frozen=True)
class Board:
    """Cells are numbered by their place in `names`. Only `check.defects` shows a board to be sound.

    Public: `names`, `neighbours`, `sides`, `seed`, `size`, `cell(name)`, `neighbours_of(name)` and `sides_of(name)`.
    """

    names: tuple[str, ...]
    neighbours: tuple[frozenset[int], ...]
    sides: tuple[frozenset[int], ...]
    seed: str | None = field(default=None, compare=False)  # the text that rebuilds it, if any does

    @classmethod
    def of(cls, names: Iterable[str], neighbours: Iterable[Iterable[int]], sides: Iterable[Iterable[int]]) -> Self:
        return cls(tuple(names), tuple(map(frozenset, neighbours)), tuple(map(frozenset, sides)))

    def __len__(self) -> int:
        return len(self.names)

    @property
    def size(self) -> int:
        """The cells along the longest side."""
        return max(map(len, self.sides))

    @property
    def title(self) -> str:
        return self.seed or "its own"

    def named(self, cells: Iterable[int]) -> list[str]:
        return [self.names[cell] for cell in sorted(cells)]

    def cell(self, name: str) -> int:
        """The number of the cell with this name, in either case."""
        cell = self._numbers.get(name, self._numbers.get(name.lower()))
        if cell is None:
            raise MudcrackError(_("there is no cell {cell} on this board", cell=quoted(name)))
        return cell

    def neighbours_of(self, name: str) -> list[str]:
        return self.named(self.neighbours[self.cell(name)])

    def sides_of(self, name: str) -> list[int]:
        """The sides that a cell lies on, by their place in `sides`."""
        cell = self.cell(name)
        return [number for number, side in enumerate(self.sides) if cell in side]

    def walls(self) -> list[tuple[int, int]]:
        """Each pair of touching cells once, in ascending order."""
        return sorted((a, b) for a, near in enumerate(self.neighbours) for b in near if a < b)

    def closed_graph(self) -> list[set[int]]:
        """Adjacency with the sides as three last nodes, joined to their cells and to each other."""
        side_nodes = set(range(len(self), len(self) + SIDES))
        graph = [set(near) for near in self.neighbours]
        for node, side in enumerate(self.sides, len(self)):
            graph.append(side_nodes - {node} | side)
            for cell in side:
                graph[cell].add(node)
        return graph

    @cached_property
    def _numbers(self) -> dict[str, int]:
        exact = {name: cell for cell, name in enumerate(self.names)}
        return {name.lower(): cell for name, cell in exact.items()} | exact


def components(graph: Sequence[Iterable[int]] | Mapping[int, Iterable[int]], nodes: Iterable[int]) -> list[set[int]]:
    """The connected parts that `nodes` form among themselves, ordered by their lowest node."""
    unseen, parts = set(nodes), []
    while unseen:
        frontier = [min(unseen)]
        part = set(frontier)
        unseen -= part
        while frontier:
            found = unseen.intersection(graph[frontier.pop()])
            unseen -= found
            part |= found
            frontier += found
        parts.append(part)
    return parts
