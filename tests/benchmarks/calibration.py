"""Whether the chances on screen come true. Each opponent plays itself, as the ladder leads people to their match."""

from math import log
from random import Random
from statistics import mean

from mudcrack import Engine, Game, Limit, open_board
from mudcrack.coach.adviser import Adviser
from mudcrack.engine.analysis.opinion import chance_of
from mudcrack.engine.budget import Budget
from mudcrack.engine.native import native_network
from mudcrack.engine.thinking import finish
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.processes import worker_pool

FITTED_ON, TESTED_ON = 780_000, 790_000  # the first seeds
GAMES, POSITIONS = 100, 4  # for each opponent; of each game
SIMULATIONS = 60
SLOPES = [round(0.05 * 1.15**step, 2) for step in range(33)]
BANDS = (0.5, 0.6, 0.7, 0.8, 0.9)


def slopes(rig):
    """The likeliest for each opponent, for the table in `game/opponents.py`."""
    for opponent, calls in _calls_by_opponent(FITTED_ON):
        best = max(SLOPES, key=lambda slope, calls=calls: sum(log(chance_of(margin, slope)) for margin in calls))
        yield f"{opponent.called}: slope {best}, from {len(calls)} positions"


def chances(rig):
    said = []
    for opponent, calls in _calls_by_opponent(TESTED_ON):
        said += (own := [(chance_of(abs(margin), opponent.slope), margin > 0) for margin in calls])
        yield _report(opponent.called, own)
    for low in BANDS:
        yield _report(f"From {low:.0%}", [call for call in said if low <= call[0] < low + 0.1])


def _report(what, calls):
    chance, won = map(mean, zip(*calls, strict=True))
    return f"{what}: the favourite was given {chance:.0%}, and won {won:.0%} of {len(calls)} positions"


def _calls_by_opponent(first_seed):
    with worker_pool(None) as pool:
        for opponent in ENGINES:
            games = pool.map(_winners_margins, [opponent.value] * GAMES, range(first_seed, first_seed + GAMES))
            yield opponent, [margin for margins in games for margin in margins]


def _winners_margins(name, seed):
    """In some positions of one game. One that is proven is left out, since it is shown with no chance."""
    rng, game, player = Random(seed), Game(open_board(seed), pie=False), Engine(name, random_seed=seed)
    game = game.play(rng.choice(game.legal_moves()))
    while not game.winner:
        game = game.play(player.choose(game, Limit(SIMULATIONS)))
    adviser = Adviser(game.board, native_network(Opponent.TERRA))
    plies = rng.sample(range(1, len(game.moves) - 4), POSITIONS)
    opinions = (finish(adviser.examine(game.at(ply), Budget(SIMULATIONS))) for ply in plies)
    return [opinion.margin_for(game.winner) for opinion in opinions if not opinion.proof]
