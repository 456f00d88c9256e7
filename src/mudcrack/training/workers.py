"""Where self-play runs: an `Executor` on this machine's cores, or on a Dask cluster."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from queue import SimpleQueue
from typing import Any, TypeVar

from mudcrack.processes import Workers, dask_workers, follow_parent

_NICENESS = 10  # learning cannot be shared out, so it goes first; else a round ends with the other cores idle

Result = TypeVar("Result")


class LocalCores(ThreadPoolExecutor):
    """A pool of one process for each core, because a shared pool fails all its tasks when one process dies."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self._idle: SimpleQueue[ProcessPoolExecutor] = SimpleQueue()
        for _ in range(count):
            self._idle.put(_one_process())

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        def in_a_process() -> Result:
            process = self._idle.get()
            try:
                return process.submit(fn, *args, **kwargs).result()
            except BrokenExecutor:
                process = _one_process()
                raise
            finally:
                self._idle.put(process)

        return super().submit(in_a_process)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        super().shutdown(wait, cancel_futures=cancel_futures)
        while not self._idle.empty():
            self._idle.get().shutdown(wait)


@contextmanager
def open_workers(count: int | None = None, dask_address: str | None = None) -> Iterator[Workers]:
    if dask_address is None:
        with LocalCores(count or os.cpu_count() or 1) as cores:
            yield Workers(cores, BrokenExecutor)
        return
    with dask_workers(dask_address) as workers:
        yield workers


def _one_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), initializer=_start_worker)


def _start_worker() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    follow_parent()
