"""The short text that rebuilds a board: `4711`, `7:4711`, `10w60:4711`, `regular`, `7:regular` or `bent`."""

import re
import unicodedata
from dataclasses import replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from mudcrack.board.bent import bent_board
from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb
from mudcrack.board.rehang import MOST_WALLS, rehung, usual_walls
from mudcrack.errors import MudcrackError, quoted
from mudcrack.language import _

SEEDS = 10**12
SIZES = range(5, 16)
DEFAULT_SIZE = 10
REGULAR = "regular"
BENT = "bent"
MAX_SEED_LENGTH = 64

# Commas and stops group digits only in threes (or India's twos), so that 1.5 is not taken for 15.
_GROUPED = r"[0-9]+([ _][0-9]+)*|[0-9]{1,3}([,.'\u2019][0-9]{2,3})*[,.'\u2019][0-9]{3}|[0-9]{1,4}(-[0-9]{3,4})+"
_THOUSANDS = r"[0-9]{1,2}(( [0-9]{2})*|( [0-9]{3})*) [0-9]{3}"
# “7 4711” is refused, as a size that lacks its colon. “14 4711” is the seed 144711, and a seed keeps its board.
_SIZES_WITHOUT_COLON = range(5, 14)


class Seed(NamedTuple):
    size: int
    number: int | None  # None for the regular board
    walls: int | None = None  # re-hung; None for the usual number

    def resized(self, size: int) -> "Seed":
        """As irregular as before, as far as the new size allows."""
        if self.walls is None:
            return Seed(size, self.number)
        walls = round(self.walls * usual_walls(size) / usual_walls(self.size))
        return Seed(size, self.number, min(max(1, walls), MOST_WALLS[size]) if self.walls else 0)


class Wildness(StrEnum):
    """The numbers of re-hung walls that the page offers."""

    TAMER = "tamer"
    USUAL = "usual"
    WILDER = "wilder"

    def walls(self, size: int) -> int:
        """20, 40 and 60 at size 10."""
        halves = list(Wildness).index(self) + 1
        return (usual_walls(size) * halves + 1) // 2

    @classmethod
    def of(cls, board: Board) -> "Wildness":
        """Whether its seed states fewer walls than usual, or more."""
        if not board.seed or board.seed == BENT or (walls := parse_seed(board.seed).walls) is None:
            return cls.USUAL
        return cls.TAMER if walls < usual_walls(board.size) else cls.WILDER


@lru_cache(maxsize=16)
def seeded_board(size: int, number: int | None, walls: int | None = None) -> Board:
    """The irregular board of this number, or for None the regular one."""
    board = honeycomb(size) if number is None else rehung(size, number, walls)
    return replace(board, seed=seed_text(size, number, walls))


def seed_text(size: int, number: int | None, walls: int | None = None) -> str:
    """The shortest, so that a board has one seed: `10w40:4711` is `4711`, and `10w0:4711` is `regular`."""
    prefix = "" if size == DEFAULT_SIZE else f"{size}:"
    if number is None or walls == 0:
        return prefix + REGULAR
    return f"{prefix}{number}" if walls in (None, usual_walls(size)) else f"{size}w{walls}:{number}"


def parse_seed(text: str) -> Seed:
    """From text as people type and paste it."""
    prefix, colon, rest = map(str.strip, _tidied(text).rpartition(":"))
    size, walls = _parse_prefix(prefix) if colon else (DEFAULT_SIZE, None)
    first, _space, others = rest.partition(" ")
    if not colon and others and first in map(str, _SIZES_WITHOUT_COLON) and not re.fullmatch(_THOUSANDS, rest):
        raise MudcrackError(
            _(
                "{text} is not a seed: for a board of size {size}, write {seed}",
                text=quoted(text),
                size=first,
                seed=quoted(f"{first}:{others.replace(' ', '')}"),
            )
        )
    if rest == REGULAR and not walls:
        return Seed(size, None)
    if not re.fullmatch(_GROUPED, rest) or (number := int(re.sub("[^0-9]", "", rest))) >= SEEDS:
        if walls or re.match("[0-9]*w[0-9]", rest):
            raise MudcrackError(
                _("{text} is not a seed: write a size, walls and a number, as in “10w60:4711”", text=quoted(text))
            )
        raise MudcrackError(
            _(
                "{text} is not a seed: use a whole number from 0 to {last}, “regular” or “bent”",
                text=quoted(text),
                last=SEEDS - 1,
            )
        )
    return Seed(size, number, walls)


def parse_size(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        raise MudcrackError(
            _(
                "there is no board of size {size}: sizes run from {least} to {most}",
                size=quoted(text),
                least=SIZES[0],
                most=SIZES[-1],
            )
        )
    return int(text)


def parse_walls(text: str, size: int) -> int:
    if not re.fullmatch("[0-9]{1,9}", text.strip()) or int(text) > MOST_WALLS[size]:
        raise MudcrackError(
            _(
                "at size {size}, the number of re-hung walls is from 0 to {most}, not {walls}",
                size=size,
                most=MOST_WALLS[size],
                walls=quoted(text),
            )
        )
    return int(text)


def _parse_prefix(prefix: str) -> tuple[int, int | None]:
    """The size and the walls of `7`, `10w60` or `w60`."""
    size_text, stated, walls_text = prefix.partition("w")
    if not stated:
        return parse_size(prefix), None
    size = parse_size(size_text) if size_text else DEFAULT_SIZE
    return size, parse_walls(walls_text, size)


def board_from_seed(text: str) -> Board:
    return _bent() if _tidied(text) == BENT else seeded_board(*parse_seed(text))


@cache
def _bent() -> Board:
    return replace(bent_board(), seed=BENT)


def _tidied(text: str) -> str:
    if len(text) > MAX_SEED_LENGTH:
        raise MudcrackError(_("this seed is too long: the limit is {limit} characters", limit=MAX_SEED_LENGTH))
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    words = " ".join(unicodedata.normalize("NFKC", visible).lower().split())
    return re.sub("^(board|seed):? ", "", words)  # as the page words it
