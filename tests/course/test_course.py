"""Every exercise is proven: on small boards by brute force, and otherwise by the solver."""

import json

import pytest
from support.commands import output
from support.games import brute_force, shipped_network

from mudcrack.coach.ideas import Idea
from mudcrack.course.files import course_studies
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import finish
from mudcrack.game.exercise import answers, correction, pupil_of, questions
from mudcrack.game.record import Exercise
from mudcrack.game.rules import SWAP

STUDIES = course_studies()


def judge_of(board):
    """Whether the player who is to move wins a position."""
    if board.size < 5:
        plies = brute_force()
        return lambda position: plies(position) % 2 == 1
    solver = Solver(board, shipped_network())
    return lambda position: finish(solver.prove(position, Budget())).won


def winning_moves(game, mover_wins):
    after = {move: game.play(move) for move in game.legal_moves()}
    return {move for move, later in after.items() if later.winner or not mover_wins(later.position)}


@pytest.mark.parametrize("name", STUDIES)
def test_the_answers_are_exactly_the_winning_moves_and_the_moves_called_wrong_lose(name):
    for step in STUDIES[name].chapters:
        if step.exercise is Exercise.ALONE:
            assert step.root.end().game.winner is pupil_of(step)
            continue
        mover_wins = judge_of(step.setup.board)
        for question in questions(step):
            right, winning = {node.move for node in answers(question)}, winning_moves(question.game, mover_wins)
            wrong = {node.move for node in question.variations} - right
            assert right, step.title
            assert right == winning if step.exercise is Exercise.WIN else right <= winning, step.title
            assert not wrong & winning, step.title


def test_each_idea_has_its_chapter_and_a_step_says_little():
    assert {name: study.title for name, study in STUDIES.items()}.items() >= {(i.value, i.called) for i in Idea}
    for step in (step for study in STUDIES.values() for step in study.chapters):
        assert step.root.end().comment, step.title
        assert max(len(text) for node in step.root.walk() for text in (node.comment, correction(node))) <= 125


def test_the_command_lists_sixty_exercises_most_of_them_on_irregular_boards():
    chapters = json.loads(output("course", "--json"))["chapters"]
    exercises = [exercise for chapter in chapters for exercise in chapter["exercises"]]
    assert len(chapters) >= 10
    assert sum("regular" not in exercise["board"] for exercise in exercises) >= 60
    assert not any(SWAP in exercise["answers"] for exercise in exercises)
