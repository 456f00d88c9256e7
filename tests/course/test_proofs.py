"""Every step is proven: a goal by the referee, and a win by the solver."""

import pytest
from support.course import STEPS, around, completing_cells, empty_cells
from support.games import shipped_model, shipped_network

from mudcrack.coach.goals import MOST_CELLS, Referee
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import finish
from mudcrack.game.exercise import answers, first_question, is_played_out, pupil_of, questions
from mudcrack.game.goal import goal_at, goal_node
from mudcrack.game.marks import Shape
from mudcrack.game.position import members
from mudcrack.game.record import Exercise
from mudcrack.game.rules import SWAP, Colour

GOALS = {name: step for name, step in STEPS.items() if step.exercise and goal_at(first_question(step))}
WINS = {name: step for name, step in STEPS.items() if step.exercise is Exercise.WIN and name not in GOALS}


def referee_of(step, **changes):
    setting = goal_node(step.root.end())
    return Referee(setting.game, goal_at(setting)._replace(**changes))


@pytest.mark.parametrize("name", GOALS)
def test_a_goal_holds_along_the_main_line_and_is_reached_at_its_end(name):
    step, referee = GOALS[name], referee_of(GOALS[name])
    setting = goal_node(step.root.end())
    assert referee.pupil is pupil_of(step)
    for node in (setting, *setting.mainline()):
        assert finish(referee.holds(node.game))
        assert referee.outcome(node.game) is (None if node.variations else True)
        assert node is setting or node.game.last_cell in referee.goal.cells


@pytest.mark.parametrize("name", GOALS)
def test_a_goal_can_be_missed_and_its_answers_do_not_depend_on_where_its_cells_end(name):
    step, referee = GOALS[name], referee_of(GOALS[name])
    game, cells = first_question(step).game, referee.goal.cells
    right = set(finish(referee.answers(game)))
    assert right < referee.goal.open_cells(game)
    beyond = sorted(around(game, cells) - cells, key=lambda cell: -len(game.board.neighbours[cell] & cells))
    wider = referee_of(step, cells=cells | set(beyond[: min(4, MOST_CELLS - len(cells))]))
    assert set(finish(wider.answers(game))) & cells == right


@pytest.mark.parametrize("name", WINS)
def test_the_answers_are_exactly_the_winning_moves_and_a_win_is_played_to_its_end(name):
    step = WINS[name]
    solver, question = Solver(step.setup.board, shipped_network()), first_question(step)
    game = question.game
    winning = game.board.named(members(finish(solver.winning_cells(game.position, Budget()))[0]))
    assert sorted(node.move for node in answers(question)) == sorted(winning or [SWAP])
    for node in (answer for asked in questions(step) for answer in answers(asked)):
        assert node.game.winner or not finish(solver.prove(node.game.position, Budget())).won
    assert not is_played_out(step) or step.root.end().game.winner is pupil_of(step)


@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if not step.exercise and goal_at(step.root)])
def test_in_a_worked_example_black_can_force_the_goal_after_every_move_of_the_line_that_is_taught(name):
    root = STEPS[name].root
    taught = [node for node in (root, *root.mainline()) if not node.move][-1]
    goal = goal_at(root)._replace(cells=frozenset(empty_cells(taught.game)))
    goal = goal._replace(cells=frozenset(sorted(goal.cells)[-MOST_CELLS:]))
    referee = Referee(taught.game, goal)
    assert all(finish(referee.holds(node.game)) for node in taught.mainline())
    assert referee.outcome(root.end().game) is True


@pytest.mark.parametrize("name", ["ladder/guided", "ladder/corner", "ladder/long"])
def test_a_ladder_is_a_run_of_threats_that_fails_without_its_escape(name):
    root = STEPS[name].root
    game, goal = root.game, goal_at(root)
    (escape,) = set(game.cells_of(Colour.BLACK)) - {goal.stone}
    assert {mark.cell for mark in root.marks if mark.shape is Shape.SQUARE} <= {escape}
    without = game.edited({escape: None}, Colour.BLACK)
    assert not finish(Referee(without, goal._replace(cells=goal.cells | {escape})).holds(without))
    blocks = [*root.mainline()][1::2]
    assert len(blocks) >= 3
    for block in blocks:
        assert referee_of(STEPS[name]).outcome(block.parent.game.with_turn(Colour.BLACK).play(block.move))


def test_the_centre_is_every_cell_with_two_others_between_it_and_each_side():
    root = STEPS["centre/full-size"].root
    rim = set().union(*root.game.board.sides)
    assert {node.game.last_cell for node in answers(root)} == empty_cells(root.game) - rim - around(root.game, rim)


def test_the_cell_that_white_needs_is_the_only_one():
    root = STEPS["counting/theirs"].root
    assert {node.move for node in answers(root)} == completing_cells(root.game, Colour.WHITE)


def test_the_modest_opening_is_nearly_even_and_the_others_are_not():
    modest, strong, weak = STEPS["opening/open"].root.variations
    values = shipped_model("specialist").evaluate([node.game.position for node in (modest, strong, weak)])
    even, lost, won = (evaluation.value for evaluation in values)
    assert lost + 0.1 < even < won - 0.1
    assert abs(even) < 0.15
