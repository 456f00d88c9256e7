"""Write an agent, match it on ever wilder boards, and plot the curve.

pip install '.[plot]'
python examples/first_agent.py [GAMES]
"""

import sys

import numpy as np
from matplotlib.figure import Figure

from mudcrack import Engine, Game, Ginny, Limit, graph_arrays, match


def electrician(game: Game) -> str:
    """Treat the board as a circuit, and claim the cell that is best wired to the three sides, for both players."""
    adjacency, _, sides, stones = graph_arrays(game)
    worth = np.zeros(len(adjacency))
    for own, other in (stones.T, stones.T[::-1]):
        resistance = 1 - 0.99 * own + 1e6 * other  # a player's stones conduct, and the other's insulate
        wires = adjacency / (resistance[:, None] + resistance)
        grounded = [np.diag(wires.sum(axis=1) + side / resistance) - wires for side in sides.T]
        to_the_sides = sum(np.linalg.inv(circuit).diagonal() for circuit in grounded)
        worth += to_the_sides.min() / to_the_sides
    cells = [move for move in game.legal_moves() if move != "swap"]
    return max(cells, key=lambda name: worth[game.board.cell(name)])


def main(games: int) -> None:
    walls = [0, 20, 40, 60, 80]
    figure = Figure()
    axes = figure.subplots()
    for opponent in (Ginny(random_seed=1), Engine("level3", random_seed=1)):
        rates, errors = [], []
        for count in walls:
            boards = [f"10w{count}:{seed}" for seed in range(games)]
            result = match(electrician, opponent, games, boards, limit=Limit(simulations=1), opening="random")
            print(f"{count} walls: {result.wins} of {result.games} against {opponent.name}")
            rates.append(result.wins / result.games)
            errors.append([abs(bound - rates[-1]) for bound in result.interval])
        axes.errorbar(walls, rates, np.transpose(errors), marker="o", label=f"against {opponent.name}")
    axes.set(xlabel="Walls re-hung", ylabel="Share of games won", ylim=(0, 1))
    axes.legend()
    figure.savefig("curve.png")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
