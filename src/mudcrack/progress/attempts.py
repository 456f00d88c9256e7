"""A person's attempts at puzzles, and what follows from them: what is solved, what has failed, and their grade."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from mudcrack.puzzles.collection import GRADES, number_of_day

_STEPS_TO_A_GRADE = 2


@dataclass(frozen=True)
class Attempt:
    """Its counts only grow, so two copies merge by taking the greater of each. Days are local ordinals."""

    puzzle: str  # its number, or the id of one of the person's own
    time: int  # when it was opened, in milliseconds since 1970
    day: int  # when it was opened
    slips: int = 0
    hints: int = 0
    solved_day: int = 0
    round: int = 0  # how many attempts at it came before on its day

    @property
    def is_daily(self) -> bool:
        """By whichever way it was opened, so that it cannot be tried out under its number first."""
        return self.puzzle == str(number_of_day(self.day))

    @property
    def stumbled(self) -> bool:
        return bool(self.slips or self.hints)

    @property
    def is_telling(self) -> bool:
        """Whether more was done than to look."""
        return self.stumbled or bool(self.solved_day)

    @property
    def is_clean(self) -> bool:
        return bool(self.solved_day) and not self.stumbled


class Standing(Enum):
    FAILED = auto()  # the last attempt had a slip or a hint, and was given up
    HELPED = auto()  # it was solved, with a slip or a hint
    CLEAN = auto()


def standings(attempts: Iterable[Attempt], solved_before: Iterable[int] = ()) -> dict[int, Standing]:
    """Of the numbered puzzles that have been tried, the most recent last. Attempts are in order of time."""
    found = dict.fromkeys(solved_before, Standing.CLEAN)
    for attempt in attempts:
        if attempt.is_telling and attempt.puzzle.isdecimal():
            was_solved = found.pop(int(attempt.puzzle), Standing.FAILED) is not Standing.FAILED
            solved = Standing.CLEAN if attempt.is_clean else Standing.HELPED
            found[int(attempt.puzzle)] = solved if attempt.solved_day or was_solved else Standing.FAILED
    return found


def grade_reached(attempts: Sequence[Attempt], steps: int = 0, solved_before: Iterable[int] = ()) -> int:
    """A clean solution is a step up, and a slip or a hint a step down. Only a puzzle's first attempt tells."""
    seen, top = set(map(str, solved_before)), len(GRADES) * _STEPS_TO_A_GRADE - 1
    for attempt in attempts:
        if attempt.is_telling and attempt.puzzle.isdecimal() and attempt.puzzle not in seen:
            seen.add(attempt.puzzle)
            steps = max(0, min(steps + (1 if attempt.is_clean else -1), top))
    return GRADES[max(0, min(steps, top)) // _STEPS_TO_A_GRADE]
