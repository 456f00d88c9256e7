"""Whether Terra's chances come true, in games in which each player follows the hints of a Terra of its own."""

from collections import defaultdict
from itertools import cycle
from statistics import mean

from mudcrack import Engine, Limit
from mudcrack.arena.openings import Opening
from mudcrack.processes import worker_pool

SEEDS = range(790_000, 790_300)
LIMIT = Limit(400)


def chances(rig):
    by_tenth = defaultdict(list)
    with worker_pool(None) as pool:
        for calls in pool.map(_calls, SEEDS):
            for chance, won in calls:
                by_tenth[round(chance, 1)].append((chance, won))
    for _, calls in sorted(by_tenth.items()):
        said, won = map(mean, zip(*calls, strict=True))
        yield f"Called {said:.0%}: won {won:.0%} of {len(calls):,} positions"


def _calls(seed):
    """For each unproven position of one game: the favourite's chance, and whether the favourite won."""
    game, advisers, said = Opening(str(seed)).game("even", seed), cycle([Engine(), Engine()]), []
    while not (analysis := next(advisers).analyse(game, LIMIT)).proof:
        said.append(analysis)
        game = game.play(analysis.best[0])
    winners_chances = [earlier.wins(analysis.proven) for earlier in said]
    return [(max(chance, 1 - chance), chance > 0.5) for chance in winners_chances]
