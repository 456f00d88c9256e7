"""The short text that rebuilds a board: `4711`, `7:4711`, `regular`, `7:regular` or `bent`."""

import re
import unicodedata
from dataclasses import replace
from functools import cache, lru_cache

from mudcrack.board.bent import bent_board
from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb
from mudcrack.board.rehang import rehung
from mudcrack.errors import MudcrackError, quoted

SEEDS = 10**12
SIZES = range(5, 14)
DEFAULT_SIZE = 10
REGULAR = "regular"
BENT = "bent"
MAX_SEED_LENGTH = 64

# Commas and stops group digits only in threes (or India's twos), so that 1.5 is not taken for 15.
_GROUPED = r"[0-9]+([ _][0-9]+)*|[0-9]{1,3}([,.'\u2019][0-9]{2,3})*[,.'\u2019][0-9]{3}|[0-9]{1,4}(-[0-9]{3,4})+"
_THOUSANDS = r"[0-9]{1,2}(( [0-9]{2})*|( [0-9]{3})*) [0-9]{3}"


@lru_cache(maxsize=16)
def seeded_board(size: int, seed: int | None) -> Board:
    """The irregular board of this seed, or for None the regular one."""
    board = honeycomb(size) if seed is None else rehung(size, seed)
    return replace(board, seed=seed_text(size, seed))


def seed_text(size: int, seed: int | None) -> str:
    return ("" if size == DEFAULT_SIZE else f"{size}:") + (REGULAR if seed is None else str(seed))


def parse_seed(text: str) -> tuple[int, int | None]:
    """The size and the seed, from text as people type and paste it."""
    prefix, colon, rest = _tidied(text).rpartition(":")
    size, rest = parse_size(prefix) if colon else DEFAULT_SIZE, rest.strip()
    first, _, others = rest.partition(" ")
    if not colon and others and first in map(str, SIZES) and not re.fullmatch(_THOUSANDS, rest):
        meant = f"{first}:{others.replace(' ', '')}"
        raise MudcrackError(f"{quoted(text)} is not a seed: for a board of size {first}, write {quoted(meant)}")
    if rest == REGULAR:
        return size, None
    if not re.fullmatch(_GROUPED, rest) or (seed := int(re.sub("[^0-9]", "", rest))) >= SEEDS:
        raise MudcrackError(
            f"{quoted(text)} is not a seed: use a whole number from 0 to {SEEDS - 1}, “{REGULAR}” or “{BENT}”"
        )
    return size, seed


def parse_size(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        raise MudcrackError(f"there is no board of size {quoted(text)}: sizes run from {SIZES[0]} to {SIZES[-1]}")
    return int(text)


def board_from_seed(text: str) -> Board:
    return _bent() if _tidied(text) == BENT else seeded_board(*parse_seed(text))


@cache
def _bent() -> Board:
    return replace(bent_board(), seed=BENT)


def _tidied(text: str) -> str:
    if len(text) > MAX_SEED_LENGTH:
        raise MudcrackError(f"this seed is too long: the limit is {MAX_SEED_LENGTH} characters")
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    words = " ".join(unicodedata.normalize("NFKC", visible).lower().split())
    return re.sub("^(board|seed):? ", "", words)  # as the page words it
