"""The search apart from the network."""

from itertools import cycle
from random import Random

import pytest
from support.games import brute_force, ignorant, played_at_random

from mudcrack import Game, open_board
from mudcrack.engine.budget import Budget, thinking_seconds
from mudcrack.engine.proof import Proof
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.solver.quickest import quickest_win
from mudcrack.engine.thinking import BATCH, ImmediateNetwork, Reply, finish
from mudcrack.game.position import members

START = Game(open_board("1"), pie=False).position


def searched(search, simulations, evaluate=ignorant):
    finish(run_search(search, ImmediateNetwork(evaluate), budget := Budget(simulations)))
    assert search.root.proof or budget.done == simulations
    return search


def endgames(seed, count=12):
    board, rng = open_board(f"6:{seed}"), Random(seed)
    games = (played_at_random(Game(board, pie=False), rng, 10 + extra % 2) for extra in range(count))
    return [game.position for game in games if not game.winner]


def misleading(positions):
    return [
        found._replace(value=Random(position.key()).uniform(-1, 1))
        for position, found in zip(positions, ignorant(positions), strict=True)
    ]


@pytest.mark.parametrize("evaluate", [ignorant, misleading])
@pytest.mark.parametrize("seed", range(4))
def test_proofs_agree_with_an_exact_solver_whatever_the_network_says(seed, evaluate):
    plies = brute_force()
    for position in endgames(seed):
        proof = searched(Search(position), 200_000, evaluate).root.proof
        assert proof.won == (plies(position) % 2 == 1)
        if proof.won and not position.wins():
            assert plies(position.play(proof.move)) % 2 == 0


def test_a_proof_holds_even_if_the_loser_gets_every_other_cell():
    plies = brute_force()
    for position in endgames(5):
        proof = searched(Search(position), 200_000).root.proof
        gift = position.empty & ~proof.carrier
        given = position.with_stones(0, gift) if proof.won else position.with_stones(gift, 0)
        assert proof.won == (plies(given) % 2 == 1)


def test_the_quickest_win_is_as_short_as_the_solvers():
    lengths = set()
    for seed in range(3, 6):
        plies = brute_force()
        for position in endgames(seed, 20):
            best, found = plies(position), finish(quickest_win(position, Proof(True, 0, 99, 0), Budget()))
            assert found.plies == (best if best in (1, 3, 5) else 99)
            if best in (3, 5):
                assert plies(position.play(found.move)) == best - 1
            lengths.add(best)
    assert lengths >= {1, 2, 3, 4, 5, 7}


@pytest.mark.parametrize("simulations", [1, 2, 9, 400])
def test_a_simulation_is_at_most_one_evaluation_and_they_come_in_batches(simulations):
    sizes = []
    searched(Search(START), simulations, lambda positions: sizes.append(len(positions)) or ignorant(positions))
    assert sum(sizes) <= simulations
    assert max(sizes) == min(BATCH, max(1, simulations - 1))


def test_the_tree_is_kept_from_move_to_move():
    search = searched(Search(START), 300)
    child, size = max(search.root.edges, key=lambda edge: edge.visits).node, len(search)
    search.advance_root(child.position)
    assert search.root is child
    assert child.visits > 1
    assert len(search) < size


def test_the_tree_stays_within_its_bound():
    search, sizes = Search(START, max_nodes=300), []
    searched(search, 5000, lambda positions: sizes.append(len(search)) or misleading(positions))
    assert max(sizes) <= 300 + BATCH


def test_a_cancelled_search_leaves_nothing_pending():
    class Silent:
        capacity = 3

        def submit(self, positions):
            return Reply()

    search = searched(Search(START), 100)
    thinking = run_search(search, Silent(), Budget(200))
    next(thinking)
    assert search.root.pending
    thinking.close()
    assert not any(node.pending or any(edge.pending for edge in node.edges) for node in search._nodes.values())


def test_a_search_can_be_led_through_every_first_move():
    search = Search(START)
    finish(run_search(search, ImmediateNetwork(misleading), Budget(120), through=cycle(members(START.empty))))
    assert len(search.root.edges) == 55


def test_a_move_that_the_policy_all_but_rules_out_is_still_tried():
    def cocksure(positions):
        return [found._replace(priors=[0.995, 0.005] + [0.0] * (len(found.moves) - 2)) for found in ignorant(positions)]

    assert len(searched(Search(START, temperature=1.0), 100, cocksure).root.edges) == 1
    assert len(searched(Search(START), 100, cocksure).root.edges) == 2


def test_strength_is_time_and_rises_geometrically():
    assert thinking_seconds(1) < 0.02
    assert (thinking_seconds(5), thinking_seconds(10)) == (0.5, 30)
    assert thinking_seconds(2) / thinking_seconds(1) == pytest.approx(thinking_seconds(9) / thinking_seconds(8))


def test_a_device_that_sleeps_keeps_its_thinking_time():
    budget = Budget(seconds=30, clock=iter([0, 1, 3600]).__next__)
    assert all(budget.allowance() > 0 for _ in range(3))
