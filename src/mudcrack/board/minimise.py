"""L-BFGS over points of the plane. SciPy has one, but is far too large for the page."""

from collections import deque
from collections.abc import Callable, Iterator
from operator import mul, sub

Points = list[complex]
_MEMORY = 3
_HALVINGS = 20


def descend(energy: Callable[[Points], tuple[float, Points]], points: Points, rate: float) -> Iterator[Points]:
    """Points of ever lower energy, which is given with its gradient. The first step is `rate` times the gradient."""
    value, gradient = energy(points)
    history: deque[tuple[Points, Points, float]] = deque(maxlen=_MEMORY)  # steps, the gradient's changes, curvatures
    while True:
        direction, weights = gradient, []
        for step, change, curvature in reversed(history):
            weights.append(_dot(step, direction) / curvature)
            direction = _moved(direction, change, -weights[-1])
        for step, change, curvature in history:
            direction = _moved(direction, step, weights.pop() / rate - _dot(change, direction) / curvature)

        for halvings in range(_HALVINGS):
            new_points = _moved(points, direction, -rate / 2**halvings)
            new_value, new_gradient = energy(new_points)
            if new_value < value:
                break
        else:
            return
        step, change = list(map(sub, new_points, points)), list(map(sub, new_gradient, gradient))
        if (curvature := _dot(step, change)) > 1e-12:
            history.append((step, change, curvature))
            rate = curvature / _dot(change, change)
        points, value, gradient = new_points, new_value, new_gradient
        yield points


def _dot(a: Points, b: Points) -> float:
    total: complex = sum(map(mul, map(complex.conjugate, a), b))
    return total.real


def _moved(points: Points, direction: Points, distance: float) -> Points:
    return [point + way * distance for point, way in zip(points, direction)]  # noqa: B905 (it is the inner loop)
