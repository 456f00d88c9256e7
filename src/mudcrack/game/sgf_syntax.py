"""From an SGF file's bytes to its games' trees of properties, within the limits on its size."""

import re
from collections.abc import Iterator
from typing import Any

import webencodings
from sgfmill import sgf_grammar

from mudcrack.errors import MudcrackError
from mudcrack.files import as_text, refuse_oversize
from mudcrack.language import _

APPLICATION = "Mudcrack Y"

# A file grows when it is written out again, so one of ours may be larger than one from elsewhere.
MAX_FOREIGN_BYTES, MAX_SGF_BYTES = 1 << 20, 4 << 20
MAX_FOREIGN_ITEMS, MAX_ITEMS = 40_000, 80_000
_OUR_START = f"(;AP[{APPLICATION}:"

_GAME_START = re.compile(r"\(\s*;[\s;]*[A-Za-z]+\s*\[")  # text around a game may itself hold "(;", as in a wink
_TOKEN = re.compile(r"[();]|\[(?:[^\\\]]++|\\.)*+\]?", re.DOTALL)

Properties = dict[str, list[bytes]]
Tree = Any  # sgfmill's: a `sequence` of properties, and `children`


class TooLargeError(MudcrackError):
    pass


class Allowance:
    """Bounds the work that one file can cause. An item is about as much work as half a move."""

    def __init__(self, text: str) -> None:
        self._limit = self._left = MAX_ITEMS if text.startswith(_OUR_START) else MAX_FOREIGN_ITEMS

    def spend(self, items: int) -> None:
        self._left -= items
        if self._left < 0:
            raise TooLargeError(_("this file is too large: the limit is about {most} moves", most=self._limit // 2))


def sgf_text(content: bytes) -> str:
    refuse_oversize(len(content), MAX_SGF_BYTES if content.startswith(_OUR_START.encode()) else MAX_FOREIGN_BYTES)
    declared = re.search(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]+)\s*\]", content)
    encoding = declared and webencodings.lookup(declared[1].decode())
    # A declaration that could be read as ASCII is not in UTF-16, and "replacement" stands for a refusal.
    if encoding and not encoding.name.startswith(("utf-16", "replacement")):
        return as_text(content, encoding.name)
    try:
        return as_text(content, errors="strict")
    except UnicodeDecodeError:
        raise MudcrackError(
            _("this is not an SGF file in UTF-8. One in Latin-1 must name its encoding, with CA[ISO-8859-1]")
        ) from None


def game_trees(text: str, allowance: Allowance) -> Iterator[Tree]:
    """At least one. Each is parsed only when it is wanted."""
    if not (start := _GAME_START.search(text)):
        raise MudcrackError(_("this is not an SGF game: it has no record that starts with “(;”"))
    while start:
        end = _end_of_game(text, start.start(), allowance)
        try:
            tree = sgf_grammar.parse_sgf_game(text[start.start() : end].encode(errors="replace"))
        except ValueError:
            raise MudcrackError(_("this SGF file is damaged or cut short")) from None
        if any("" in properties for properties in sgf_grammar.main_sequence_iter(tree)):
            raise MudcrackError(_("this SGF file has property names in lower case, where B[e7] has a capital"))
        yield tree
        start = _GAME_START.search(text, end)


def words(values: list[bytes]) -> list[str]:
    return [sgf_grammar.simpletext_value(value).decode().strip() for value in values]


def escaped(*texts: str) -> list[bytes]:
    return [sgf_grammar.escape_text(text.encode(errors="replace")) for text in texts]


def _end_of_game(text: str, start: int, allowance: Allowance) -> int:
    """Counts its nodes and values on the way, so that too many are refused before any is built."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[0] == "(":
            depth += 1
        elif token[0] != ")":
            allowance.spend(1)
        elif not (depth := depth - 1):
            return token.end()
    return len(text)
