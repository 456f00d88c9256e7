"""Runs one piece of thinking at a time, in slices, so that the worker stays free to hear commands."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from mudcrack.app.protocol.effects import Effects
from mudcrack.engine.thinking import Pause, Thinking

_SLICE = 0.02  # seconds


class Task(NamedTuple):
    key: Hashable  # a task with the key of the running one lets it go on; any other cancels it
    begin: Callable[[], Thinking[Effects | None]]
    delay: float = 0.0  # seconds


class Scheduler:
    def __init__(
        self, clock: Callable[[], float], wake: Callable[[float], None], on_cancel: Callable[[], None]
    ) -> None:
        """`wake` asks for `advance` to be called after so many seconds."""
        self.key: Hashable = None
        self._clock, self._wake, self._on_cancel = clock, wake, on_cancel
        self._thinking: Thinking[Effects | None] | None = None
        self._not_before = 0.0

    def want(self, task: Task | None) -> None:
        if (task.key if task else None) == self.key:
            return
        if self._thinking:
            self._thinking.close()
        self._on_cancel()
        self.key, self._thinking = (task.key, task.begin()) if task else (None, None)
        if task:
            self._not_before = self._clock() + task.delay
            self._wake(task.delay)

    def advance(self) -> Effects | None:
        """Think until the network must be waited for, or the slice is over. A task that ends gives its effects."""
        if not self._thinking:
            return None
        began = self._clock()
        if began < self._not_before:
            self._wake(self._not_before - began)
            return None
        try:
            while next(self._thinking) is Pause.TIME:
                if self._clock() - began > _SLICE:
                    self._wake(0)
                    break
        except StopIteration as end:
            self.want(None)
            return end.value or []
        return None
