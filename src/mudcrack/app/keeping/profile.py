"""What belongs to the person and not to any game: their preferences, and their progress."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from mudcrack.app.keeping.facts import Fact, Facts, joined
from mudcrack.app.keeping.person import Preferences, Progress
from mudcrack.app.keeping.storage import PREFERENCES, PROGRESS, Fields, Storage
from mudcrack.engine.budget import STRENGTHS
from mudcrack.game.opponents import ENGINES
from mudcrack.typed import ShapeError, as_json, fields_of, parse

_ALLOWED: dict[str, Container[object]] = {"strength": STRENGTHS, "engine": ENGINES}
_PLACES, _OF_THIS_DEVICE = ("lesson", "bookmark"), ("course_game", "game_left")

Shape = TypeVar("Shape", Preferences, Progress)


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

    def facts(self, kind: str, shape: type[Fact]) -> Facts[Fact]:
        return Facts(self._storage, kind, shape)

    def prefer(self, **changes: object) -> None:
        self._change(PREFERENCES, self.preferences, changes)

    def advance(self, **changes: object) -> None:
        self._change(PROGRESS, self.progress, changes)

    def join_progress(self, fields: Fields) -> None:
        """Takes in another device's. Where this one has got to stays, and so does what belongs to its games."""
        own, other = self.progress, updated(Progress(), fields)
        here = {
            name: value for name, value in vars(own).items() if name in _OF_THIS_DEVICE or (name in _PLACES and value)
        }
        if (both := replace(updated(own, joined(as_json(own), as_json(other))), **here)) != own:
            self._storage.write(PROGRESS, as_json(both))

    def _change(self, key: str, section: Shape, changes: Mapping[str, object]) -> None:
        after = as_json(updated(section, as_json(changes)))
        if fitting := {name: after[name] for name in changes if name in after}:
            self._storage.amend(key, fitting)


def updated(section: Shape, changes: Mapping[str, Any]) -> Shape:
    """With those of the changes that fit, so that one damaged field costs no other."""
    shape: type = type(section)
    known, fitting = fields_of(shape), dict[str, Any]()
    for name, value in changes.items():
        with suppress(ShapeError):
            if name in known and (parsed := parse(known[name][0], value)) in _ALLOWED.get(name, [parsed]):
                fitting[name] = parsed
    return replace(section, **fitting)
