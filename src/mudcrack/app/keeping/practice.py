"""What the person has done in puzzles, reviews and the course, as it is read from their facts."""

from collections import Counter
from dataclasses import dataclass

from mudcrack.app.keeping.profile import Profile
from mudcrack.coach.ideas import Reason
from mudcrack.progress.attempts import Attempt, Standing, grade_reached, standings
from mudcrack.progress.days import DayResult, day_results, streak
from mudcrack.progress.missed import MissedWin, due_day

_REVIEWS_COUNTED = 20  # the latest: older mistakes may have been outgrown


@dataclass(frozen=True)
class Reviewed:
    time: int  # of the game
    reasons: list[str]


@dataclass(frozen=True)
class Step:
    """Of the course."""

    solved: bool


@dataclass(frozen=True)
class Streak:
    """As format 2 counted it. Its id is its last day."""

    days: int


class Practice:
    """A day is a local date's ordinal."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._attempts, self._steps = profile.facts("attempt", Attempt), profile.facts("step", Step)
        self.missed_wins, self.reviews = profile.facts("missed", MissedWin), profile.facts("reviewed", Reviewed)

    # Puzzles

    def attempt(self, puzzle: str, day: int) -> Attempt | None:
        """All that is done with a puzzle that is opened on one day is one attempt."""
        return self._attempts.get(f"{day}-{puzzle}")

    def note(self, attempt: Attempt) -> None:
        self._attempts.add(f"{attempt.day}-{attempt.puzzle}", attempt)

    def attempts(self) -> list[Attempt]:
        return sorted(self._attempts.all().values(), key=lambda attempt: attempt.time)

    def standings(self) -> dict[int, Standing]:
        return standings(self.attempts(), self._profile.progress.solved)

    def grade(self) -> int:
        progress = self._profile.progress
        return grade_reached(self.attempts(), progress.puzzle_skill, progress.solved)

    def days(self) -> dict[int, DayResult]:
        progress, counted = self._profile.progress, self._profile.facts("streak", Streak).all()
        runs = [(int(last), run.days) for last, run in counted.items() if last.isdecimal()]
        runs.append((progress.streak_day, progress.streak))
        earlier = {last - back: DayResult(True) for last, days in runs for back in range(min(days, last))}
        results = day_results(self.attempts())
        return results | earlier | {day: result for day, result in results.items() if result.solved}

    def streak(self, today: int) -> int:
        return streak({day for day, result in self.days().items() if result.solved}, today)

    def due_wins(self, today: int) -> list[str]:
        """The ids of the person's own puzzles whose day has come, the oldest first."""
        attempts, missed = self.attempts(), self.missed_wins.all()
        days = {name: due_day(attempt for attempt in attempts if attempt.puzzle == name) for name in missed}
        due = [name for name, day in days.items() if day is not None and day <= today]
        return sorted(due, key=lambda name: missed[name].time)

    # Reviews and the course

    def commonest_mistake(self) -> tuple[Reason, int] | None:
        latest = sorted(self.reviews.all().values(), key=lambda review: review.time)[-_REVIEWS_COUNTED:]
        reasons = Counter(Reason(name) for review in latest for name in review.reasons if name in tuple(Reason))
        return reasons.most_common(1)[0] if reasons else None

    def has_solved(self, chapter: str, step: int) -> bool:
        return f"{chapter}-{step}" in self._steps

    def note_solved(self, chapter: str, step: int) -> None:
        self._steps.add(f"{chapter}-{step}", Step(True))
