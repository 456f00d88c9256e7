"""The opponents, one to a row."""

from enum import StrEnum
from typing import Self

from mudcrack.language import N_


class Opponent(StrEnum):
    """The engines in order of strength, then a person elsewhere. The value is what links and files hold."""

    called: str
    model: str  # a file of `model/`; the gentle opponents order their moves by Ginny's network
    character: str

    def __new__(cls, value: str, called: str = "", model: str = "", character: str = "") -> Self:
        row = str.__new__(cls, value)
        row._value_, row.called, row.model, row.character = value, called, model, character
        return row

    LEVEL1 = "level1", "Dusty", "ginny", N_("Overlooks nearly everything")
    LEVEL2 = "level2", "Sandy", "ginny", N_("Overlooks most good cells")
    LEVEL3 = "level3", "Pebble", "ginny", N_("May take your first cell")
    LEVEL4 = "level4", "Clay", "ginny", N_("Punishes loose play")
    LEVEL5 = "level5", "Flint", "ginny", N_("Seldom misses a good cell")
    GINNY = "ginny", "Ginny", "ginny", N_("Searches; learnt on the honeycomb")
    TERRA = "specialist", "Terra", "specialist", N_("Searches; learnt on cracked boards")
    FRIEND = "friend", "Friend"


ENGINES = tuple(opponent for opponent in Opponent if opponent.model)
LEVELS = ENGINES[: ENGINES.index(Opponent.GINNY)]
