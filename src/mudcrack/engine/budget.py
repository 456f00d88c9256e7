"""How long a search may go on: a number of simulations, a time, or both."""

from collections.abc import Callable
from time import monotonic

STRENGTHS = range(1, 11)
USUAL_STRENGTH = 5
_UNLIMITED = 1 << 30
_LONGEST_STEP = 2.0  # seconds; a longer gap is a device asleep, and is not thinking time


def thinking_seconds(strength: int) -> float:
    """Geometric, through half a second at 5 and half a minute at 10."""
    return float(0.5 * 60 ** ((strength - 5) / 5))


class Budget:
    """It ends at the first limit reached, but never before the `least` number of simulations.

    The search and the solver both charge their work to `done`. The time runs from the first question, and
    `seconds` may be changed while it does.
    """

    def __init__(
        self,
        simulations: int | None = None,
        seconds: float | None = None,
        *,
        least: int = 0,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.simulations, self.seconds = simulations, seconds
        self.done = 0
        self.spent = 0.0  # seconds, as of the last question
        self._least, self._clock = least, clock
        self._asked_at: float | None = None

    def allowance(self, share: float = 1.0) -> int:
        """How many simulations may start now, if only this share of the budget is to be spent."""
        allowed = _UNLIMITED if self.simulations is None else int(self.simulations * share) - self.done
        if self.seconds is not None:
            allowed = min(allowed, self._fitting_in(self.seconds * share))
        return max(allowed, int(self._least * share) - self.done)

    def _fitting_in(self, seconds: float) -> int:
        now = self._clock()
        if self._asked_at is not None:
            self.spent += min(now - self._asked_at, _LONGEST_STEP)
        self._asked_at = now
        if (left := seconds - self.spent) <= 0:
            return 0
        # Until there is a pace to go by, start only as many as are done.
        return max(1, int(left * self.done / self.spent) if self.spent else self.done)
