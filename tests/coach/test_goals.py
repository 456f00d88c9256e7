from functools import cache
from random import Random

import pytest

from mudcrack.board.graph import components
from mudcrack.board.seeds import board_from_seed
from mudcrack.coach import goals
from mudcrack.coach.goals import GoalTooLargeError, Referee, with_region
from mudcrack.engine.thinking import finish
from mudcrack.game.goal import Goal
from mudcrack.game.position import members
from mudcrack.game.rules import Colour, Setup


def position(seed, black, white="", to_move="black"):
    board = board_from_seed(seed)
    return Setup(
        board, *(frozenset(map(board.cell, names.split())) for names in (black, white)), Colour(to_move)
    ).start()


def to_the_base(game, stone):
    """The bottom row of a regular board."""
    (side,) = game.board.sides_of(f"b{game.board.size}")
    return Goal(game.board.cell(stone), side=side, cells=frozenset(members(game.position.empty)))


def random_goal(random):
    board = board_from_seed(f"6:{random.randrange(8)}")
    cells = random.sample(range(len(board)), len(board))
    game = Setup(board, frozenset(cells[:6]), frozenset(cells[6:9]), random.choice(list(Colour))).start()
    ends = {"other": cells[1]} if random.random() < 0.5 else {"side": random.randrange(3)}
    return game, Goal(cells[0], **ends, cells=frozenset(cells[9:17]), keep_apart=random.random() < 0.5)


def answers_by_brute_force(game, goal):
    board = game.board
    far = {goal.other} if goal.side is None else board.sides[goal.side]

    @cache
    def joins(stones, free, joiner_moves):
        if not free:
            return any(goal.stone in group and group & far for group in components(board.neighbours, stones))
        after = (joins(stones | {cell} if joiner_moves else stones, free - {cell}, not joiner_moves) for cell in free)
        return any(after) if joiner_moves else all(after)

    stones, mover = frozenset(game.cells_of(Colour.BLACK)), game.to_move is Colour.BLACK
    return {
        cell
        for cell in goal.cells
        if joins(stones | {cell} if mover else stones, goal.cells - {cell}, not mover) == mover
    }


def test_the_answers_are_those_of_brute_force_and_best_play_ends_as_was_proven():
    random, mixed = Random(1), 0
    for _ in range(120):
        game, goal = random_goal(random)
        if game.winner:
            continue
        referee, expected = Referee(game, goal), answers_by_brute_force(game, goal)
        assert set(finish(referee.answers(game))) == expected
        assert finish(referee.holds(game)) == (bool(expected) == (game.to_move is referee.pupil))
        end = game.play_all(game.board.names[cell] for cell in finish(referee.punishment(game)))
        assert end.winner or referee.outcome(end) == finish(referee.holds(game))
        mixed += 0 < len(expected) < len(goal.cells)
    assert mixed > 20


def test_the_attack_with_the_fewest_answers_comes_first_and_none_is_made_twice():
    game = position("7:regular", "c5", to_move="white")
    goal = to_the_base(game, "c5")._replace(
        cells=frozenset(map(game.board.cell, ["d5", "c6", "d6", "e6", "c7", "d7", "e7", "f7"]))
    )
    referee, met = Referee(game, goal), []
    for _ in goal.cells:
        met.append(finish(referee.reply(game, met)))
    assert set(met) == goal.cells
    answers = [len(finish(referee.answers(game.play(game.board.names[cell])))) for cell in met]
    assert answers[0] == min(answers) < max(answers)
    assert finish(referee.reply(game, met)) in goal.cells


def test_a_bridge_left_unanswered_is_cut():
    game = position("6:regular", "b3 c5", "b4")
    cell = game.board.cell
    referee = Referee(game, Goal(cell("b3"), cell("c5"), cells=frozenset({cell("c4"), cell("a1")})))
    assert referee.outcome(game) is None
    assert referee.outcome(game.play("c4")) is True
    assert finish(referee.punishment(game.play("a1"))) == [cell("c4")]
    assert referee.outcome(game.play("a1").play("c4")) is False


def test_a_chosen_region_is_small_and_holds_what_the_pupil_needs():
    game = position("regular", "d7")
    goal = finish(with_region(game, to_the_base(game, "d7")))
    assert len(goal.cells) <= 16
    assert finish(Referee(game, goal).holds(game))


def test_a_region_for_keeping_apart_holds_the_opponents_threat_and_ends_that_are_cut_have_none():
    game = position("regular", "d7", to_move="white")
    goal = finish(with_region(game, to_the_base(game, "d7")._replace(keep_apart=True)))
    assert not finish(Referee(game, goal).holds(game.with_turn(Colour.BLACK)))
    cut = position("regular", "a1", "a2 b2")
    assert not finish(with_region(cut, to_the_base(cut, "a1"))).cells


def test_too_many_cells_are_refused_and_too_much_work_is_stopped(monkeypatch):
    game = position("regular", "a1")
    with pytest.raises(GoalTooLargeError):
        Referee(game, to_the_base(game, "a1"))
    monkeypatch.setattr(goals, "_MOST_POSITIONS", 50)
    game = position("6:regular", "b3")
    with pytest.raises(GoalTooLargeError):
        finish(Referee(game, to_the_base(game, "b3")).answers(game))
