"""What belongs to the person and not to any game: their preferences, and their progress."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from mudcrack.app.keeping.facts import Fact, Facts, add_fact, joined
from mudcrack.app.keeping.person import Preferences, Progress
from mudcrack.app.keeping.storage import MORE_PREFERENCES, MORE_PROGRESS, PREFERENCES, PROGRESS, Fields, Storage
from mudcrack.engine.budget import STRENGTHS
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.typed import ShapeError, as_json, fields_of, parse

_ALLOWED: dict[str, Container[object]] = {"strength": STRENGTHS, "engine": ENGINES}
# All that a tab of format 2 knows, and so leaves standing. Never add to these.
_FORMAT_2_PREFERENCES = {"strength", "engine", "show_names", "confirm_taps", "sounds", "evaluation", "move_numbers"}
_FORMAT_2_PROGRESS = {"wins", "losses", "losses_in_a_row", "knows_the_game"}
_FORMAT_2_PROGRESS |= {"puzzle_offered", "puzzle_skill", "solved", "streak", "streak_day"}


Shape = TypeVar("Shape", Preferences, Progress)


@dataclass(frozen=True)
class _Section(Generic[Shape]):
    """It lies under two keys: one that it shares with tabs of format 2, and one for the fields that they would drop."""

    storage: Storage
    shape: type[Shape]
    shared_key: str
    later_key: str
    shared: Container[str]

    def fields(self) -> Fields:
        return self.storage.read(self.shared_key) | self.storage.read(self.later_key)

    def value(self) -> Shape:
        return self.storage.derived((self.shared_key, self.later_key), lambda: updated(self.shape(), self.fields()))

    def change(self, changes: Mapping[str, object]) -> None:
        after = as_json(updated(self.value(), as_json(changes)))
        self.amend({name: after[name] for name in changes if name in after})

    def amend(self, changes: Fields) -> None:
        for key, is_shared in ((self.shared_key, True), (self.later_key, False)):
            if part := {name: value for name, value in changes.items() if (name in self.shared) is is_shared}:
                self.storage.amend(key, part)


class Profile:
    """Read from storage each time, so that a change in another tab is never written over."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._preferences = _Section(storage, Preferences, PREFERENCES, MORE_PREFERENCES, _FORMAT_2_PREFERENCES)
        self._progress = _Section(storage, Progress, PROGRESS, MORE_PROGRESS, _FORMAT_2_PROGRESS)

    @property
    def preferences(self) -> Preferences:
        return self._preferences.value()

    @property
    def progress(self) -> Progress:
        return self._progress.value()

    def facts(self, kind: str, shape: type[Fact]) -> Facts[Fact]:
        return Facts(self._storage, kind, shape)

    def prefer(self, **changes: object) -> None:
        self._preferences.change(changes)

    def advance(self, **changes: object) -> None:
        self._progress.change(changes)

    def count_result(self, opponent: Opponent, won: bool, aided: bool) -> None:
        def counted(counts: dict[str, int]) -> dict[str, int]:
            return counts | {opponent: counts.get(opponent, 0) + 1}

        progress = self.progress
        if won:
            self.advance(wins=counted(progress.wins), losses_in_a_row={}, knows_the_game=True)
            self.advance(aided_wins=counted(progress.aided_wins) if aided else progress.aided_wins)
        else:
            self.advance(losses=counted(progress.losses), losses_in_a_row=counted(progress.losses_in_a_row))

    def saved_progress(self) -> Fields:
        """With the fields that this release does not know."""
        return self._progress.fields() | dict(as_json(self.progress))

    def join_progress(self, fields: Fields) -> None:
        """Take in another device's. Doing so twice counts nothing twice."""
        own, other = self.progress, updated(Progress(), fields)
        for progress in (own, other):
            self.note_streak(progress)
        streak_day, streak = max((own.streak_day, own.streak), (other.streak_day, other.streak))
        self._progress.amend(
            joined(self.saved_progress(), fields | as_json(other))
            | {"solved": sorted({*own.solved, *other.solved}), "streak": streak, "streak_day": streak_day}
            | {"losses_in_a_row": own.losses_in_a_row, "lesson": as_json(own.lesson or other.lesson)}
        )

    def note_streak(self, progress: Progress) -> None:
        """Format 2 has one counter, which the next streak replaces. As a fact, its days stay."""
        if progress.streak > 0:
            add_fact(self._storage, f"streak:{progress.streak_day}", {"days": progress.streak})


def updated(section: Shape, changes: Mapping[str, Any]) -> Shape:
    """With those of the changes that fit, so that one damaged field costs no other."""
    shape: type = type(section)
    known, fitting = fields_of(shape), dict[str, Any]()
    for name, value in changes.items():
        with suppress(ShapeError):
            if name in known and (parsed := parse(known[name][0], value)) in _ALLOWED.get(name, [parsed]):
                fitting[name] = parsed
    return replace(section, **fitting)
