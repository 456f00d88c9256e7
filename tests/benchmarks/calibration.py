"""Whether Terra's chances come true, in games in which both players follow its hints."""

from collections import defaultdict
from statistics import mean

from mudcrack import Engine, Limit
from mudcrack.arena.openings import Opening
from mudcrack.processes import worker_pool

SEEDS = range(790_000, 790_400)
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
    game, terra, said = Opening(str(seed)).game("even", seed), Engine(random_seed=seed), []
    while not (analysis := terra.analyse(game, LIMIT)).proof:
        said.append(analysis)
        game = game.play(analysis.best[0])
    winners_chances = [earlier.wins(analysis.proven) for earlier in said]
    return [(max(chance, 1 - chance), chance > 0.5) for chance in winners_chances]
