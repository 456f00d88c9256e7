"""Facts are handed out as the same object until one of them changes, so what follows from them can be kept as long."""

from collections.abc import Callable
from operator import is_
from typing import Any, TypeVar, TypeVarTuple

Sources = TypeVarTuple("Sources")
Derived = TypeVar("Derived")


def reused(derive: Callable[[*Sources], Derived]) -> Callable[[*Sources], Derived]:
    """As `lru_cache(1)`, for arguments that cannot be hashed: they are compared by identity."""
    last: list[tuple[tuple[Any, ...], Derived]] = []

    def derived(*sources: *Sources) -> Derived:
        if not (last and all(map(is_, last[0][0], sources))):
            last[:] = [(sources, derive(*sources))]
        return last[0][1]

    return derived
