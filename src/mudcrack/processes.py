"""Worker processes that leave nothing behind, however their parent ends; or the workers of a Dask cluster."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager
from importlib import import_module
from multiprocessing import active_children, get_context, parent_process
from types import ModuleType
from typing import NamedTuple

from mudcrack.errors import MudcrackError, quoted, require_extra

_GRACE = 0.5  # seconds between asking a worker to end and killing it


class Workers(NamedTuple):
    executor: Executor
    death: type[Exception]  # what a task raises when its worker has died


@contextmanager
def local_or_dask(
    count: int | None, address: str | None, clean_up: Callable[[], None] | None = None
) -> Iterator[Workers]:
    if address is None:
        with worker_pool(count, clean_up) as pool:
            yield Workers(pool, BrokenExecutor)
    else:
        with dask_workers(address) as workers:
            yield workers


@contextmanager
def dask_workers(address: str) -> Iterator[Workers]:
    """Leaving it cancels the tasks that have not begun."""
    require_extra("dask", "distributed")
    distributed = import_module("distributed")
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        raise MudcrackError(f"cannot reach a Dask scheduler at {quoted(address, 100)}: {error}") from None
    with client:
        yield Workers(client.get_executor(pure=False), distributed.KilledWorker)


@contextmanager
def main_module_hidden() -> Iterator[None]:
    """A process that starts meanwhile does not run the caller's script again, so that needs no guard against it."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@contextmanager
def worker_pool(count: int | None, clean_up: Callable[[], None] | None = None) -> Iterator[Executor]:
    """Leaving it ends the workers at once. Each calls `clean_up` first."""
    if sys.platform == "emscripten":
        raise MudcrackError("Pyodide cannot start processes")
    others = set(active_children())  # the caller's own
    pool = futures.ProcessPoolExecutor(count, get_context("spawn"), initializer=follow_parent, initargs=(clean_up,))
    try:
        yield pool
    finally:
        workers = set(active_children()) - others
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_GRACE)
            worker.kill()
        pool.shutdown()


def follow_parent(clean_up: Callable[[], None] | None = None) -> None:
    """The parent decides about an interrupt, and a worker does not outlive it, even if it is killed."""

    def end(*_: object) -> None:
        if clean_up:
            clean_up()
        os._exit(1)

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            end()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, end)
    threading.Thread(target=watch, daemon=True).start()
