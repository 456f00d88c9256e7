"""How many of the small connections H-search finds, and how fast."""

from random import Random
from statistics import mean
from time import process_time

from support.connections import minimal_carriers, unjoined_ends
from support.games import played_at_random

from benchmarks.solving import GAMES
from mudcrack import Game, open_board, read_game
from mudcrack.engine.connections.h_search import find_connections
from mudcrack.engine.thinking import finish

SMALL = 8


def connections(rig=None):
    rng = Random(1)
    played = [read_game(link).game for link in GAMES]
    yield from _report("engines' games", [game.at(rng.randrange(2, len(game.moves))) for game in played * 2])
    boards = [open_board(920_000 + seed) for seed in range(30)]
    yield from _report(
        "random play", [played_at_random(Game(board, pie=False), rng, rng.randrange(4, 30)) for board in boards]
    )


def _report(kind, games):
    times, bridges, carriers, pairs = [], [], [], []
    for game in games:
        colours = (game.position.own, game.position.other), (game.position.other, game.position.own)
        began = process_time()
        found = [finish(find_connections(game.board, *stones)).full for stones in colours]
        times.append(1000 * (process_time() - began))
        for (own, other), full in zip(colours, found, strict=True):
            for ends in unjoined_ends(game.board, own):
                ours = {each.carrier for each in full if each.ends == ends}
                true = minimal_carriers(game.board, own, other, ends, SMALL)
                carriers += [carrier in ours for carrier in true]
                bridges += [carrier in ours for carrier in true if carrier.bit_count() == 2]
                pairs += [not ours.isdisjoint(true)] if true else []
    yield f"Connections in {len(games)} positions of {kind}: mean {mean(times):.0f} ms, longest {max(times):.0f} ms"
    for what, hits in (
        ("bridges", bridges),
        (f"carriers of up to {SMALL} cells", carriers),
        ("ends so connected", pairs),
    ):
        yield f"  {what}: {sum(hits)} of {len(hits)} ({mean(hits):.1%})"
