"""How many positions of a game are proven, and how soon a puzzle's move is judged."""

from random import Random
from statistics import mean, median

from support.games import shipped_network

from benchmarks.proving import by_search, by_solver, count_proven
from benchmarks.rig import HERE, ratio
from mudcrack.engine.thinking import finish
from mudcrack.puzzles.collection import GRADES, Collection
from mudcrack.resources import PUZZLES

# Games of a RAVE tree search with no network against itself, at 10,000 playouts a move. Nothing was tuned on them.
GAMES = (HERE / "games.txt").read_text().split()
BEGIN = """([source, link, way]) => pyodide.runPython(source + `
from mudcrack.app.thinking.scheduler import Task
counts, network = [], page._engines.network("ginny")
page._scheduler.want(Task("bench", lambda: count_proven("${link}", ${way}, network, counts)))
counts`, { globals: pyodide.toPy({ page }) })"""
COUNT = f"""async (task) => {{
  const counts = ({BEGIN})(task);
  while (!counts.length) await new Promise((resolve) => setTimeout(resolve, 100));
  return counts[0];
}}"""


def natively(rig):
    counts = {by_solver: [], by_search: []}
    for link in GAMES:
        for way in counts:
            finish(count_proven(link, way, shipped_network(), counts[way]))
    yield _report("natively", *counts.values())


def in_the_page(rig):
    source = (HERE / "proving.py").read_text()
    with rig.game(5) as page:
        counts = [
            [page.workers[0].evaluate(COUNT, [source, link, way]) for way in ("by_solver", "by_search")]
            for link in GAMES
        ]
    yield _report("in the page", *zip(*counts, strict=True))


def judging_puzzles(rig):
    """The person looks for two seconds, and then plays a random wrong move or a right one."""
    puzzles, rng, times = Collection(PUZZLES.read_text("utf-8")), Random(1), {grade: [] for grade in GRADES}
    with rig.game(5) as page:
        for number in range(1, 61):
            puzzle = puzzles[number]
            page.evaluate("probes.puzzle", [number, puzzle.board])
            page.wait_for_timeout(2000)
            cell = rng.choice(puzzle.answers if number % 2 else puzzle.start().legal_moves())
            times[puzzle.grade].append(page.evaluate("probes.reply", cell))
    for grade, taken in times.items():
        yield f"A move judged and answered, grade {grade}: median {median(taken):.0f} ms, longest {max(taken):.0f} ms"


def _report(where, solver, search):
    moves = mean(link.count(",") + 1 for link in GAMES)
    return ratio(f"Proven {where}, of {moves:.1f} moves", [mean(solver)], [mean(search)], "search", "positions", 1)
