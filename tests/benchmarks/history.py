"""How long the page's calls take natively after years of daily play."""

import json
import time
from datetime import date
from random import Random

from support.tab import DAY, Device, Tab

from mudcrack.app.keeping.storage import FACT
from mudcrack.coach.ideas import Reason
from mudcrack.game.opponents import ENGINES
from mudcrack.puzzles.collection import number_of_day
from mudcrack.resources import puzzles_text

GAMES_A_DAY = 3


def years_of_play(rig):
    for years in (3, 30):
        device = played_for(365 * years)
        times = ", ".join(f"{name} {seconds:.3f}" for name, seconds in longest_calls(device).items())
        yield f"{years} years, {len(device.storage):,} facts. The longest call, in seconds of CPU: {times}"


def played_for(days):
    """Each day brings three games, the day's puzzle, a review, and a missed win that is tried once."""
    device, rng, puzzle = Device(), Random(1), puzzles_text().partition("\n")[0]
    today = date.fromtimestamp(device.time).toordinal()
    for day in range(today - days, today):
        when, own = round(1000 * (device.time - (today - day) * DAY)), f"own-{day:08x}"
        facts = {
            f"result:{rng.getrandbits(64):x}": {"time": when + game, "opponent": rng.choice(ENGINES), "won": game == 1}
            | {"aided": False, "strength": 5, "tallied": False, "day": 0 if game else day}
            for game in range(GAMES_A_DAY)
        }
        for name in (str(number_of_day(day)), own):
            tried = {"puzzle": name, "time": when, "day": day, "slips": 0, "hints": 0, "solved_day": day, "round": 0}
            facts[f"attempt:{day}-{name}"] = tried
        facts[f"missed:{own}"] = {"puzzle": puzzle, "time": when}
        facts[f"reviewed:{day}"] = {"time": when, "reasons": [rng.choice(list(Reason))]}
        device.storage |= {FACT + name: json.dumps(fields) for name, fields in facts.items()}
    return device


def longest_calls(device):
    """Of each step of a visit. A first tab has done the imports, and laid out the boards."""
    steps = {
        "reading": lambda tab: tab.settle(),
        "Today": lambda tab: tab.show("today"),
        "Puzzles": lambda tab: tab.show("puzzles"),
        "Progress": lambda tab: tab.show("progress").show(""),
        "a game's end": lambda tab: tab.claim("a1").press("Resign").press("Yes"),
        "a puzzle": lambda tab: tab.go("puzzle", name="today").press("Hint"),
        "the next puzzle": lambda tab: tab.go("puzzle", name="next"),
    }
    link, longest, seconds = "seed=5:1&you=black&vs=level1", {}, []
    first = Tab(link)
    for step in steps.values():
        step(first)

    def timed(call):
        def timing(*arguments):
            began = time.process_time()
            answer = call(*arguments)
            seconds.append(time.process_time() - began)
            return answer

        return timing

    tab = Tab(link, device, workers=0)
    stored = json.dumps(device.storage)
    timed(Tab(link, workers=0).page.start)(link, stored)
    longest["start"] = seconds.pop()
    for name in ("command", "resume", "answer"):
        setattr(tab.page, name, timed(getattr(tab.page, name)))
    tab.send("network", workers=1)
    for name, step in steps.items():
        step(tab)
        longest[name], seconds[:] = max(seconds), []
    return longest
