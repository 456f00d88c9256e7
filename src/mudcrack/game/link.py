"""A record as the part of a link after `#`. Stored games use the same text."""

from urllib.parse import quote, unquote

from mudcrack.board.file import pack_board, unpack_board
from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed
from mudcrack.errors import MudcrackError
from mudcrack.files import refuse_oversize
from mudcrack.game.record import Record, aids_text, head_start_text, parse_aids, parse_head_start, parse_word
from mudcrack.game.rules import NO_HEAD_START, Colour, Game

MAX_LINK_LENGTH = 64 << 10
_TWO_PEOPLE = "both"
_GAME_FIELDS = frozenset({"moves", "you", "head"})


def board_link(board: Board) -> str:
    return f"seed={board.seed}" if board.seed else f"board={pack_board(board)}"


def game_link(record: Record) -> str:
    game = record.game
    fields = {
        "you": record.person or _TWO_PEOPLE,
        "head": head_start_text(game.head_start),
        "aids": aids_text(record.aids),
        "resigned": game.winner.other if game.winner and game.resigned else "",
        "moves": ",".join(quote(move, safe="") for move in game.moves),
    }
    return "&".join([board_link(game.board), *(f"{name}={value}" for name, value in fields.items() if value)])


def read_link(link: str) -> Record | Board | None:
    """The game or the bare board that a link carries, if any. Fields of later versions are passed over."""
    refuse_oversize(len(link), MAX_LINK_LENGTH, "link")
    raw = dict(field.partition("=")[::2] for field in link.rpartition("#")[2].split("&"))
    fields = {name: unquote(value) for name, value in raw.items()}
    if "seed" in fields:
        board = board_from_seed(fields["seed"].replace("+", " "))
    elif "board" in fields:
        board = unpack_board(fields["board"])
    elif _GAME_FIELDS.isdisjoint(fields):
        return None
    else:
        raise MudcrackError("this link has a game but no board")
    if _GAME_FIELDS.isdisjoint(fields):
        return board

    # Some mail and chat programs escape the commas. Only a board of one's own has any in its names.
    listed = fields.get("moves", "").split(",") if board.seed else map(unquote, raw.get("moves", "").split(","))
    head_start = parse_head_start(fields["head"]) if "head" in fields else NO_HEAD_START
    game = Game(board, head_start=head_start).play_all([move.strip() for move in listed if move.strip()])
    if "resigned" in fields:
        game = game.resign(parse_word(Colour, fields["resigned"]))
    you = fields.get("you", _TWO_PEOPLE)
    return Record(game, None if you == _TWO_PEOPLE else parse_word(Colour, you), parse_aids(fields.get("aids", "")))
