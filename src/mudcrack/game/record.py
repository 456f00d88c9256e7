"""A game with its circumstances: who played it, and with what help. Links and files carry this."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.rules import HEAD_STARTS, Colour, Game, HeadStart

Word = TypeVar("Word", bound=StrEnum)


class Aid(StrEnum):
    UNDO = "undo"
    HINT = "hint"


@dataclass(frozen=True)
class Record:
    game: Game
    person: Colour | None = None  # the colour played against Ginny; None between two people
    aids: frozenset[Aid] = frozenset()


def parse_word(words: type[Word], text: str) -> Word:
    try:
        return words(text.strip().lower())
    except ValueError:
        raise MudcrackError(f"expected {' or '.join(words)}, not {quoted(text)}") from None


def parse_aids(text: str) -> frozenset[Aid]:
    return frozenset(parse_word(Aid, word) for word in text.split(",") if word)


def aids_text(aids: frozenset[Aid]) -> str:
    return ",".join(sorted(aids))


def parse_head_start(text: str) -> HeadStart:
    colour, _, cells = text.partition(":")
    if cells not in map(str, HEAD_STARTS):
        raise MudcrackError(
            f"a head start is a colour and 1 to {HEAD_STARTS[-1]} cells, as in black:2, not {quoted(text)}"
        )
    return HeadStart(parse_word(Colour, colour), int(cells))


def head_start_text(head_start: HeadStart) -> str:
    return f"{head_start.colour}:{head_start.cells}" if head_start.cells else ""
