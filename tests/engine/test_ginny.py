"""Ginny's choices and manners, with the shipped network."""

from itertools import chain, repeat
from random import Random
from statistics import mean

import pytest
from support.games import brute_force, ignorant, played_at_random, searching_with, shipped_model

from mudcrack import Game, open_board
from mudcrack.engine.budget import Budget
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.thinking import ImmediateNetwork, finish
from mudcrack.game.position import members

REGULAR = open_board("regular")


def trained(seed=0):
    return searching_with(shipped_model().evaluate, seed)


def self_play(game, seed, simulations, plies=99):
    choose = trained(seed)
    while not game.winner and len(game.moves) < plies:
        game = game.play(choose(game, simulations))
    return game


@pytest.mark.parametrize("simulations", [1, 50])
def test_it_takes_a_win_in_one_and_blocks_a_loss_in_one(simulations):
    blocks = 0
    for seed in range(40):
        end = played_at_random(Game(open_board(str(seed))), Random(seed))
        for game in (end.previous, end.previous.previous):
            wins, threats = game.position.wins(), game.position.threats()
            if wins or threats:
                blocks += not wins
                assert game.board.cell(searching_with(ignorant)(game, simulations)) in members(wins or threats)
    assert blocks > 10


def test_one_simulation_is_the_policys_best_move():
    for seed in range(10):
        game = played_at_random(Game(open_board(str(seed)), pie=False), Random(seed), 6)
        assert game.board.cell(trained()(game, 1)) == shipped_model().evaluate([game.position])[0].moves[0]


def test_a_random_seed_repeats_a_game_and_other_seeds_vary_it():
    start = Game(open_board("7:4711"))
    games = [self_play(start, seed, 30, plies=8) for seed in range(8)]
    assert self_play(start, 1, 30, plies=8) == games[1]
    assert len(set(games)) >= 7


@pytest.mark.parametrize(
    ("model", "board"),
    [("ginny", "781502"), ("specialist", "7:regular")],  # 781502's early replies are forced
)
def test_most_games_on_one_board_begin_differently(model, board):
    def opening(seed):
        game, choose = Game(open_board(board)), searching_with(shipped_model(model).evaluate, seed)
        while len(game.moves) < 6:
            game = game.play(choose(game, 100))
        return game.moves

    assert len(set(map(opening, range(10)))) >= 7


@pytest.mark.parametrize("board", ["4711", "2"])
def test_a_line_that_once_beat_it_cannot_be_replayed(board):
    start = Game(open_board(board), pie=False).play("a1")
    won = self_play(start, 0, 100)

    def moves_followed(choose):
        game = start
        for move in won.moves[1:]:
            if game.to_move != won.winner and choose(game, 100) != move:
                break
            game = game.play(move)
        return len(game.moves)

    assert sum(moves_followed(trained(seed)) < len(won.moves) / 2 for seed in range(1, 9)) >= 5


def test_on_the_regular_board_it_takes_the_centre_and_leaves_the_corners():
    centre = REGULAR.cell("d7")
    for cell in (centre, *REGULAR.neighbours[centre]):
        assert trained()(Game(REGULAR).play(REGULAR.names[cell]), 400) == "swap"
    for corner in ("a1", "a10", "j10"):
        assert trained()(Game(REGULAR).play(corner), 400) != "swap"


@pytest.mark.parametrize(
    ("at_first", "later", "takes"), [(0.2, -0.4, False), (-0.2, 0.4, True), (0.2, -0.9, False), (-0.2, 0.9, True)]
)
def test_an_opening_is_judged_by_the_whole_search(at_first, later, takes):
    worths = chain(repeat(at_first, 50), repeat(later))  # of the opening, to whoever has it

    def changing_its_mind(positions):
        signs = [-1 if position.empty.bit_count() % 2 == 0 else 1 for position in positions]
        return [
            blank._replace(value=sign * next(worths)) for blank, sign in zip(ignorant(positions), signs, strict=True)
        ]

    assert (searching_with(changing_its_mind)(Game(REGULAR).play("b5"), 400) == "swap") == takes


def test_it_opens_near_even_under_the_pie_rule_and_strongly_without():
    def worth(cell):
        search = Search(Game(board).play(cell).position)
        finish(run_search(search, ImmediateNetwork(shipped_model().evaluate), Budget(400)))
        return -search.root.value

    boards, modest, strong = [open_board(str(seed)) for seed in range(4)], 0, 0
    for board in boards:
        modest += abs(worth(trained()(Game(board), 400))) / len(boards)
        strong += worth(trained()(Game(board, pie=False), 100)) / len(boards)
    assert modest < 0.35
    assert strong > 0.6


@pytest.mark.parametrize("size", [5, 10])
@pytest.mark.parametrize("simulations", [1, 2, 7, 500])
def test_it_has_an_opening_however_small_the_board_or_the_budget(size, simulations):
    game = Game(open_board(f"{size}:regular"))
    assert trained()(game, simulations) in game.board.names


def decided_endgames():
    for seed in range(80):
        game, plies = (
            played_at_random(Game(open_board(f"6:{seed}"), pie=False), Random(seed), 10 + seed % 2),
            brute_force(),
        )
        if not game.winner and (length := plies(game.position)) > 2:
            after = game.play(trained(seed)(game, 400))
            yield length, 1 + plies(after.position)


def test_it_finishes_directly_and_holds_out_long():
    lengths = list(decided_endgames())
    wins, losses = ([pair for pair in lengths if pair[0] % 2 == odd] for odd in (1, 0))
    assert min(len(wins), len(losses)) >= 10
    assert all(taken == best if best <= 5 else taken % 2 for best, taken in wins)
    assert sum(taken == best for best, taken in losses) >= 0.8 * len(losses)


def test_losing_it_leaves_the_opponent_few_ways_to_win():
    def ways_to_win(position):
        return sum(
            position.wins() >> cell & 1 or plies(position.play(cell)) % 2 == 0 for cell in members(position.empty)
        )

    chosen, fewest, scattered = [], [], []
    for seed in range(90):
        game, plies = played_at_random(Game(open_board(f"6:{seed}"), pie=False), Random(seed), 11), brute_force()
        if not game.winner and plies(game.position) in (4, 6, 8, 10):
            ways = {move: ways_to_win(game.play(move).position) for move in game.legal_moves()}
            chosen.append(ways[trained(seed)(game, 400)])
            fewest.append(min(ways.values()))
            scattered.append(mean(ways.values()))
    assert len(chosen) >= 10
    assert mean(chosen) - mean(fewest) < (mean(scattered) - mean(fewest)) / 4


@pytest.mark.parametrize("size", [7, 10, 13])
def test_the_network_alone_beats_a_search_without_it_on_boards_it_has_never_seen(size):
    for seed in range(4):
        game = Game(open_board(f"{size}:{seed}"), pie=False)
        players = {"black": (searching_with(ignorant, seed), 100), "white": (trained(), 1)}
        while not game.winner:
            choose, simulations = players[game.to_move]
            game = game.play(choose(game, simulations))
        assert game.winner == "white"
