import pickle
from random import Random

import pytest
from support.boards import has_y, random_y_board

from mudcrack import Game, MudcrackError, open_board, read_game, write_game
from mudcrack.arena.openspiel import action_of
from mudcrack.game.rules import Colour, Handicap, Setup

FIVE = open_board("5:regular")


def test_the_rules_agree_with_openspiel_move_by_move():
    pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for Intel Macs")
    rng, start, theirs = Random(1), Game(open_board("regular"), pie=False), pyspiel.load_game("y(board_size=10)")
    actions = {name: action_of(name, 10) for name in start.board.names}
    for _ in range(200):
        game, state = start, theirs.new_initial_state()
        while not game.winner:
            assert sorted(map(actions.get, game.legal_moves())) == state.legal_actions()
            assert state.current_player() == (game.to_move == "white")
            game = game.play(rng.choice(game.legal_moves()))
            state.apply_action(actions[game.moves[-1]])
        assert state.returns() == ([1, -1] if game.winner == "black" else [-1, 1])


def test_on_any_board_the_game_ends_just_when_a_group_touches_three_sides():
    rng = Random(2)
    for _ in range(100):
        game = Game(random_y_board(rng.randint(1, 70), rng))
        while not game.winner:
            game = game.play(rng.choice(game.legal_moves()))
            winners = [colour for colour in Colour if has_y(game.board, game.cells_of(colour))]
            assert winners == ([game.winner] if game.winner else [])
        assert has_y(game.board, game.winning_group())


def test_taking_the_opening_turns_it_white_and_black_moves():
    game = Game(FIVE).play_all(["b3", "swap"])
    assert (game.cells_of(Colour.WHITE), game.cells_of(Colour.BLACK)) == ([FIVE.cell("b3")], [])
    assert game.to_move == "black"
    assert game.play_all(["a1", "a3"]).cells_of(Colour.WHITE) == [FIVE.cell("a3"), FIVE.cell("b3")]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["swap"], "move 1 .* only White's first move"),
        (["a1", "swap", "swap"], "move 3 .* only White's first move"),
        (["a1", "a2", "a3", "swap"], "move 4 .* only White's first move"),
        (["a1", "A1"], "a1 is already claimed"),
        (["c2"], "no cell “c2”"),
        (["a1", "b2", "a2", "b3", "a3", "b4", "a4", "b5", "a5", "c5"], "over: Black has won"),
    ],
)
def test_an_illegal_move_names_its_cause(moves, cause):
    with pytest.raises(MudcrackError, match=cause):
        Game(FIVE).play_all(moves)


@pytest.mark.parametrize("colour", Colour)
def test_after_a_handicap_black_moves_and_there_is_no_pie_rule(colour):
    game = Game(FIVE, handicap=Handicap(colour, 2)).play_all(["a1", "a2"])
    assert (game.cells_of(colour), game.to_move) == ([0, 1], "black")
    with pytest.raises(MudcrackError, match="no pie rule"):
        game.play_all(["a3", "swap"])


def test_a_set_up_may_have_any_stones_and_either_turn_and_may_be_won_already():
    game = Setup(FIVE, frozenset({0, 1}), frozenset({2}), Colour.WHITE).start()
    assert game.play("c3").stones("white") == ["b2", "c3"]
    assert "swap" not in game.play("c3").legal_moves()
    assert Setup(FIVE, white=FIVE.sides[0]).start().winner == "white"
    with pytest.raises(MudcrackError, match="a1 is set up in both colours"):
        Setup(FIVE, frozenset({0}), frozenset({0})).start()


def test_equal_games_are_equal_and_serve_as_keys():
    game, twin = (Game(open_board("7:4711")).play_all(["d5", "swap", "a1"]) for _ in range(2))
    assert game == twin
    assert {game: "seen"}[twin] == "seen"
    assert pickle.loads(pickle.dumps(game)) == game
    assert read_game(write_game(game)).game == game


def test_games_that_differ_in_any_way_are_not_equal():
    start = Game(FIVE)
    games = [
        start,
        Game(FIVE, pie=False),
        Game(open_board("5:1")),
        Game(FIVE, handicap=Handicap(Colour.WHITE, 2)),
        Setup(FIVE, black=frozenset({0})).start(),
        start.play("a1"),
        start.play("a1").play("swap"),
        start.play("a1").with_turn(Colour.BLACK),
        start.play_all(["a1", "b2", "a2"]),
        start.play_all(["a2", "b2", "a1"]),
        start.resign(Colour.BLACK),
        start.resign(Colour.WHITE),
        start.resign(Colour.WHITE, forfeit=True),
    ]
    assert [games.count(game) for game in games] == [1] * len(games)
    assert start != "a game"


def test_a_cells_number_is_not_a_move():
    with pytest.raises(MudcrackError, match="a move is a cell's name"):
        Game(FIVE).play(3)
