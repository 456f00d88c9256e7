"""Preconditioned L-BFGS over points of the plane. SciPy has one, but is far too large for the page."""

from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
_MEMORY = 5


def minimise(
    energy: Callable[[Points], tuple[float, Points]],
    precondition: Callable[[Points], Points],
    points: Points,
    steps: int,
) -> Points:
    """Lower the energy, given with its gradient, for at most this many steps."""
    value, gradient = energy(points)
    smoothed = precondition(gradient)
    # Each past step, the gradient's change over it, that change preconditioned, and the curvature.
    history: deque[tuple[Points, Points, Points, float]] = deque(maxlen=_MEMORY)
    scale = 0.3 / (np.abs(smoothed).max() + 1e-12)
    for _ in range(steps):
        remainder, direction, weights = gradient, smoothed, []
        for step, change, smoothed_change, curvature in reversed(history):
            weights.append(_dot(step, remainder) / curvature)
            remainder = remainder - weights[-1] * change
            direction = direction - weights[-1] * smoothed_change
        direction = scale * direction
        for step, change, _smoothed, curvature in history:
            direction += (weights.pop() - _dot(change, direction) / curvature) * step

        step = -direction
        for _halving in range(20):
            new_value, new_gradient = energy(points + step)
            if new_value < value:
                break
            step = step / 2
        else:
            break
        new_smoothed = precondition(new_gradient)
        change = new_gradient - gradient
        if (curvature := _dot(step, change)) > 1e-12:
            history.append((step, change, new_smoothed - smoothed, curvature))
            scale = curvature / _dot(change, new_smoothed - smoothed)
        points, value, gradient, smoothed = points + step, new_value, new_gradient, new_smoothed
    return points


def _dot(a: Points, b: Points) -> float:
    return float(np.vdot(a, b).real)
