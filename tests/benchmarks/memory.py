"""The resident memory of the tab's process, which holds the page and all its workers, from its start on."""

from contextlib import suppress
from functools import partial
from threading import Event, Thread

import psutil

from benchmarks.rig import OURS, REVIEWED
from mudcrack import Engine, Limit, read_game

CORES = {2: 2, 3: 4}  # that a device must state to get so many network workers


def over_many_games(rig):
    def twenty_games_and_a_review(site, page):
        page.evaluate("async () => { for (let game = 0; game < 20; game++) await probes.wholeGame(); }")
        page.evaluate("probes.review", REVIEWED[site])
        page.go_back()

    for site in REVIEWED:
        levels = _levels(rig, site, 1, CORES[2], 3, partial(twenty_games_and_a_review, site))
        yield f"Memory of {site} with 2 workers, after each 20 games and a review: {levels}"


def over_long_searches(rig):
    person = Engine(random_seed=1)

    def one_move(page):
        """A decided game gives way to a new one, so that every move takes its whole time."""
        while True:
            game = read_game(page.evaluate("location.hash")).game
            if not game.winner and page.evaluate("probes.reply", person.choose(game, Limit(400))) > 25_000:
                return
            page.evaluate("probes.newGame()")

    yield f"Memory with 3 workers, after each move at Strength 10: {_levels(rig, OURS, 10, CORES[3], 6, one_move)}"


def _levels(rig, site, strength, cores, steps, step):
    samples, levels, done = [(0, 0)], [], Event()

    def sample():
        while not done.wait(0.1):
            with suppress(psutil.Error):  # a process may end at any moment
                samples.append(_largest_tab())

    (sampler := Thread(target=sample, daemon=True)).start()
    with rig.game(strength, site, cores) as page:
        page.evaluate("probes.newGame()")
        for _ in range(steps):
            step(page)
            levels.append(f"{samples[-1][0] / 1e6:.0f}")
    done.set()
    sampler.join()
    resident, own = (max(column) / 1e6 for column in zip(*samples, strict=True))
    return f"{', '.join(levels)} MB; peak {resident:.0f} MB, or {own:.0f} MB without what all tabs share"


def _largest_tab():
    """Its resident bytes, with and without shared ones such as Chromium's own code."""
    children = psutil.Process().children(recursive=True)
    tabs = [child.memory_info() for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(((tab.rss, tab.rss - getattr(tab, "shared", 0)) for tab in tabs), default=(0, 0))
