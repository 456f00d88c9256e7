"""Sparse Cholesky factors. Those of a planar graph stay sparse if the nodes with fewest links go first."""

from collections.abc import Mapping
from math import sqrt


class Cholesky:
    """A symmetric, positive definite matrix as L·Lᵀ. A vector's entries that it has no row for are left alone."""

    def __init__(self, matrix: Mapping[int, Mapping[int, float]]) -> None:
        rows = {node: dict(row) for node, row in matrix.items()}
        # Each column of L: its node, one over its diagonal entry, and the entries below that.
        self._columns: list[tuple[int, float, list[tuple[int, float]]]] = []
        while rows:
            most = min(map(len, rows.values())) + 1
            for node in list(rows):
                if len(rows[node]) > most:
                    continue
                row = rows.pop(node)
                inverse = 1 / sqrt(row.pop(node))
                column = [(other, entry * inverse) for other, entry in row.items()]
                for a, factor in column:
                    changed = rows[a]
                    del changed[node]
                    for b, entry in column:
                        changed[b] = changed.get(b, 0.0) - factor * entry
                self._columns.append((node, inverse, column))

    def forward(self, vector: list[complex]) -> list[complex]:
        """L⁻¹ times the vector, in place."""
        for node, inverse, column in self._columns:
            vector[node] = value = vector[node] * inverse
            for other, entry in column:
                vector[other] -= value * entry
        return vector

    def backward(self, vector: list[complex]) -> list[complex]:
        """L⁻ᵀ times the vector, in place."""
        for node, inverse, column in reversed(self._columns):
            value = vector[node]
            for other, entry in column:
                value -= vector[other] * entry
            vector[node] = value * inverse
        return vector
