"""What comes after the `#` of an address: a board, a puzzle, a day, a whole study, or one line of a game."""

from contextlib import suppress
from datetime import date
from enum import Enum, auto
from typing import NamedTuple
from urllib.parse import quote, unquote

from mudcrack.board.file import pack_board, unpack_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import packed, unpacked
from mudcrack.game.fields import aids_text, handicap_text, parse_aids, parse_handicap, parse_word
from mudcrack.game.identity.versions import ID, Version
from mudcrack.game.link_repair import BOARD_FIELDS, GAME_FIELDS, SETUP_FIELDS, fields_of_link, readings
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Kind, Record
from mudcrack.game.rules import NO_HANDICAP, Colour, Game, Setup
from mudcrack.game.sgf_syntax import MAX_SGF_BYTES, sgf_text
from mudcrack.language import _

MAX_LINK_LENGTH = 64 << 10
_ROOM_FOR_ADDRESS = 1000
MAX_NAME_LENGTH = 30
_PLIES_THAT_FOLLOW = 3  # of a rematch, by when its link has surely been opened
_TWO_PEOPLE = "both"


class Reader(Enum):
    """Whom a link to a game with a friend is for."""

    FRIEND = auto()
    SELF = auto()
    SPECTATOR = auto()


class Origin(NamedTuple):
    """The game or the study that a line is from."""

    id: str
    version: Version = Version()
    chapter: str = ""  # of a study


class BoardLink(NamedTuple):
    board: Board


class PuzzleLink(NamedTuple):
    name: str  # its number or date


class DayLink(NamedTuple):
    day: date


class StudyLink(NamedTuple):
    sgf: str


class LineLink(NamedTuple):
    record: Record
    in_study: bool
    origin: Origin | None


class FriendLink(NamedTuple):
    record: Record
    in_study: bool
    invitation: str
    sender: Colour | None  # the earliest links do not say


Link = BoardLink | PuzzleLink | DayLink | StudyLink | LineLink | FriendLink


def board_link(board: Board) -> str:
    return f"seed={board.seed}" if board.seed else f"board={pack_board(board)}"


def puzzle_link(name: str) -> str:
    return f"puzzle={name}"


def day_link(day: date) -> str:
    return f"day={day}"


def study_link(sgf: str) -> str:
    link = f"study={packed(sgf)}"
    if len(link) > MAX_LINK_LENGTH - _ROOM_FOR_ADDRESS:
        raise MudcrackError(_("this study is too long for a link: send it as a file"))
    return link


def game_link(
    record: Record,
    game: Game | None = None,
    *,
    study: bool = False,
    reader: Reader = Reader.FRIEND,
    origin: Origin | None = None,
) -> str:
    """Of the game as played, or of another of its positions. A position in Study gives nobody a seat."""
    game = game or record.game
    board, setup, person = game.board, game.setup, record.person
    with_friend = person and record.opponent is Opponent.FRIEND
    watched = with_friend and (study or reader is Reader.SPECTATOR)
    seat = None if watched else person.other if person and with_friend and reader is Reader.FRIEND else person
    fields = {
        "you": seat or _TWO_PEOPLE,
        "vs": record.opponent if person and record.opponent not in (Opponent.GINNY, Opponent.FRIEND) else "",
        "friend": record.invitation if with_friend and seat else "",
        "black": _listed(board.named(setup.black)),
        "white": _listed(board.named(setup.white)),
        "turn": "" if setup.is_usual else setup.to_move,
        "from": person if with_friend and seat else "",
        "of": record.invitation if watched else "",
        "names": _names_text(record) if with_friend else "",
        "follows": quote(record.follows, safe="") if seat and len(game.moves) < _PLIES_THAT_FOLLOW else "",
        "head": handicap_text(setup.handicap),
        "aids": aids_text(record.aids),
        "resigned": game.winner.other if game.winner and game.resigned else "",
        "view": "study" if study else "",
        "kind": record.kind if record.is_study != (study and not seat) and not watched else "",
        **(
            dict(zip(("uid", "version", "chapter"), map(str, origin), strict=True))
            if origin and not with_friend
            else {}
        ),
        "moves": _listed(list(game.moves)),
    }
    return "&".join([board_link(board), *(f"{name}={value}" for name, value in fields.items() if value)])


def read_link(text: str) -> Link | None:
    """None for an address that asks for nothing."""
    if len(text) > MAX_LINK_LENGTH:
        raise MudcrackError(_("this link is too large: the limit is {most} characters", most=MAX_LINK_LENGTH))
    *likelier, last = readings(text)
    for reading in likelier:
        with suppress(MudcrackError):
            return _link(fields_of_link(reading))
    return _link(fields_of_link(last))


def _link(raw: dict[str, str]) -> Link | None:
    if not raw:
        return None
    fields = {name: "".join(unquote(value).split()) for name, value in raw.items()}
    if "puzzle" in fields:
        return PuzzleLink(fields["puzzle"] or "?")
    if (seed := raw.get("seed", raw.get("on"))) is not None:
        board = board_from_seed(seed.replace("+", " "))
    elif not fields.keys().isdisjoint(BOARD_FIELDS):
        board = unpack_board(fields.get("board", fields.get("own", "")))
    elif "study" in fields:
        return _study(fields["study"])
    elif "day" in fields:
        return _day(fields["day"])
    else:
        raise MudcrackError(_("this link has a game but no board"))
    if fields.keys().isdisjoint(GAME_FIELDS):
        return BoardLink(board)
    record = _record(board, fields, raw)
    in_study = record.is_study or fields.get("view", "").lower() == "study"
    if invitation := fields.get("of", "").lower() or record.invitation:
        return FriendLink(
            record, in_study, invitation, parse_word(Colour, fields["from"]) if "from" in fields else None
        )
    name, version, chapter = (fields.get(name, "").lower() for name in ("uid", "version", "chapter"))
    return LineLink(record, in_study, Origin(name, Version.parse(version), chapter) if ID.fullmatch(name) else None)


def _record(board: Board, fields: dict[str, str], raw: dict[str, str]) -> Record:
    def listed(name: str) -> list[str]:
        escaped = fields.get(name, "") if board.seed else raw.get(name, "")
        items = [unquote(item).strip() for item in escaped.split(",")]
        if not any("," in name for name in board.names):  # so any comma was escaped on the way
            items = ",".join(items).split(",")
        return list(filter(None, items))

    if fields.keys().isdisjoint(SETUP_FIELDS):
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
    return record


def _study(word: str) -> StudyLink:
    if (content := unpacked(word, MAX_SGF_BYTES)) is None:
        raise MudcrackError(_("the study in this link is damaged or cut short"))
    return StudyLink(sgf_text(content))


def _day(text: str) -> DayLink:
    try:
        return DayLink(date.fromisoformat(text))
    except ValueError:
        raise MudcrackError(_("{text} is not a date, as 2027-01-31 is", text=quoted(text))) from None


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


def _listed(names: list[str]) -> str:
    return ",".join(quote(name, safe="") for name in names)
