"""From an SGF file's bytes to its games' trees of properties, within the limits on its size."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from sys import maxsize
from typing import Any

import webencodings
from sgfmill import sgf_grammar

from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import UndecodableError, as_text, damaged, refuse_oversize
from mudcrack.language import _

APPLICATION = "Mudcrack Y"

# A file grows when it is written out again, so one of ours may be larger than one from elsewhere.
MAX_FOREIGN_BYTES, MAX_SGF_BYTES = 1 << 20, 4 << 20
MAX_FOREIGN_ITEMS, MAX_ITEMS = 40_000, 80_000
_USUAL_GAME_BYTES = 2048
_OUR_START = f"(;AP[{APPLICATION}:"

# Text around a game may itself hold "(;", as in a wink, so a property must follow. The first nodes may be empty.
_GAME_START = re.compile(r"(?:\(\s*+;[\s;]*+){1,8}[A-Za-z]++\s*+\[")
_VALUE = r"\[(?:[^\\\]]++|\\.)*+\]"
_TOKEN = re.compile(rf"[();]|{_VALUE}?", re.DOTALL)
_SOUND_PART = re.compile(rf"(?:\s++|\(\s*+;|;|\)(?=\s*+[()])|[A-Za-z]{{1,64}}+(?:\s*+{_VALUE})++)*+\)?\s*", re.DOTALL)
_DECLARATION = re.compile(r"(?<![A-Z])CA\s*\[\s*([\w.:-]+)\s*\]", re.ASCII)
# Names that programs write, and that the Encoding Standard lacks.
_ALIASES = {"cp932": "windows-31j", "cp936": "gbk", "cp949": "euc-kr", "cp950": "big5", "latin-1": "latin1"}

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
    """Each game is read in the encoding that it declares, or else in UTF-8. A byte-order mark overrules them all."""
    refuse_oversize(len(content), MAX_SGF_BYTES if content.startswith(_OUR_START.encode()) else MAX_FOREIGN_BYTES)
    if content.startswith((BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE)):
        return as_text(content)
    letters = content.decode("latin-1")  # one for each byte, to search in
    declarations, allowance = deque(_DECLARATION.finditer(letters)), Allowance(letters)
    parts, end, line = [], 0, 1
    while found := _GAME_START.search(letters, end):
        start = found.start()
        breaks = content.count(b"\n", end, start)  # all that is kept of the text between games
        while declarations and declarations[0].start() < start:
            declarations.popleft()
        label, limit = (declarations[0][1], declarations[0].start()) if declarations else ("", len(letters))
        if undeclared_end := _end_of_game(letters, start, limit=limit):
            label, end = "", undeclared_end
        else:
            end = _end_in_bytes(content, start, _encoding(label) or "UTF-8")
        parts += ["\n" * breaks, _game_text(content[start:end], label, line + breaks)]
        _end_of_game(parts[-1], 0, allowance)  # a file with too much in it is refused early
        line += breaks + content.count(b"\n", start, end)
    return "".join(parts)


def game_texts(text: str, allowance: Allowance) -> Iterator[str]:
    """At least one, unparsed."""
    return (text[start:end] for start, end in _games_in(text, allowance))


def game_trees(text: str, allowance: Allowance) -> Iterator[Tree]:
    """At least one. Each is parsed only when it is wanted."""
    for start, end in _games_in(text, allowance):
        try:
            tree = sgf_grammar.parse_sgf_game(text[start:end].encode(errors="replace"))
        except ValueError:
            sound = _SOUND_PART.match(text, start, end)
            raise damaged("SGF", text, sound.end() if sound else start) from None
        if any("" in properties for properties in sgf_grammar.main_sequence_iter(tree)):
            raise MudcrackError(_("this SGF file has property names in lower case, where B[e7] has a capital"))
        yield tree


def words(values: list[bytes]) -> list[str]:
    return [sgf_grammar.simpletext_value(value).decode().strip() for value in values]


def escaped(*texts: str) -> list[bytes]:
    return [sgf_grammar.escape_text(text.encode(errors="replace")) for text in texts]


def _end_in_bytes(content: bytes, start: int, encoding: str) -> int:
    """Of the game from here. In Shift_JIS, GBK and Big5, a bracket or a backslash may be half of a character."""
    size = _USUAL_GAME_BYTES
    with suppress(UnicodeError):  # the game's own decoding will name the place
        while True:
            text = webencodings.IncrementalDecoder(encoding, "surrogateescape").decode(content[start : start + size])
            if end := _end_of_game(text, 0):
                return start + len(webencodings.encode(text[:end], encoding, "surrogateescape"))
            if start + size >= len(content):
                break
            size *= 8
    return len(content)


def _encoding(label: str) -> str:
    """Empty unless it can be read here. A declaration that could itself be read as ASCII is not in UTF-16."""
    name = _ALIASES.get(label.lower(), label)
    try:
        found = webencodings.lookup(name)
    except LookupError:  # this Python lacks the codec
        return ""
    return name if found and not found.name.startswith(("utf-16", "replacement")) else ""


def _game_text(content: bytes, label: str, line: int) -> str:
    if encoding := _encoding(label):
        return as_text(content, encoding, first_line=line)
    try:
        return as_text(content)
    except UndecodableError:
        raise MudcrackError(
            _("this file's encoding, {encoding}, cannot be read here: save it as UTF-8", encoding=quoted(label))
            if label
            else _("this is not an SGF file in UTF-8. One in Latin-1 must name its encoding, with CA[ISO-8859-1]")
        ) from None


def _games_in(text: str, allowance: Allowance) -> Iterator[tuple[int, int]]:
    if not (found := _GAME_START.search(text)):
        raise MudcrackError(_("this is not an SGF game: it has no record that starts with “(;”"))
    while found:
        end = _end_of_game(text, found.start(), allowance) or len(text)
        yield found.start(), end
        found = _GAME_START.search(text, end)


def _end_of_game(text: str, start: int, allowance: Allowance | None = None, limit: int = maxsize) -> int | None:
    """None if it has no end. Counts its nodes and values, so that too many are refused before any is built."""
    depth = 0
    for token in _TOKEN.finditer(text, start, limit):
        if token[0] == "(":
            depth += 1
        elif token[0] != ")":
            if allowance:
                allowance.spend(1)
        elif not (depth := depth - 1):
            return token.end()
    return None
