"""How well the pie rule is played: the share of games that an opener wins against a taker.

With perfect play the opener always loses, so a half is the most to be hoped for.
"""

from mudcrack import Engine, Game, Limit, open_board
from mudcrack.arena.results import interval
from mudcrack.engine.search.openings import THOROUGH

GAMES, FIRST_SEED = 200, 930_000  # training draws its boards from other seeds
STRENGTH_5 = Limit(150)


def opener_wins(name, seed, simulations):
    """Only the first stone has the longer search. Neither player then knows what that search found."""
    game = Game(open_board(str(seed)))
    game = game.play(Engine(name, random_seed=seed).choose(game, Limit(simulations)))
    players = {colour: Engine(name, random_seed=f"{seed} {colour}") for colour in ("black", "white")}
    while not game.winner:
        game = game.play(players[game.to_move].choose(game, STRENGTH_5))
    return game.winner == "black"


def opener_against_taker(rig):
    for name in ("specialist", "ginny"):
        wins = sum(opener_wins(name, FIRST_SEED + number, THOROUGH) for number in range(GAMES))
        low, high = interval(wins, GAMES)
        yield f"{name}'s opener at {THOROUGH} simulations wins {wins} of {GAMES} ({low:.0%} to {high:.0%})"
