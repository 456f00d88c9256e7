"""OpenSpiel's MCTS bot as a player. It knows the regular board only, and no pie rule."""

from collections.abc import Callable
from importlib import import_module
from random import Random

from mudcrack.engine.native import Limit
from mudcrack.game.rules import Game

_UCT_C, _MEGABYTES = 2.0, 1000  # as in OpenSpiel's own example


def action_of(name: str, size: int) -> int:
    """OpenSpiel puts the long row first."""
    return ord(name[0]) - ord("a") + size * (size - int(name[1:]))


def openspiel_bot(start: Game, limit: Limit, rng: Random) -> Callable[[Game], str]:
    pyspiel, size, seed = import_module("pyspiel"), start.board.size, rng.getrandbits(31)
    rules = pyspiel.load_game("y", {"board_size": size})
    names = {action_of(name, size): name for name in start.board.names}
    bot = pyspiel.MCTSBot(
        rules,
        pyspiel.RandomRolloutEvaluator(1, seed),
        _UCT_C,
        limit.simulations or 2**31 - 1,
        _MEGABYTES,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=-1 if limit.simulations else limit.budget().seconds,
    )

    def choose(game: Game) -> str:
        state = rules.new_initial_state()
        for move in game.moves:
            state.apply_action(action_of(move, size))
        return names[bot.step(state)]

    return choose
