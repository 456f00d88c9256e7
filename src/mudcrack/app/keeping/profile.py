"""What belongs to the person and not to any game: their preferences, and their progress."""

from collections.abc import Container, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

from mudcrack.app.keeping.storage import PREFERENCES, PROGRESS, Storage
from mudcrack.engine.budget import STRENGTHS, USUAL_STRENGTH
from mudcrack.game.opponents import ENGINES, Opponent

_ALLOWED: dict[str, Container[object]] = {"strength": STRENGTHS, "engine": ENGINES}


@dataclass(frozen=True)
class Preferences:
    strength: int = USUAL_STRENGTH
    engine: str = str(Opponent.GINNY)  # the one last played, for when a game between people is left
    show_names: bool = False
    confirm_taps: bool = False
    sounds: bool = True
    evaluation: bool = True
    move_numbers: bool = True


@dataclass(frozen=True)
class Progress:
    wins: dict[str, int] = field(default_factory=dict)  # by opponent
    losses: dict[str, int] = field(default_factory=dict)
    losses_in_a_row: dict[str, int] = field(default_factory=dict)
    knows_the_game: bool = False  # has had the lesson, won a game, or declined the offer
    puzzle_offered: int = 0  # a day, as an ordinal
    puzzle_skill: int = 0  # two steps to a grade
    solved: list[int] = field(default_factory=list)
    streak: int = 0
    streak_day: int = 0


Section = TypeVar("Section", Preferences, Progress)


class Profile:
    """Read from storage each time, so that a change in another tab is never written over."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    @property
    def preferences(self) -> Preferences:
        return self._storage.parsed(PREFERENCES, lambda fields: updated(Preferences(), fields))

    @property
    def progress(self) -> Progress:
        return self._storage.parsed(PROGRESS, lambda fields: updated(Progress(), fields))

    def prefer(self, **changes: object) -> None:
        self._storage.write(PREFERENCES, asdict(updated(self.preferences, changes)))

    def advance(self, **changes: object) -> None:
        self._storage.write(PROGRESS, asdict(updated(self.progress, changes)))

    def count_result(self, opponent: Opponent, won: bool) -> None:
        def counted(counts: dict[str, int]) -> dict[str, int]:
            return counts | {opponent: counts.get(opponent, 0) + 1}

        progress = self.progress
        if won:
            self.advance(wins=counted(progress.wins), losses_in_a_row={}, knows_the_game=True)
        else:
            self.advance(losses=counted(progress.losses), losses_in_a_row=counted(progress.losses_in_a_row))


def updated(section: Section, changes: Mapping[str, Any]) -> Section:
    """With those of the changes that fit."""
    present = vars(section)
    fitting = {name: value for name, value in changes.items() if name in present and _fits(name, value, present[name])}
    return replace(section, **fitting)


def _fits(name: str, value: object, example: object) -> bool:
    if type(value) is not type(example) or value not in _ALLOWED.get(name, [value]):
        return False
    counts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return all(type(count) is int for count in counts)
