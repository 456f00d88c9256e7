"""`python build.py bench [NAME ...]`"""

import os
import sys

from playwright.sync_api import sync_playwright
from support.chromium import launch_chromium

from benchmarks import (
    calibration,
    connecting,
    drawing,
    growth,
    history,
    judging,
    memory,
    opening,
    pie_rule,
    ratings,
    reviewing,
    solving,
    studying,
    thinking,
)
from benchmarks.rig import open_rig

BENCHMARKS = {
    "return": opening.return_visit,
    "start": opening.start,
    "slow-start": opening.slow_start,
    "download": opening.download,
    "new-game": drawing.new_game,
    "draw": drawing.move,
    "speed": thinking.speed,
    "clock": thinking.clock,
    "solver": solving.natively,
    "solver-page": solving.in_the_page,
    "puzzles": solving.judging_puzzles,
    "ratings": ratings.opponents,
    "rating-error": ratings.accuracy,
    "review": reviewing.targets,
    "review-page": reviewing.in_the_page,
    "openings": pie_rule.opener_against_taker,
    "connections": connecting.connections,
    "slopes": calibration.slopes,
    "chances": calibration.chances,
    "map": studying.cell_map,
    "goals": judging.goals,
    "growth": growth.growth,
    "history": history.years_of_play,
    "memory-games": memory.over_many_games,
    "memory-search": memory.over_long_searches,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(BENCHMARKS)
    if not BENCHMARKS.keys() >= set(names):
        sys.exit(f"The benchmarks are: {', '.join(BENCHMARKS)}")
    with sync_playwright() as playwright, open_rig(launch_chromium(playwright)) as rig:
        print(f"Chromium {rig.browser.version}, {os.cpu_count()} cores")
        for name in names:
            for line in BENCHMARKS[name](rig):
                print(line, flush=True)
