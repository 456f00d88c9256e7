"""The course's studies, from the SGF files beside this one. They are named `NN-id.sgf`, and are taken in that order."""

import json
from pathlib import Path

from mudcrack.course.contents import CourseChapter
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.study import Study
from mudcrack.typed import as_json


def course_files() -> dict[str, Path]:
    return {path.stem.partition("-")[2]: path for path in sorted(Path(__file__).parent.glob("*.sgf"))}


def course_studies() -> dict[str, Study]:
    return {name: read_study(path.read_text("utf-8")) for name, path in course_files().items()}


def course_text() -> str:
    """As `read_course` reads it."""
    files = course_files()
    chapters = [
        CourseChapter(name, study.title, len(study.chapters), files[name].read_text("utf-8"))
        for name, study in course_studies().items()
    ]
    return json.dumps(as_json(chapters))
