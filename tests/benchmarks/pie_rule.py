"""How well the pie rule is played, against a reference: `openings.txt`, which running this module makes."""

from collections import defaultdict
from pathlib import Path
from statistics import mean

from mudcrack import Engine, Game, Limit, open_board, solve

REFERENCE = Path(__file__).with_name("openings.txt")  # seed, cell, wins of whoever has the stone, games
# Training draws its boards from other seeds.
PLAYED, PROVEN = [str(seed) for seed in range(930_000, 930_016)], [f"7:{seed}" for seed in range(930_000, 930_008)]
GAMES, REFERENCE_SIMULATIONS = 16, 100
STRENGTH_5 = Limit(150)
CLEAR = 0.2  # from even: a stone whose games say whether to take it
DRAWS = 20  # of an opening on each board


def against_the_reference(rig):
    shares = defaultdict(dict)
    for seed, cell, wins, games in map(str.split, REFERENCE.read_text().splitlines()):
        shares[seed][cell] = int(wins) / int(games), int(games)
    for name in ("specialist", "ginny"):
        for what, seeds in (("by games at size 10", PLAYED), ("by proof at size 7", PROVEN)):
            right = [
                (Engine(name, random_seed=0).choose(Game(open_board(seed)).play(cell), STRENGTH_5) == "swap")
                == (share > 0.5)
                for seed in seeds
                for cell, (share, games) in shares[seed].items()
                if seed in PROVEN or (games == GAMES and abs(share - 0.5) >= CLEAR)
            ]
            yield f"{name} takes or leaves wrongly, {what}: {right.count(False)} of {len(right)}"
        off = [
            abs(shares[seed][Engine(name, random_seed=draw).choose(Game(open_board(seed)), STRENGTH_5)][0] - 0.5)
            for seed in PLAYED
            for draw in range(DRAWS)
        ]
        yield f"{name} opens {100 * mean(off):.1f} points from even, in {len(off)} openings"


def reference_lines():
    from benchmarks.reference import rate_by_games
    from mudcrack.engine.native import native_network
    from mudcrack.game.opponents import Opponent

    for seed in PLAYED:
        for rating in rate_by_games(
            open_board(seed), native_network(Opponent.TERRA).evaluate, GAMES, REFERENCE_SIMULATIONS
        ):
            yield seed, *rating
    for seed in PROVEN:
        for cell in open_board(seed).names:
            yield (
                seed,
                cell,
                int(solve(Game(open_board(seed), pie=False).play(cell), Limit(10**6)).winner == "black"),
                1,
            )


if __name__ == "__main__":
    for line in reference_lines():
        print(*line, flush=True)
