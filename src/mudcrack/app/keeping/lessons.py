"""How far the person is in the course.

Facts only grow, so starting again opens a new round, and a step is done if it was solved in the latest.
"""

from dataclasses import dataclass
from typing import NamedTuple

from mudcrack.app.keeping.profile import Profile
from mudcrack.course.contents import CourseChapter, CourseStep

_LATEST, _THE_END = "latest", "end"


@dataclass(frozen=True)
class Round:
    number: int


@dataclass(frozen=True)
class EarlierStep:
    """Of the first course. Its id is its chapter and its number."""

    solved: bool


class Spot(NamedTuple):
    """A step, by its chapter's place in the course and its own in that chapter."""

    chapter: int
    step: int


class Lessons:
    def __init__(self, profile: Profile, course: list[CourseChapter]) -> None:
        self.course, self._profile = course, profile
        self._rounds, self._solved = profile.facts("round", Round), profile.facts("learnt", Round)
        self._earlier = profile.facts("step", EarlierStep)
        self.steps = {
            Spot(number, index): step
            for number, chapter in enumerate(course)
            for index, step in enumerate(chapter.steps)
        }

    def is_done(self, step: CourseStep) -> bool:
        if solved := self._solved.get(step.id):
            return solved.number >= self._round
        return not self._round and any(name in self._earlier for name in step.was)

    def note_done(self, spot: Spot) -> None:
        self._solved.add(self.steps[spot].id, Round(self._round))

    def steps_done(self) -> int:
        return sum(map(self.is_done, self.steps.values()))

    def first_left(self, chapter: int) -> Spot:
        """Of a chapter that is done, its first step."""
        left = (index for index, step in enumerate(self.course[chapter].steps) if not self.is_done(step))
        return Spot(chapter, next(left, 0))

    def start_again(self) -> None:
        self._rounds.add(_LATEST, Round(self._round + 1))
        self.move_bookmark(Spot(0, 0))

    def bookmark(self) -> Spot | None:
        """Where the person goes on. None once they have come to the end."""
        progress = self._profile.progress
        if progress.bookmark == _THE_END:
            return None
        if marked := [spot for spot, step in self.steps.items() if step.id == progress.bookmark]:
            return marked[0]
        earlier = "-".join(map(str, progress.lesson or ()))
        start = next((spot for spot, step in self.steps.items() if earlier in step.was), Spot(0, 0))
        return next((spot for spot, step in self.steps.items() if spot >= start and not self.is_done(step)), None)

    def move_bookmark(self, spot: Spot | None) -> None:
        self._profile.advance(bookmark=self.steps[spot].id if spot else _THE_END)

    def after(self, spot: Spot) -> Spot | None:
        return next((later for later in self.steps if later > spot), None)

    @property
    def _round(self) -> int:
        return latest.number if (latest := self._rounds.get(_LATEST)) else 0
