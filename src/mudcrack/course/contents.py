"""The course as the page downloads it. Each of its chapters is a study, whose own chapters are the steps."""

import json
from dataclasses import dataclass
from functools import lru_cache

from mudcrack.game.opponents import Opponent
from mudcrack.typed import parse


@dataclass(frozen=True)
class CourseStep:
    id: str  # progress is stored by this, so it never changes
    was: tuple[str, ...]  # the steps of the first course that taught the same, as `CHAPTER-NUMBER`


@dataclass(frozen=True)
class ClosingGame:
    opponent: Opponent
    size: int


@dataclass(frozen=True)
class CourseChapter:
    id: str  # the id of the idea that it teaches, if it teaches one
    title: str
    steps: tuple[CourseStep, ...]
    closing_game: ClosingGame | None
    sgf: str


@lru_cache(maxsize=1)
def read_course(text: str) -> list[CourseChapter]:
    return parse(list[CourseChapter], json.loads(text))
