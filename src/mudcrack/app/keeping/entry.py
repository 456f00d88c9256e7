"""What is stored of a game or a study: its SGF, and the facts that let it be listed and found without its board."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from mudcrack.app.keeping.summary import Summary
from mudcrack.board.graph import Board
from mudcrack.game.identity.copy import Copy
from mudcrack.game.identity.sgf import read_copy
from mudcrack.game.identity.versions import mark_of
from mudcrack.game.link import board_link
from mudcrack.game.record import Kind
from mudcrack.game.rules import RESIGN
from mudcrack.typed import ShapeError, parse

LAST_TIME = 10**14  # milliseconds since 1970; any date up to this can be shown
_OWN_BOARD = "own-"


@dataclass(frozen=True)
class Entry:
    changed: int  # when a move was last made, or a study was edited, in milliseconds since 1970
    created: int
    deleted: int  # when, or 0. It can be brought back for some days
    kind: Kind
    mine: bool
    finished: bool
    board: str
    line: str  # a mark of the board and the moves, by which an equal is found
    sgf: str
    summary: Summary
    sketch: str = ""
    strength: int = 0
    brought: bool = False

    @classmethod
    def parse(cls, fields: object) -> Self | None:
        try:
            entry = parse(cls, fields)
        except ShapeError:
            return None
        return entry if all(0 <= time < LAST_TIME for time in (entry.changed, entry.created, entry.deleted)) else None

    def copy(self) -> Copy:
        return read_copy(self.sgf, is_trusted=True)

    @property
    def is_study(self) -> bool:
        return self.kind is Kind.STUDY

    @property
    def seed(self) -> str:
        """Empty for a board that has none."""
        return "" if self.board.startswith(_OWN_BOARD) else self.board

    @property
    def is_persons_turn(self) -> bool:
        return not self.finished and self.summary.to_move is self.summary.person


_CARD = re.compile(
    r'\{"changed":(\d{1,14}),"created":(\d{1,14}),"deleted":(\d{1,14}),"kind":"(\w+)","mine":(true|false),'
    r'"finished":(true|false),"board":"([^"]*)","line":"(\w+)",'
)


class Card(NamedTuple):
    """An entry's first fields, which are read from the stored text without parsing the rest."""

    changed: int
    created: int
    deleted: int
    kind: str
    is_open: bool  # the person's own, and unfinished
    board: str
    line: str

    @classmethod
    def of(cls, text: str) -> "Card | None":
        if not (found := _CARD.match(text)):
            return None
        changed, created, deleted, kind, mine, finished, board, line = found.groups()
        return Card(int(changed), int(created), int(deleted), kind, mine == "true" and finished == "false", board, line)


def board_name(board: Board) -> str:
    return name_of_linked_board(board_link(board))


def name_of_linked_board(link: str) -> str:
    return link.removeprefix("seed=") if link.startswith("seed=") else _OWN_BOARD + mark_of(link)


def line_mark(board: str, path: list[str]) -> str:
    return mark_of(" ".join([board, *(step for step in path if step != RESIGN)]))
