"""What the person has done, as facts that only grow.

Two records of one fact are joined, not chosen between. So tabs and backups can meet in any order and any number of
times, and always come to the same. Each fact has a key of its own, and two tabs seldom write the same one.
"""

import json
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from mudcrack.app.keeping.storage import FACT, Fields, Storage
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.typed import ShapeError, as_json, parse

Fact = TypeVar("Fact")


def joined(one: Any, other: Any) -> Any:
    """Objects field by field. Of two numbers or texts the greater, true before false, and of two lists the longer."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one | other | {name: joined(one[name], other[name]) for name in one.keys() & other.keys()}
    return one if one == other else max(one, other, key=_rank)


def _rank(value: object) -> tuple[Any, ...]:
    match value:
        case int() | float():
            return 1, value
        case str():
            return 2, value
        case list():
            return 3, len(value), json.dumps(value, sort_keys=True)
    return (0,) if value is None else (4,)


def add_fact(storage: Storage, name: str, fields: Fields) -> None:
    """The name is the kind and the id, with a colon between."""
    storage.write(FACT + name, joined(storage.read(FACT + name), fields))


class Facts(Generic[Fact]):
    """Those of one kind, by id. A kind always has the same shape: a frozen dataclass, in which more is later."""

    def __init__(self, storage: Storage, kind: str, shape: type[Fact]) -> None:
        self._storage, self._kind, self._shape = storage, kind, shape
        self._prefix = f"{FACT}{kind}:"

    def __contains__(self, fact_id: str) -> bool:
        return self._prefix + fact_id in self._storage.values

    def get(self, fact_id: str) -> Fact | None:
        """None also if it is damaged."""
        return self._storage.parsed(self._prefix + fact_id, self._parse)

    def all(self) -> Mapping[str, Fact]:
        """The same object until one of them changes, so `is` tells whether what was derived from it still holds."""
        return self._storage.derived((self._prefix,), self._read_all)

    def add(self, fact_id: str, fact: Fact) -> None:
        add_fact(self._storage, f"{self._kind}:{fact_id}", as_json(fact))

    def read(self) -> Thinking[None]:
        """In slices, after which `all` has nothing left to parse."""
        for fact_id in self._ids():
            self.get(fact_id)
            yield Pause.TIME
        self.all()
        yield Pause.TIME

    def _ids(self) -> list[str]:
        return sorted(key.removeprefix(self._prefix) for key in self._storage.keys_under(self._prefix))

    def _read_all(self) -> dict[str, Fact]:
        return {fact_id: fact for fact_id in self._ids() if (fact := self.get(fact_id)) is not None}

    def _parse(self, fields: Fields) -> Fact | None:
        try:
            return parse(self._shape, fields) if fields else None
        except ShapeError:
            return None
