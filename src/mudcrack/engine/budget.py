"""How long a search may go on: a number of simulations, or a time."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol

STRENGTHS = range(1, 11)
USUAL_STRENGTH = 5
_LONGEST_STEP = 2.0  # seconds; a longer gap is a device asleep, and is not thinking time


def thinking_seconds(strength: int) -> float:
    """Geometric, through half a second at 5 and half a minute at 10."""
    return float(0.5 * 60 ** ((strength - 5) / 5))


class Budget(Protocol):
    def allowance(self, done: int, share: float) -> int:
        """How many simulations may start now, after `done`, if only this share of the budget is to be spent."""


class Simulations:
    def __init__(self, count: int) -> None:
        self._count = count

    def allowance(self, done: int, share: float) -> int:
        return int(self._count * share) - done


class Seconds:
    """The time runs from the first question. `seconds` may be changed while it does.

    The `least` number of simulations is allowed however long it takes.
    """

    def __init__(self, seconds: float, clock: Callable[[], float] = monotonic, least: int = 0) -> None:
        self.seconds = seconds
        self._least = Simulations(least)
        self.spent, self.done = 0.0, 0  # as of the last question
        self._clock = clock
        self._last: float | None = None

    def allowance(self, done: int, share: float) -> int:
        now = self._clock()
        if self._last is not None:
            self.spent += min(now - self._last, _LONGEST_STEP)
        self._last, self.done = now, done
        left = self.seconds * share - self.spent
        if left <= 0:
            return self._least.allowance(done, share)
        # Until there is a pace to go by, start only as many as are done.
        return max(1, int(left * done / self.spent) if self.spent and done else done)
