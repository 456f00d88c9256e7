"""One line of a record, a whole study, a board or a puzzle as the part of a link after `#`."""

import re
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import quote, unquote

from mudcrack.board.file import pack_board, unpack_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import packed, unpacked
from mudcrack.game.fields import aids_text, handicap_text, parse_aids, parse_handicap, parse_word
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Aid, Kind, Record
from mudcrack.game.rules import NO_HANDICAP, Colour, Game, Setup
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_syntax import MAX_SGF_BYTES, sgf_text
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.study import Study
from mudcrack.language import _

MAX_LINK_LENGTH = 64 << 10
_ROOM_FOR_ADDRESS = 1000
MAX_NAME_LENGTH = 30
_PLIES_THAT_FOLLOW = 3  # of a rematch, by when its link has surely been opened
_TWO_PEOPLE = "both"
_BOARD_FIELDS = ("seed", "board", "on", "own")
_SETUP_FIELDS = ("black", "white", "turn")
_GAME_FIELDS = ("moves", "you", "head", "vs", "friend", "view", "kind", *_SETUP_FIELDS)
_FRIEND_FIELDS = ("from", "of", "names", "follows")
_FIELDS = (*_BOARD_FIELDS, *_GAME_FIELDS, *_FRIEND_FIELDS, "aids", "resigned", "puzzle", "study")
_LITERAL_BOARD = re.compile(rf"(?i)(^|[?#&;])({'|'.join(_BOARD_FIELDS)}|puzzle|study)=")
_LINE_WRAP = re.compile(
    r"(?i)(?<!\s)(?<!%20)(?:[^\S\r\n]|%20)*+(?:[\r\n]|%0[ad])(?:\s|>|%20|%3e|%0[ad])*+"
)  # tried only where a run of spaces begins, or it would take the square of the run's length
_OWN_BOARD = re.compile("(?i)(board|own)=")
_CELL_LIST = re.compile("(?i)&(moves|black|white)=")
_PUNCTUATION = (
    r"[\s.,;:!?)\]}>\"'*»\u201d\u2019…\u3002]|%2[0129cae]|%3[abef]|%[57]d|%c2%bb|%e2%80%(?:9[9d]|a6)|%e3%80%82"
)
_LAST_PUNCTUATION = re.compile(rf"(?i)(?:{_PUNCTUATION}){{1,8}}$")


class Reader(Enum):
    """Whom a link to a game with a friend is for."""

    FRIEND = auto()
    SELF = auto()
    SPECTATOR = auto()


class Link(NamedTuple):
    """What a link asks for: a puzzle, a whole study, or a board, perhaps with a game on it."""

    board: Board | None = None
    record: Record | None = None
    study: bool = False
    puzzle: str = ""  # its number or date
    collection: Study | None = None  # the board and the record are then its first chapter's
    sender: Colour | None = None  # in a game with a friend; the earliest links do not say
    watches: str = ""  # the invitation of a game with a friend in which the link gives no seat


def board_link(board: Board) -> str:
    return f"seed={board.seed}" if board.seed else f"board={pack_board(board)}"


def puzzle_link(name: str, to_move: Colour) -> str:
    """`you` makes release 1.0 refuse the link, where it would pass over `puzzle` alone."""
    return f"puzzle={name}&you={to_move}"


def study_link(study: Study) -> str:
    """Every chapter, with its variations, comments and marks."""
    link = f"study={packed(write_study(study))}"
    if len(link) > MAX_LINK_LENGTH - _ROOM_FOR_ADDRESS:
        raise MudcrackError(_("this study is too long for a link: send it as a file"))
    return link


def game_link(record: Record, game: Game | None = None, *, study: bool = False, reader: Reader = Reader.FRIEND) -> str:
    """Of the game as played, or of another of its positions. A position in Study gives nobody a seat."""
    game = game or record.game
    board, setup, person = game.board, game.setup, record.person
    with_friend = person and record.opponent is Opponent.FRIEND
    watched = with_friend and (study or reader is Reader.SPECTATOR)
    seat = None if watched else person.other if person and with_friend and reader is Reader.FRIEND else person
    since_release_1 = {
        "vs": record.opponent if person and record.opponent not in (Opponent.GINNY, Opponent.FRIEND) else "",
        "friend": record.invitation if with_friend and seat else "",
        "black": _listed(board.named(setup.black)),
        "white": _listed(board.named(setup.white)),
        "turn": "" if setup.is_usual else setup.to_move,
    }
    fields = {
        "you": seat or _TWO_PEOPLE,
        **since_release_1,
        "from": person if with_friend and seat else "",
        "of": record.invitation if watched else "",
        "names": _names_text(record) if with_friend else "",
        "follows": quote(record.follows, safe="") if seat and len(game.moves) < _PLIES_THAT_FOLLOW else "",
        "head": handicap_text(setup.handicap),
        "aids": aids_text(record.aids),
        "resigned": game.winner.other if game.winner and game.resigned else "",
        "view": "study" if study else "",
        "kind": record.kind if record.is_study != (study and not seat) and not watched else "",
        "moves": _listed(list(game.moves)),
    }
    start = board_link(board)
    # Release 1.0 passes over fields that it does not know, but refuses a game whose board it cannot find.
    if any(since_release_1.values()) or Aid.STUDY in record.aids:
        start = ("on=" if board.seed else "own=") + start.partition("=")[2]
    return "&".join([start, *(f"{name}={value}" for name, value in fields.items() if value)])


