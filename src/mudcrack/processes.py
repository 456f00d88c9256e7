"""Worker processes that leave nothing behind, however their parent ends."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process

_GRACE = 0.5  # seconds between asking a worker to end and killing it


@contextmanager
def worker_pool(count: int | None, clean_up: Callable[[], None] | None = None) -> Iterator[Executor]:
    """Leaving it ends the workers at once. Each calls `clean_up` first."""
    pool = ProcessPoolExecutor(count, get_context("spawn"), initializer=follow_parent, initargs=(clean_up,))
    try:
        yield pool
    finally:
        workers = active_children()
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
