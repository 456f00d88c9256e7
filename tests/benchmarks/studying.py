"""How soon Study's map of every cell appears, and whether a move waits for it."""

from random import Random
from statistics import median

from support.games import played_at_random

from benchmarks.rig import OURS
from mudcrack import Game, open_board

PLIES = (0, 1, 2, 4, 6, 8)  # played before the map is asked for; none gives the map of openings
# Milliseconds from the click to the map. With a cell, that is claimed while the map is being made, and is timed.
TIMED = """async (cell) => {
  const count = (selector) => document.querySelectorAll(`#board ${selector}`).length;
  const until = (condition) => new Promise((resolve) => {
    const check = () => (condition() ? resolve(performance.now()) : requestAnimationFrame(check));
    check();
  });
  const toggle = () => document.querySelector("[data-command*=show-map]");
  const began = performance.now();
  toggle().click();
  const pressed = until(() => toggle().ariaPressed === "true");
  const taken = cell ? await pressed.then(() => probes.reply(cell)) : (await until(() => count(".mapped"))) - began;
  toggle().click();
  await until(() => toggle().ariaPressed === "false");
  return taken;
}"""


def cell_map(rig):
    """Each is asked for as soon as Study opens on a board of size 10 that is new to the page. Terra has loaded."""
    maps, moves, plain = [], [], []
    with rig.tab(f"{OURS}#seed=1&you=both&moves=a1&view=study") as page:
        page.get_by_text("Searched by Terra").wait_for()
        seeds = iter(range(100, 200))

        def open_study(plies):
            seed = next(seeds)
            game = played_at_random(Game(open_board(seed)), Random(seed)).at(plies)
            page.evaluate("probes.open", [seed, f"you=both&view=study&moves={','.join(game.moves)}"])
            page.get_by_role("button", name="Every cell").wait_for()
            return game.legal_moves()[0]

        for plies in PLIES * 2:
            open_study(plies)
            maps.append(page.evaluate(TIMED, None))
            moves.append(page.evaluate(TIMED, open_study(plies)))
            plain.append(page.evaluate("probes.reply", open_study(plies)))
    yield f"The map of every cell: {median(maps):.0f} ms, and at most {max(maps):.0f} ms, in {len(maps)} positions"
    yield f"A move in Study while the map is made: {median(moves):.0f} ms; with no map {median(plain):.0f} ms"