def read_link(text: str) -> Link | None:
    """None for an address that asks for nothing. The link may have been through mail or chat."""
    if len(text) > MAX_LINK_LENGTH:
        raise MudcrackError(
            _("this link is too large: the limit is {most} characters", most=format(MAX_LINK_LENGTH, ","))
        )
    text = _LINE_WRAP.sub("", re.sub(r"\s+", lambda run: "\n" if "\n" in run[0] else run[0][0], text.strip()))
    bare = _LAST_PUNCTUATION.sub("", text)
    if _OWN_BOARD.search(text):  # the names of its cells may end in punctuation
        with suppress(MudcrackError):
            return _link(_fields(text))
    return _link(_fields(bare))


def _fields(text: str) -> dict[str, str]:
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


def _link(raw: dict[str, str]) -> Link | None:
    if not raw:
        return None
    fields = {name: "".join(unquote(value).split()) for name, value in raw.items()}
    if "puzzle" in fields:
        return Link(puzzle=fields["puzzle"] or "?")
    if "study" in fields and fields.keys().isdisjoint(_BOARD_FIELDS):
        return _study(fields["study"])
    if (seed := raw.get("seed", raw.get("on"))) is not None:
        board = board_from_seed(seed.replace("+", " "))
    elif (word := fields.get("board", fields.get("own"))) is not None:
        board = unpack_board(word)
    else:
        raise MudcrackError(_("this link has a game but no board"))
    if fields.keys().isdisjoint(_GAME_FIELDS):
        return Link(board)

    def listed(name: str) -> list[str]:
        escaped = fields.get(name, "") if board.seed else raw.get(name, "")
        items = [unquote(item).strip() for item in escaped.split(",")]
        if not any("," in name for name in board.names):  # so any comma was escaped on the way
            items = ",".join(items).split(",")
        return list(filter(None, items))

    if fields.keys().isdisjoint(_SETUP_FIELDS):
        game = Game(board, handicap=parse_handicap(fields["head"]) if "head" in fields else NO_HANDICAP)
    else:
        black, white = (frozenset(map(board.cell, listed(colour))) for colour in Colour)
        game = Setup(board, black, white, parse_word(Colour, fields.get("turn", Colour.BLACK))).start()
    game = game.play_all(listed("moves"))
    record = Record.of(game.resign(parse_word(Colour, fields["resigned"])) if "resigned" in fields else game)
    if (you := fields.get("you", _TWO_PEOPLE)).lower() != _TWO_PEOPLE:
        record.person = parse_word(Colour, you)
    record.invitation = fields.get("friend", "").lower()
    record.opponent = Opponent.FRIEND if record.invitation else parse_word(Opponent, fields.get("vs", Opponent.GINNY))
    record.aids = parse_aids(fields.get("aids", ""))
    in_study = fields.get("view", "").lower() == "study"
    record.is_study = fields["kind"].lower() == Kind.STUDY if "kind" in fields else in_study and not record.person
    record.names, record.follows = _names(fields.get("names", "")), fields.get("follows", "")
    sender = parse_word(Colour, fields["from"]) if "from" in fields else None
    return Link(board, record, in_study or record.is_study, sender=sender, watches=fields.get("of", "").lower())


def _names_text(record: Record) -> str:
    """In hexadecimal, which no mail or chat escapes or cuts."""
    names = [record.names.get(colour, "")[:MAX_NAME_LENGTH].encode(errors="replace").hex() for colour in Colour]
    return "-".join(names) if any(names) else ""


def _names(text: str) -> dict[Colour, str]:
    try:
        names = [bytes.fromhex(word).decode()[:MAX_NAME_LENGTH] for word in text.split("-")]
    except ValueError:
        raise MudcrackError(_("the names in this link are damaged")) from None
    return {colour: name for colour, name in zip(Colour, names, strict=False) if name}


def _study(word: str) -> Link:
    if (content := unpacked(word, MAX_SGF_BYTES)) is None:
        raise MudcrackError(_("the study in this link is damaged or cut short"))
    study = read_study(sgf_text(content))
    first = study.chapters[0]
    return Link(first.setup.board, first, study=True, collection=study)


def _listed(names: list[str]) -> str:
    return ",".join(quote(name, safe="") for name in names)
