"""What a builder of networks reads: the graph as arrays, and the shipped networks' own output."""

import pytest
from support.games import BLACK_WINS

from mudcrack import Engine, Game, Ginny, Limit, MudcrackError, graph_arrays, open_board


def test_the_arrays_are_the_board_and_the_stones_as_the_mover_sees_them():
    game = Game(open_board("7w30:1")).play_all(["d5", "swap", "a7"])
    board, (adjacency, edges, sides, stones) = game.board, graph_arrays(game)
    for cell, name in enumerate(board.names):
        assert board.named(adjacency[cell].nonzero()[0]) == board.neighbours_of(name)
        assert sides[cell].nonzero()[0].tolist() == board.sides_of(name)
    assert [(a, b) for a, b in edges.T.tolist() if a < b] == board.walls()
    assert [board.named(column.nonzero()[0]) for column in stones.T] == [["d5"], ["a7"]]
    assert (graph_arrays(game, "black").stones == stones[:, ::-1]).all()


def test_a_batch_on_mixed_boards_gives_what_each_game_gives_alone():
    games = [Game(open_board(f"{size}:1"), pie=False).play(cell) for size in (5, 7) for cell in ("a1", "c4")] * 9
    games.append(Game(open_board("15:1"), pie=False))
    for game, prediction in zip(games, Ginny().evaluate(iter(games)), strict=True):
        alone = Ginny().evaluate(game)
        assert sorted(prediction.policy) == sorted(game.legal_moves())
        assert sum(prediction.policy.values()) == pytest.approx(1, abs=1e-4)
        assert prediction.policy == pytest.approx(alone.policy, abs=1e-4)
        assert prediction.value == pytest.approx(alone.value, abs=1e-4)


def test_the_value_is_the_movers_and_a_finished_game_is_lost_for_the_mover():
    start = Game(open_board("5:regular"), pie=False)
    over, corner, centre = Ginny().evaluate([start.play_all(BLACK_WINS), start.play("a1"), start.play("b3")])
    assert (over.policy, over.value) == ({}, -1)
    assert corner.value > 0 > centre.value
    assert Ginny().evaluate([]) == []
    with pytest.raises(MudcrackError, match="is not a game"):
        Ginny().evaluate(["a1"])


@pytest.mark.parametrize("moves", [[], ["e7"], ["e7", "c5"]])
def test_an_analysis_has_visits_for_every_legal_move(moves):
    game = Game(open_board(4711)).play_all(moves)
    visits = Engine().analyse(game, Limit(60)).visits
    assert list(visits) == game.legal_moves()
    assert 10 < sum(visits.values()) <= 60
