"""Ginny in the page: one line of thought at a time, and a measure of how fast it runs."""

from collections.abc import Callable
from random import Random

from mudcrack.app.network import Send, WorkerNetwork
from mudcrack.app.words import counted
from mudcrack.engine.budget import Seconds
from mudcrack.engine.ginny import Ginny
from mudcrack.engine.thinking import Thinking

_HALF_LIFE = 0.15  # seconds of thinking, after which a measurement of speed counts half
_LONG_STRETCH = 1.0  # seconds; a shorter search is measured whole, as its start and end are not typical


class Mind:
    def __init__(self, send: Send, clock: Callable[[], float], rng: Random) -> None:
        self.network = WorkerNetwork(send)
        self.ginny = Ginny(self.network, rng)
        self.subject: object = None  # what the current thought is about
        self.budget: Seconds | None = None
        self._thought: Thinking[None] | None = None
        self._clock = clock
        self._simulations = self._seconds = 0.0
        self._counted = (0, 0.0)

    @property
    def speed(self) -> float | None:
        """Simulations a second, lately."""
        return self._simulations / self._seconds if self._seconds > 0.05 else None

    def allow(self, seconds: float, least: int = 0) -> Seconds:
        self._measure()
        self.budget, self._counted = Seconds(seconds, self._clock, least), (0, 0.0)
        return self.budget

    def begin(self, subject: object, thought: Thinking[None] | None) -> None:
        """Drop the current thought, so that nothing can come of it, and take up this one."""
        if self._thought:
            self._thought.close()
        self.network.drop_requests()
        self.subject, self._thought, self.budget = subject, thought, None

    def advance(self) -> bool:
        """Think until the network must be waited for. True if the thought has just ended."""
        if not self._thought:
            return False
        ended = next(self._thought, True)
        if ended or (self.budget and self.budget.spent > self._counted[1] + _LONG_STRETCH):
            self._measure()
        if ended:
            self.begin(None, None)
        return bool(ended)

    def search_line(self, seconds: float) -> str:
        time = f"{seconds:.2g} s"
        if not self.speed:
            return f"{time} a move. Measuring this device…"
        simulations = max(1, int(float(f"{self.speed * seconds:.2g}")))
        return f"{time} a move: about {counted(simulations, 'simulation')}"

    def _measure(self) -> None:
        if not self.budget or not self.budget.spent:
            return
        simulations, seconds = self.budget.done - self._counted[0], self.budget.spent - self._counted[1]
        self._counted = self.budget.done, self.budget.spent
        kept = 0.5 ** (seconds / _HALF_LIFE)
        self._simulations, self._seconds = self._simulations * kept + simulations, self._seconds * kept + seconds
