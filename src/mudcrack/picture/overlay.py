"""The board's notation: all that can be said about a position, each meaning in one way.

A mode fills in an overlay. The drawing, the legend and what a screen reader hears all follow from it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from mudcrack.engine.connections.connection import Connection, Ends
from mudcrack.game.marks import Mark
from mudcrack.game.rules import Colour
from mudcrack.language import N_, _, chance_text, percent


class Meaning(Enum):
    """What is said of a cell, in the legend's order. One cell may have several. The value is its usual words."""

    BEST = N_("best move")
    GOOD = N_("as good")
    MISTAKE = N_("mistake")
    THREAT = N_("your opponent's reply")
    SELECTED = N_("selected")
    OFFER = N_("may be taken over")
    STONES = N_("the stones in question")
    REGION = N_("the cells in question")


class Aim(NamedTuple):
    """Two ends to join or to keep apart, with the bit set of the empty cells in play."""

    ends: Ends
    cells: int
    keep_apart: bool = False


@dataclass
class Overlay:
    meanings: dict[Meaning, dict[int, str]] = field(default_factory=dict)  # each cell with its words; see `mark`
    pairs: list[tuple[int, int]] = field(default_factory=list)  # either cell answers the other
    answers: dict[int, int] = field(default_factory=dict)  # to a move at each of some cells
    side: int | None = None  # that the words call the marked one
    aim: Aim | None = None
    chances: dict[int, float] = field(default_factory=dict)  # the mover's, after a few cells: written on them
    chance_map: dict[int, float] = field(default_factory=dict)  # the same for every cell: as a dot
    dot_sizes: dict[int, float] = field(default_factory=dict)  # from 0 to 1, where the chances are too alike to serve
    viewpoint: Colour | None = None  # whose chances are written and spoken, if not the mover's
    line: Sequence[str] = ()  # moves from this position, played out as numbered stones
    previews: list[Sequence[str]] = field(default_factory=list)  # see `preview`
    numbers: dict[int, int] = field(default_factory=dict)  # of the moves that claimed cells; a line hides them
    names_empty_cells: bool = False
    named: set[int] = field(default_factory=set)  # cells that show their names in any case
    explains_badges: bool = False  # for a newcomer, whenever the legend has nothing else to say
    drawn: frozenset[Mark] = frozenset()  # by an author
    connections: list[Connection] = field(default_factory=list)
    handles: dict[int, str] = field(default_factory=dict)  # stones that send a command when they are tapped

    def mark(self, meaning: Meaning, *cells: int, says: str = "") -> None:
        """`says` takes the place of the meaning's usual words, in the legend and for a screen reader."""
        for cell in cells:
            self.meanings.setdefault(meaning, {})[cell] = says or _(meaning.value)

    def cells(self, meaning: Meaning) -> set[int]:
        return set(self.meanings.get(meaning, ()))

    def marked_sides(self) -> list[int]:
        return sorted({side for side in (self.side, self.aim.ends.side if self.aim else None) if side is not None})

    def signed_cells(self) -> set[int]:
        """Those with a sign in the middle. Shading and rings leave it free."""
        signs = (cells for meaning, cells in self.meanings.items() if meaning not in (Meaning.STONES, Meaning.REGION))
        return set(self.answers).union(self.chances, self.chance_map, *signs)

    @property
    def hides_badges(self) -> bool:
        """So that few kinds of mark are shown at once."""
        advice = self.meanings.keys() - {Meaning.SELECTED}
        return bool(advice or self.line or self.aim or self.connections or self.pairs or self.numbers)

    def chance_words(self, chance: float, mover: Colour) -> str:
        """Only a proof is exactly 0 or 1."""
        seen = chance if self.viewpoint in (None, mover) else 1 - chance
        return percent(seen) if seen in (0, 1) else chance_text(seen)

    def preview(self, line: Sequence[str]) -> str:
        """A value for a button's `data_previews`. The line is played out while that button is pointed at or held."""
        self.previews.append(line)
        return str(len(self.previews) - 1)
