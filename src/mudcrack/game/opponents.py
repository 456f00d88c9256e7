"""The opponents, one to a row."""

from enum import StrEnum
from typing import Any, Self

from mudcrack.language import N_


class Opponent(StrEnum):
    """The engines in order of strength, then a person elsewhere. The value is what links and files hold."""

    called: str
    model: str  # a file of `model/`; the gentle opponents order their moves by Ginny's network
    character: str
    rating: int  # from the `ratings` benchmark. The first is fixed, and anchors the scale
    slope: float  # how surely a margin wins in its games, from the `slopes` benchmark
    noticing: float  # a gentle opponent's chance of noticing each cell, going down the network's order
    knows_pie_rule: bool

    def __new__(cls, value: str, *facts: Any) -> Self:
        row = str.__new__(cls, value)
        row._value_ = value
        row.called, row.model, row.character, row.rating, row.slope, row.noticing, row.knows_pie_rule = facts
        return row

    LEVEL1 = "level1", "Dusty", "ginny", N_("Overlooks nearly everything"), 800, 0.09, 0.036, False
    LEVEL2 = "level2", "Sandy", "ginny", N_("Overlooks most good cells"), 1010, 0.09, 0.082, False
    LEVEL3 = "level3", "Pebble", "ginny", N_("May take your first cell"), 1230, 0.2, 0.18, True
    LEVEL4 = "level4", "Clay", "ginny", N_("Punishes loose play"), 1440, 0.23, 0.37, True
    LEVEL5 = "level5", "Flint", "ginny", N_("Seldom misses a good cell"), 1670, 0.62, 0.95, True
    GINNY = "ginny", "Ginny", "ginny", N_("Thinks ahead; learnt on the honeycomb"), 2035, 2.18, 0.0, True
    TERRA = "specialist", "Terra", "specialist", N_("Thinks ahead; learnt on cracked boards"), 2110, 1.89, 0.0, True
    FRIEND = "friend", "Friend", "", "", 0, 0.0, 0.0, True


ENGINES = tuple(opponent for opponent in Opponent if opponent.model)
LEVELS = tuple(opponent for opponent in ENGINES if opponent.noticing)
