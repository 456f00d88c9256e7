"""The course's studies, from the SGF files beside this one. They are named `NN-id.sgf`, and are taken in that order.

A step's root has `STEP[id]`, perhaps `WAS[…]`, and at a chapter's end perhaps `CHALLENGE[opponent][size]`.
"""

import json
from pathlib import Path

from mudcrack.course.contents import ClosingGame, CourseChapter, CourseStep
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_syntax import words
from mudcrack.game.study import Study
from mudcrack.typed import as_json


def course_files() -> dict[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted(Path(__file__).parent.glob("*.sgf"))}


def course_studies() -> dict[str, Study]:
    return {name: read_study(path.read_text("utf-8")) for name, path in course_files().items()}


def course_text() -> str:
    """As `read_course` reads it."""
    files, chapters = course_files(), []
    for name, study in course_studies().items():
        steps, game = tuple(map(step_of, study.chapters)), _closing_game(study.chapters[-1])
        chapters.append(CourseChapter(name, study.title, steps, game, files[name].read_text("utf-8")))
    return json.dumps(as_json(chapters))


def step_of(record: Record) -> CourseStep:
    properties = record.root.properties
    return CourseStep(words(properties["STEP"])[0], tuple(words(properties.get("WAS", []))))


def _closing_game(last_step: Record) -> ClosingGame | None:
    if not (stated := words(last_step.root.properties.get("CHALLENGE", []))):
        return None
    return ClosingGame(Opponent(stated[0]), int(stated[1]))
