import subprocess
import sys

import pytest
from pettingzoo.test import api_test, render_test, seed_test
from support.games import BLACK_WINS

import mudcrack
from mudcrack import MudcrackError, open_board

SWAP = 15  # on a board of size 5


def started(*moves, **options):
    env = mudcrack.pettingzoo.env(board="5:regular", **options)
    env.reset()
    for move in moves:
        env.step(move if move == SWAP else open_board("5:regular").cell(move))
    return env


# Its own board games, whose observations have this form, are spared these warnings by name.
@pytest.mark.filterwarnings("error", "ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.parametrize("options", [{}, {"size": 5, "walls": 14, "pie": False}, {"board": "bent"}])
def test_it_passes_pettingzoos_own_tests(options):
    api_test(mudcrack.pettingzoo.env(**options), num_cycles=200)
    seed_test(lambda: mudcrack.pettingzoo.env(**options))
    render_test(lambda **more: mudcrack.pettingzoo.env(**options, **more))


def test_each_reset_has_a_new_board_and_a_seed_repeats_them():
    env, boards = mudcrack.pettingzoo.env(walls=60), []
    for seed in (1, None, None, 1, None):
        env.reset(seed=seed)
        boards.append((env.infos["player_0"]["board"], env.last()[0]["observation"].tobytes()))
    assert (len(set(boards)), boards[3:]) == (3, boards[:2])
    assert all(seed.startswith("10w60:") for seed, _ in boards)


def test_the_winner_is_rewarded():
    env = started(*BLACK_WINS)
    assert env.rewards == {"player_0": 1, "player_1": -1}
    assert all(env.terminations.values())


def test_after_a_swap_the_stone_is_whites_and_black_moves():
    assert [started(*moves).last()[0]["action_mask"][SWAP] for moves in ([], ["a1"], ["a1", "a2"])] == [0, 1, 0]
    env = started("a1", SWAP)
    assert env.agent_selection == "player_0"
    assert [env.observe(agent)["observation"][0, :2].tolist() for agent in env.agents] == [[0, 1], [1, 0]]
    assert not env.observe("player_1")["action_mask"].any()


def test_an_illegal_move_loses_with_its_cause_and_a_number_out_of_range_is_an_error():
    env = started("a1", "a1")
    assert (env.rewards["player_1"], env.infos["player_1"]["cause"]) == (-1, "a1 is already claimed")
    for action in (-1, 16, None, "a1"):
        with pytest.raises(MudcrackError, match="not an action"):
            started().step(action)


def test_without_the_extra_it_says_what_to_install():
    script = "import sys; sys.modules['pettingzoo'] = None; from mudcrack import *; import mudcrack.pettingzoo"
    assert b"pip install '.[pettingzoo]'" in subprocess.run([sys.executable, "-c", script], capture_output=True).stderr
