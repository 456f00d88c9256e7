"""What the person has done in puzzles and reviews, as it is read from their facts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mudcrack.app.keeping.profile import Profile
from mudcrack.coach.ideas import Reason
from mudcrack.engine.thinking import Thinking
from mudcrack.progress.attempts import Attempt, Standing, grade_reached, standings
from mudcrack.progress.days import DayResult, day_results, streak
from mudcrack.progress.missed import MissedWin, due_days
from mudcrack.progress.reuse import reused

_REVIEWS_COUNTED = 20  # the latest: older mistakes may have been outgrown
_LONGEST_EARLIER_STREAK = 3660  # days; a damaged count must not stall the page


@dataclass(frozen=True)
class Reviewed:
    time: int  # of the game
    reasons: list[str]


@dataclass(frozen=True)
class Streak:
    """As an earlier format counted it. Its id is its last day."""

    days: int


@dataclass(frozen=True)
class SolvedEarlier:
    """What an earlier format knew of the puzzles, before attempts were kept."""

    skill: int = 0  # two steps to a grade
    puzzles: dict[str, bool] = field(default_factory=dict)  # by number

    @property
    def numbers(self) -> list[int]:
        return [int(name) for name in self.puzzles if name.isdecimal()]


_NONE_SOLVED = SolvedEarlier()


@reused
def _in_order(attempts: Mapping[str, Attempt]) -> Sequence[Attempt]:
    return sorted(attempts.values(), key=lambda attempt: attempt.time)


@reused
def _standings(attempts: Sequence[Attempt], earlier: SolvedEarlier) -> Mapping[int, Standing]:
    return standings(attempts, earlier.numbers)


@reused
def _grade(attempts: Sequence[Attempt], earlier: SolvedEarlier) -> int:
    return grade_reached(attempts, earlier.skill, earlier.numbers)


@reused
def _days(attempts: Sequence[Attempt], streaks: Mapping[str, Streak]) -> Mapping[int, DayResult]:
    runs = [(int(last), run.days) for last, run in streaks.items() if last.isdecimal()]
    earlier = {
        last - back: DayResult(True) for last, days in runs for back in range(min(days, _LONGEST_EARLIER_STREAK))
    }
    results = day_results(attempts)
    return results | earlier | {day: result for day, result in results.items() if result.solved}


_due_days = reused(due_days)


def _attempt_id(puzzle: str, day: int, earlier: int) -> str:
    return f"{day}-{puzzle}-{earlier}" if earlier else f"{day}-{puzzle}"


class Practice:
    """A day is a local date's ordinal."""

    def __init__(self, profile: Profile) -> None:
        self._attempts = profile.facts("attempt", Attempt)
        self._streaks, self._solved = profile.facts("streak", Streak), profile.facts("solved", SolvedEarlier)
        self.missed_wins, self.reviews = profile.facts("missed", MissedWin), profile.facts("reviewed", Reviewed)

    def read(self) -> Thinking[None]:
        """The kinds that grow with each day."""
        for facts in (self._attempts, self.missed_wins, self.reviews):
            yield from facts.read()

    # Puzzles

    def attempt(self, puzzle: str, day: int, round: int = 0) -> Attempt | None:
        """All that is done with a puzzle that is opened on one day is one attempt, unless it is tried afresh."""
        return self._attempts.get(_attempt_id(puzzle, day, round))

    def note(self, attempt: Attempt) -> None:
        self._attempts.add(_attempt_id(attempt.puzzle, attempt.day, attempt.round), attempt)

    def attempts(self) -> Sequence[Attempt]:
        return _in_order(self._attempts.all())

    def standings(self) -> Mapping[int, Standing]:
        return _standings(self.attempts(), self._solved.get("earlier") or _NONE_SOLVED)

    def solved_numbers(self) -> set[int]:
        return {number for number, standing in self.standings().items() if standing is not Standing.FAILED}

    def grade(self) -> int:
        return _grade(self.attempts(), self._solved.get("earlier") or _NONE_SOLVED)

    def days(self) -> Mapping[int, DayResult]:
        return _days(self.attempts(), self._streaks.all())

    def solved_days(self) -> set[int]:
        return {day for day, result in self.days().items() if result.solved}

    def streak(self, today: int) -> int:
        return streak(self.solved_days(), today)

    def due_wins(self, today: int) -> list[str]:
        """The ids of the person's own puzzles whose day has come, the oldest first."""
        return [name for name, day in _due_days(self.missed_wins.all(), self.attempts()).items() if day <= today]

    # Reviews

    def commonest_mistake(self) -> Reason | None:
        latest = sorted(self.reviews.all().values(), key=lambda review: review.time)[-_REVIEWS_COUNTED:]
        reasons = Counter(Reason(name) for review in latest for name in review.reasons if name in tuple(Reason))
        return reasons.most_common(1)[0][0] if reasons else None
