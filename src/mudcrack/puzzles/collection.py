"""Puzzles by number and by date.

`puzzles.txt` has one to a line, and a line never changes or moves. The same line of `themes.txt` has its themes.
"""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from mudcrack.board.seeds import board_from_seed
from mudcrack.coach.ideas import Idea
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.rules import Colour, Game, Setup
from mudcrack.language import _

GRADES = range(1, 6)
UNGRADED = 0
THEMES = tuple(idea for idea in Idea if idea not in (Idea.GROUPS, Idea.CENTRE, Idea.OPENING))
# Each date's puzzle is fixed for ever by these. The stride and the pool share no factor, so every puzzle has its day.
_DAILY_POOL, _DAILY_STRIDE = 1200, 371


class Puzzle(NamedTuple):
    board: str  # its seed
    black: list[str]
    white: list[str]
    to_move: Colour
    answers: list[str]  # every winning cell
    grade: int

    @classmethod
    def parse(cls, line: str) -> Self:
        seed, black, white, to_move, answers, grade = line.split(" ")
        return cls(seed, _cells(black), _cells(white), Colour(to_move), _cells(answers), int(grade))

    def __str__(self) -> str:
        return " ".join(",".join(field) if isinstance(field, list) else str(field) for field in self)

    def start(self) -> Game:
        board = board_from_seed(self.board)
        black, white = (frozenset(map(board.cell, names)) for names in (self.black, self.white))
        return Setup(board, black, white, self.to_move).start()


def _cells(names: str) -> list[str]:
    return names.split(",") if names else []


class Collection:
    def __init__(self, text: str) -> None:
        """The puzzles' lines, then an empty line and their themes' lines."""
        puzzles, _, themes = text.partition("\n\n")
        self._lines, self._themes = puzzles.splitlines(), themes.splitlines()

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, number: int) -> Puzzle:
        return Puzzle.parse(self._lines[number - 1])

    def grade(self, number: int) -> int:
        return int(self._lines[number - 1].rpartition(" ")[2])

    def themes(self, number: int) -> list[Idea]:
        return [Idea(theme) for theme in self._themes[number - 1].split()]

    def numbers(self, *, theme: Idea | None = None, grade: int | None = None) -> list[int]:
        numbers = range(1, len(self) + 1)
        themed = [number for number in numbers if not theme or theme in self._themes[number - 1].split()]
        return [number for number in themed if grade in (None, self.grade(number))]

    def number(self, name: str) -> int:
        """Of the puzzle that a number or a date names."""
        if re.fullmatch("[0-9]{1,9}", name) and 1 <= int(name) <= len(self):
            return int(name)
        if day := parse_date(name):
            return number_of_day(day.toordinal())
        raise MudcrackError(
            _(
                "there is no puzzle {name}: give a number from 1 to {count}, or a date such as 2027-01-31",
                name=quoted(name),
                count=len(self),
            )
        )


def number_of_day(ordinal: int) -> int:
    return ordinal * _DAILY_STRIDE % _DAILY_POOL + 1


def grade_of(number: int) -> int:
    """Among the days' puzzles, the grades take turns."""
    return GRADES[(number - 1) % len(GRADES)]


def parse_date(text: str) -> date | None:
    with suppress(ValueError):
        if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
            return date.fromisoformat(text)
    return None
