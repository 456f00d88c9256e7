"""`python build.py bench [NAME ...]`"""

import os
import sys

from mudcrack.bench import memory, opening, thinking
from mudcrack.bench.rig import open_rig
from mudcrack.dev.chromium import launch_chromium
from playwright.sync_api import sync_playwright

BENCHMARKS = {
    "start": opening.start,
    "download": opening.download,
    "new-game": opening.new_game,
    "speed": thinking.speed,
    "clock": thinking.clock,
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
