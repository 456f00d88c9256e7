"""`mudcrack course`: list the course."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.coach.goals import Referee
from mudcrack.course.files import course_studies
from mudcrack.engine.thinking import finish
from mudcrack.game.exercise import answers, first_question
from mudcrack.game.goal import Goal, goal_at
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import SWAP, Colour, Game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="with each exercise's first position and its answers")


def run(options: Namespace) -> None:
    studies = course_studies()
    if options.json:
        chapters = [
            {
                "id": name,
                "title": study.title,
                "steps": len(study.chapters),
                "exercises": [*filter(None, map(_exercise, study.chapters))],
            }
            for name, study in studies.items()
        ]
        print(json.dumps({"chapters": chapters}))
        return
    for number, study in enumerate(studies.values(), 1):
        print(f"{number}. {study.title}: {len(study.chapters)} steps")


def _exercise(step: Record) -> dict[str, object] | None:
    """None for a step that asks for no one cell."""
    question = first_question(step)
    game, goal, cells = question.game, goal_at(question), [answer.step for answer in answers(question)]
    if step.exercise not in (Exercise.WIN, Exercise.LINE) or SWAP in cells:
        return None
    return {
        "board": game.board.seed,
        **{colour.value: game.stones(colour) for colour in Colour},
        "to_move": game.to_move,
        "answers": game.board.named(finish(Referee(game, goal).answers(game))) if goal else cells,
        "wins": step.exercise is Exercise.WIN and not goal,
        "prompt": " ".join(filter(None, (node.comment for node in question.line()))),
        "moves": sum(node.is_move for node in [*question.mainline()][::2]),
        "goal": goal and _goal(goal, game),
    }


def _goal(goal: Goal, game: Game) -> dict[str, object]:
    board = game.board
    ends = [board.names[goal.stone], goal.side if goal.other is None else board.names[goal.other]]
    return {"ends": ends, "cells": board.named(goal.open_cells(game)), "keep_apart": goal.keep_apart}
