"""The triangle that a board is drawn in. Its side is 1, and points are complex numbers, with y downwards."""

from math import sqrt

HEIGHT = sqrt(3) / 2
# Where two sides meet: side 0 is on the left, side 1 on the right, side 2 is the base.
CORNERS = {(0, 1): 0.5 + 0j, (0, 2): HEIGHT * 1j, (1, 2): 1 + HEIGHT * 1j}
MIDDLE = 0.5 + 2j * HEIGHT / 3

Polygons = tuple[tuple[complex, ...], ...]
Across = tuple[tuple[int, ...], ...]


def along_side(start: complex, end: complex, share: float, bow: float) -> complex:
    """The point this share of the way between two corners, on a side whose middle stands out by `bow`."""
    outward = (start + end) / 2 - MIDDLE
    return start + (end - start) * share + 4 * bow * share * (1 - share) * outward / abs(outward)


def cross(a: complex, b: complex) -> float:
    return (a.conjugate() * b).imag
