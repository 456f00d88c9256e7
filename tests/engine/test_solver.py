from random import Random

import pytest
from support.boards import has_y, random_y_board
from support.games import brute_force, ignorant, played_at_random, shipped_network

from mudcrack import Engine, Game, Limit, open_board
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.solver.patterns import PatternBook
from mudcrack.engine.thinking import ImmediateNetwork, Pause, finish
from mudcrack.game.position import Position, members

KINDS = ["5:regular", "6:regular", "5:1", "6:2", "7:3", "10:4", "bent", *range(8)]


def endgames(kind, count=25, empty=11):
    rng = Random(str(kind))
    board = open_board(kind) if isinstance(kind, str) else random_y_board(12 + 3 * kind, rng)
    positions = []
    while len(positions) < count:
        position = Position.start(board)
        while position.empty.bit_count() > empty - len(positions) % 3 and not position.is_decided():
            harmless = position.empty & ~position.wins() & ~position.threats()
            position = position.play(rng.choice(list(members(harmless or position.empty))))
        if not position.is_decided():
            positions.append(position)
    return board, positions


def given_to_the_loser(position, proof):
    gift = position.empty & ~proof.carrier
    return position.with_stones(0, gift) if proof.won else position.with_stones(gift, 0)


def assert_sound(position, proof, plies):
    for place in (position, given_to_the_loser(position, proof)):
        assert not place.is_decided()
        assert proof.won == (plies(place) % 2 == 1)
        if proof.won and not place.wins() >> proof.move & 1:
            assert plies(place.play(proof.move)) % 2 == 0
    assert plies(position) <= proof.plies
    for a, b in proof.pairs if not proof.won else ():
        for attack, answer in ((a, b), (b, a)):
            after = place.play(attack).play(answer)
            assert after.passed().has_won() or plies(after) % 2 == 0


@pytest.mark.parametrize("kind", KINDS)
def test_every_proof_agrees_with_brute_force_even_if_the_loser_gets_all_other_cells(kind):
    board, positions = endgames(kind)
    solver, plies = Solver(board, ImmediateNetwork(ignorant)), brute_force()  # one solver, so patterns are reused
    for position in positions:
        proof = finish(solver.prove(position, Budget()))
        assert_sound(position, proof, plies)
        assert_sound(position, finish(solver.tightened(position, proof, Budget())), plies)


@pytest.mark.parametrize("seed", ["5:regular", "5:1", "5:2"])
def test_the_winning_cells_of_an_opening_are_those_of_brute_force(seed):
    game, plies = played_at_random(Game(open_board(seed), pie=False), Random(seed), 3), brute_force()
    winning, undecided = finish(Solver(game.board, shipped_network()).winning_cells(game.position, Budget()))
    right = [cell for cell in members(game.position.empty) if plies(game.position.play(cell)) % 2 == 0]
    assert (list(members(winning)), undecided) == (right, 0)


def test_large_proofs_win_every_game_within_their_cells():
    rng, proven = Random(1), 0
    for seed in range(40):  # which positions are proven depends on the model that orders the moves
        if proven == 3:
            break
        game, engine = played_at_random(Game(open_board(seed), pie=False), rng, 12), Engine()
        if not (solution := engine.solve(game, Limit(300))):
            continue
        proven += len(solution.cells) > 11
        outside = map(game.board.cell, set(game.legal_moves()) - set(solution.cells))
        start = game.edited(dict.fromkeys(outside, solution.winner.other), game.to_move)
        for _ in range(2):
            game = start
            while not game.winner:
                is_winners = game.to_move is solution.winner
                game = game.play(engine.solve(game, Limit(9999)).move if is_winners else rng.choice(game.legal_moves()))
            assert has_y(game.board, game.cells_of(solution.winner))
    assert proven == 3


def test_no_cell_can_be_spared_from_a_tightened_proof():
    board, positions = endgames("6:2", 10, 12)
    solver, plies = Solver(board, ImmediateNetwork(ignorant)), brute_force()
    for position in positions:
        proof = finish(solver.tightened(position, finish(solver.prove(position, Budget())), Budget()))
        for cell in members(proof.carrier):
            harder = given_to_the_loser(position, proof._replace(carrier=proof.carrier ^ 1 << cell))
            assert harder.is_decided() or proof.won != (plies(harder) % 2 == 1)


def test_a_small_book_stays_small_and_proves_the_same():
    game = Game(open_board("6:1"), pie=False).play("a3")
    solver = Solver(game.board, shipped_network())
    solver._book = book = PatternBook(Position.start(game.board), capacity=8)
    assert finish(solver.prove(game.position, Budget())).won == (Engine().solve(game, Limit(10**6)).winner == "white")
    assert len(book) <= 8


def test_it_gives_up_at_its_budget_and_can_be_cancelled_at_every_move():
    game = Game(open_board("1"), pie=False)
    thinking = Solver(game.board, shipped_network()).prove(game.position, Budget(40))
    assert list(thinking).count(Pause.TIME) > 40
    assert Engine().solve(game, Limit(40)) is None


def test_under_the_pie_rule_white_wins_and_takes_a_winning_opening():
    start = Game(open_board("5:regular"))
    solutions = [Engine().solve(game, Limit(10**6)) for game in (start, start.play("b3"), start.play("a1"))]
    assert [(found.winner, found.move == "swap") for found in solutions] == [
        ("white", False),
        ("white", True),
        ("white", False),
    ]
