"""`mudcrack course`: list the course."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.course.files import course_studies
from mudcrack.game.exercise import answers, first_question
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import SWAP, Colour


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="with each exercise's first position and its answers")


def run(options: Namespace) -> None:
    studies = course_studies()
    if options.json:
        chapters = [
            {"id": name, "title": study.title, "exercises": [*filter(None, map(_exercise, study.chapters))]}
            for name, study in studies.items()
        ]
        print(json.dumps({"chapters": chapters}))
        return
    for number, study in enumerate(studies.values(), 1):
        print(f"{number}. {study.title}: {len(study.chapters)} steps")


def _exercise(step: Record) -> dict[str, object] | None:
    """None for a step that asks for no one cell, or whose board no seed gives."""
    question = first_question(step)
    game, cells = question.game, [answer.move for answer in answers(question)]
    if step.exercise not in (Exercise.WIN, Exercise.LINE) or SWAP in cells or not game.board.seed:
        return None
    stones = {colour.value: game.stones(colour) for colour in Colour}
    is_win = step.exercise is Exercise.WIN
    return {"board": game.board.seed, **stones, "to_move": game.to_move, "answers": cells, "wins": is_win}
