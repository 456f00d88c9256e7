"""How long a board and a move take to appear."""

from random import Random
from statistics import mean

from support.games import played_at_random

from benchmarks.rig import OURS, RELEASE, ratio
from mudcrack import Game, open_board


def new_game(rig):
    with rig.game(5) as ours, rig.game(5, RELEASE) as theirs:
        times = [[page.evaluate("probes.newGame()") for page in (ours, theirs)] for _ in range(21)]
    yield ratio("New game", *zip(*times, strict=True), "release", "ms")


def move(rig):
    """From the click to the end of the frame that shows it, between two people. Each time is a game's mean."""
    times = {OURS: [], RELEASE: []}
    with rig.game(5) as ours, rig.game(5, RELEASE) as theirs:
        for seed in range(20, 25):
            game = played_at_random(Game(open_board(seed), pie=False), Random(seed))
            for site, page in zip(times, (ours, theirs), strict=True):
                page.bring_to_front()
                page.evaluate("probes.open", [seed, "you=both"])
                page.wait_for_timeout(1500)
                session = page.context.new_cdp_session(page)
                session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                times[site].append(mean(page.evaluate("probes.drawn", cell) for cell in game.moves[:-1]))
                session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    yield ratio("A move, with the processor slowed four times", *times.values(), "release", "ms")
