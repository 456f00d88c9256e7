"""The resident memory of the tab's process, which holds the page and all its workers, from its start on."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from threading import Event, Thread

import psutil
from mudcrack.bench.rig import Rig
from playwright.sync_api import Page

from mudcrack.engine.native import Limit, NativeGinny
from mudcrack.game.link import read_link
from mudcrack.game.record import Record
from mudcrack.resources import MODEL


def over_many_games(rig: Rig) -> Iterator[str]:
    def forty_games(page: Page) -> None:
        page.evaluate("async () => { for (let game = 0; game < 40; game++) await probes.wholeGame(); }")

    yield f"Memory after each 40 of 200 games: {_levels(rig, 1, 5, forty_games)}"


def over_long_searches(rig: Rig) -> Iterator[str]:
    person = NativeGinny(MODEL, Limit(2000), Random(1))

    def one_move(page: Page) -> None:
        """A decided game gives way to a new one, so that every move takes its whole time."""
        while True:
            record = read_link(page.evaluate("JSON.parse(sessionStorage['mudcrack-y:tab']).link"))
            assert isinstance(record, Record)
            if not record.game.winner and page.evaluate("probes.reply", person.choose(record.game)) > 25_000:
                return
            page.evaluate("probes.newGame()")

    yield f"Memory after each of ten moves at Strength 10: {_levels(rig, 10, 10, one_move)}"


def _levels(rig: Rig, strength: int, steps: int, step: Callable[[Page], None]) -> str:
    samples, levels, done = [(0, 0)], [], Event()

    def sample() -> None:
        while not done.wait(0.1):
            with suppress(psutil.Error):  # a process may end at any moment
                samples.append(_largest_tab())

    (sampler := Thread(target=sample, daemon=True)).start()
    with rig.game(strength) as page:
        page.evaluate("probes.newGame()")
        for _ in range(steps):
            step(page)
            levels.append(f"{samples[-1][0] / 1e6:.0f}")
    done.set()
    sampler.join()
    resident, own = (max(column) / 1e6 for column in zip(*samples, strict=True))
    return f"{', '.join(levels)} MB; peak {resident:.0f} MB, or {own:.0f} MB without what all tabs share"


def _largest_tab() -> tuple[int, int]:
    """Its resident bytes, with and without shared ones such as Chromium's own code."""
    children = psutil.Process().children(recursive=True)
    tabs = [child.memory_info() for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(((tab.rss, tab.rss - getattr(tab, "shared", 0)) for tab in tabs), default=(0, 0))
