"""Wins that a person missed in their games. Each is their own puzzle, which comes back at growing intervals."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self
from zlib import crc32

from mudcrack.game.rules import Colour, Game
from mudcrack.progress.attempts import Attempt
from mudcrack.puzzles.collection import UNGRADED, Puzzle

OWN = "own-"
# Leitner's boxes: the days to wait after each clean solution in a row. After one more, the puzzle has been learnt.
_INTERVALS = (1, 3, 7)


@dataclass(frozen=True)
class MissedWin:
    puzzle: str  # as a line of the collection. Its answers are those that were proven, and there may be more
    time: int

    @classmethod
    def of(cls, game: Game, answers: Iterable[str], time: int) -> Self:
        black, white = map(game.stones, Colour)
        return cls(str(Puzzle(str(game.board.seed), black, white, game.to_move, list(answers), UNGRADED)), time)

    @property
    def id(self) -> str:
        """The same for the same position, whichever device found it."""
        return f"{OWN}{crc32(' '.join(self.puzzle.split(' ')[:4]).encode()):08x}"


def due_days(missed: Mapping[str, MissedWin], attempts: Iterable[Attempt]) -> dict[str, int]:
    """Of those that have not been learnt, by id, the oldest first."""
    tries: dict[str, list[Attempt]] = {name: [] for name in sorted(missed, key=lambda name: missed[name].time)}
    for attempt in attempts:
        if attempt.puzzle in tries:
            tries[attempt.puzzle].append(attempt)
    return {name: day for name, own in tries.items() if (day := due_day(own)) is not None}


def due_day(attempts: Iterable[Attempt]) -> int | None:
    """From when a puzzle with these attempts is to be tried again, or None once it has been learnt."""
    due = clean = 0
    for attempt in attempts:
        if attempt.stumbled:
            due, clean = attempt.solved_day and attempt.solved_day + 1, 0
        elif attempt.solved_day and attempt.solved_day >= due:  # a solution before its day shows nothing
            if clean == len(_INTERVALS):
                return None
            due, clean = attempt.solved_day + _INTERVALS[clean], clean + 1
    return due
