"""The values that a link's fields and an SGF root's properties share, to and from text."""

from enum import StrEnum
from typing import TypeVar

from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.record import Aid
from mudcrack.game.rules import HANDICAPS, Colour, Handicap
from mudcrack.language import _

Word = TypeVar("Word", bound=StrEnum)


def parse_word(words: type[Word], text: str) -> Word:
    try:
        return words(text.strip().lower())
    except ValueError:
        raise MudcrackError(_("{word} is not one of: {words}", word=quoted(text), words=", ".join(words))) from None


def parse_aids(text: str) -> frozenset[Aid]:
    return frozenset(parse_word(Aid, word) for word in text.split(",") if word)


def aids_text(aids: frozenset[Aid]) -> str:
    return ",".join(sorted(aids))


def parse_handicap(text: str) -> Handicap:
    colour, _colon, cells = text.partition(":")
    if cells not in map(str, HANDICAPS):
        raise MudcrackError(
            _(
                "a head start is a colour and 1 to {most} cells, as in black:2, not {text}",
                most=HANDICAPS[-1],
                text=quoted(text),
            )
        )
    return Handicap(parse_word(Colour, colour), int(cells))


def handicap_text(handicap: Handicap) -> str:
    return f"{handicap.colour}:{handicap.cells}" if handicap.cells else ""
