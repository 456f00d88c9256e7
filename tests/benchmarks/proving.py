"""The solver's measure. It runs natively, and in the page's own Python."""

from mudcrack import read_game
from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.solver.depth_first import Solver

SECONDS = 0.3


def by_solver(game, network):
    solver = Solver(game.board, network)
    return lambda position: solver.prove(position, Budget(seconds=SECONDS))


def by_search(game, network):
    search = Search(game.position)

    def prove(position):
        search.move_root(position)
        yield from run_search(search, network, Budget(seconds=SECONDS))
        return search.root.proof

    return prove


def count_proven(link, way, network, counts):
    """From the end of a game backwards, keeping what was learnt, up to the first position that is not proven."""
    game = read_game(link).game
    prove, count = way(game, network), 0
    while (game := game.previous).moves and (yield from prove(game.position)):
        count += 1
    counts.append(count)
