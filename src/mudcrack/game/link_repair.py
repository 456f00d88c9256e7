"""The fields of a link that may have been through mail or chat."""

import re
from urllib.parse import unquote

from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import _

BOARD_FIELDS = ("seed", "board", "on", "own")
SETUP_FIELDS = ("black", "white", "turn")
GAME_FIELDS = ("moves", "you", "head", "vs", "friend", "view", "kind", *SETUP_FIELDS)
_WHOLE_FIELDS = ("puzzle", "day", "study")  # each is a link by itself
_FRIEND_FIELDS = ("from", "of", "names", "follows")
_FIELDS = (
    *BOARD_FIELDS,
    *GAME_FIELDS,
    *_WHOLE_FIELDS,
    *_FRIEND_FIELDS,
    "aids",
    "resigned",
    "uid",
    "version",
    "chapter",
)
_LITERAL_BOARD = re.compile(rf"(?i)(^|[?#&;])({'|'.join(BOARD_FIELDS + _WHOLE_FIELDS)})=")
_LINE_WRAP = re.compile(
    r"(?i)(?<!\s)(?<!%20)(?:[^\S\r\n]|%20)*+(?:[\r\n]|%0[ad])(?:\s|>|%20|%3e|%0[ad])*+"
)  # tried only where a run of spaces begins, or it would take the square of the run's length
_OWN_BOARD = re.compile("(?i)(board|own)=")
_CELL_LIST = re.compile("(?i)&(moves|black|white)=")
_PUNCTUATION = (
    r"[\s.,;:!?)\]}>\"'*»\u201d\u2019…\u3002]|%2[0129cae]|%3[abef]|%[57]d|%c2%bb|%e2%80%(?:9[9d]|a6)|%e3%80%82"
)
_LAST_PUNCTUATION = re.compile(rf"(?i)(?:{_PUNCTUATION}){{1,8}}$")


def readings(text: str) -> list[str]:
    """The link unwrapped and without the punctuation after it. Before that with it, if a cell's name may end so."""
    text = _LINE_WRAP.sub("", re.sub(r"\s+", lambda run: "\n" if "\n" in run[0] else run[0][0], text.strip()))
    bare = _LAST_PUNCTUATION.sub("", text)
    return [text, bare] if _OWN_BOARD.search(text) else [bare]


def fields_of_link(text: str) -> dict[str, str]:
    """The known fields, with their values still escaped."""
    for _layer in range(2):
        if not _LITERAL_BOARD.search(text):
            text = unquote(text)
    own_board = _OWN_BOARD.search(text)
    if not (own_board and _CELL_LIST.search(text, own_board.end())):  # or escapes belong to the names of its cells
        text = unquote(text)
    address, _hash, fragment = re.sub("(?i)&(amp;|#38;)+", "&", text).partition("#")
    if "=" in address and not re.search("[/?]", address.partition("=")[0]):  # there is no address, only fields
        address, fragment = "", f"{address}#{fragment}"
    in_fragment = _known_fields(fragment)
    query = address.partition("?")[2]
    fields = in_fragment or (_known_fields(query) if _LITERAL_BOARD.search(query) else {})
    if not fields and re.sub(r"(?i)(^|[?#&])(utm_\w+|\w+clid)=[^?#&]*|[?#&]", "", fragment):
        raise MudcrackError(_("{link} names no board, as “seed=4711” does", link=quoted(fragment)))
    return fields


def _known_fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for part in re.split("[?#&]", text.rpartition("#")[2] if _LITERAL_BOARD.search(text.rpartition("#")[2]) else text):
        name, equals, value = part.partition("=")
        name = "".join(name.lower().split())
        if not equals and name and fields and any(known.startswith(name) for known in _FIELDS):
            raise MudcrackError(_("this link is cut short at {part}", part=quoted(part)))
        if equals and name in _FIELDS and fields.setdefault(name, value) != value:
            raise MudcrackError(_("this link gives “{field}” twice", field=name))
    return fields
