"""What the person has chosen, and what they have been offered."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from mudcrack.board.seeds import DEFAULT_SIZE, SIZES
from mudcrack.engine.budget import STRENGTHS, USUAL_STRENGTH
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.rules import HEAD_STARTS, Colour

_ALLOWED: dict[str, Container[object]] = {
    "colour": tuple(Colour),
    "strength": STRENGTHS,
    "size": SIZES,
    "head_start": HEAD_STARTS,
    "losses": range(3),
}


@dataclass(frozen=True)
class Settings:
    colour: str = "black"
    two_people: bool = False
    strength: int = USUAL_STRENGTH
    size: int = DEFAULT_SIZE
    regular: bool = False
    head_start: int = 0
    show_names: bool = False
    confirm_taps: bool = False
    losses: int = 0  # in a row, counted up to the two that bring the offer of a head start
    head_start_offered: bool = False
    lesson_offered: bool = False

    def changed(self, changes: Mapping[str, Any]) -> Self:
        for name, value in changes.items():
            fits = name in vars(self) and type(value) is type(getattr(self, name))
            if not fits or (name in _ALLOWED and value not in _ALLOWED[name]):
                raise MudcrackError(f"{quoted(value)} is not a value for the setting {quoted(name)}")
        return replace(self, **changes)
