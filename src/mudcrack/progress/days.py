"""The puzzle of the day: each day's result, and the streak. A day is a local date's ordinal."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from mudcrack.progress.attempts import Attempt


class DayResult(NamedTuple):
    """Slips and hints are counted up to the first solution."""

    solved: bool = False
    slips: int = 0
    hints: int = 0


def day_results(attempts: Iterable[Attempt]) -> dict[int, DayResult]:
    """A day's puzzle counts if it is opened on its day, and solved by the end of the next."""
    results: dict[int, DayResult] = {}
    for attempt in attempts:
        if attempt.is_daily and not (before := results.get(attempt.day, DayResult())).solved:
            in_time = 0 < attempt.solved_day <= attempt.day + 1
            results[attempt.day] = DayResult(in_time, before.slips + attempt.slips, before.hints + attempt.hints)
    return results


def longest_streak(solved_days: Collection[int]) -> int:
    return max((streak(solved_days, day) for day in solved_days if day + 1 not in solved_days), default=0)


def streak(solved_days: Collection[int], today: int) -> int:
    """The run of solved days that reaches yesterday or later. After a journey west, it may end tomorrow."""
    last = next((day for day in (today + 1, today, today - 1) if day in solved_days), today)
    length = 0
    while last - length in solved_days:
        length += 1
    return length
