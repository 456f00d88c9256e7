"""A game with an identity, and its entry in storage."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self, get_type_hints

from mudcrack.app.keeping.storage import Fields
from mudcrack.app.words import counted, opponent_text, outcome, turn_text
from mudcrack.game.link import board_link, game_link
from mudcrack.game.record import Node, Record
from mudcrack.game.rules import RESIGN
from mudcrack.game.sgf_reader import read_sgf
from mudcrack.game.sgf_writer import write_sgf

_LAST_TIME = 10**14  # milliseconds since 1970; any date up to this can be shown


class Entry(NamedTuple):
    """The first five fields are the game. The others let it be listed and found without rebuilding its board."""

    sgf: str
    created: int  # milliseconds since 1970
    changed: int  # when a move was last made
    mine: bool
    is_study: bool
    start: str  # a link to its set-up and players
    moves: list[str]
    finished: bool
    title: str
    detail: str
    sketch: str

    @classmethod
    def parse(cls, fields: Fields) -> Self | None:
        entry = cls._make(fields.get(name) for name in cls._fields)
        if list(map(type, entry)) != _TYPES or not all(type(move) is str for move in entry.moves):
            return None
        return entry if 0 <= entry.changed < _LAST_TIME else None

    @property
    def board(self) -> str:
        return self.start.partition(" ")[0]


_TYPES = [getattr(hint, "__origin__", hint) for hint in get_type_hints(Entry).values()]


@dataclass(eq=False)
class KeptGame:
    id: str
    record: Record
    created: int
    changed: int
    mine: bool = True  # False for someone else's, until a move is made in it here
    is_study: bool = False  # nobody plays it, so it is all variations

    @classmethod
    def of(cls, game_id: str, entry: Entry) -> Self:
        return cls(game_id, read_sgf(entry.sgf), entry.created, entry.changed, entry.mine, entry.is_study)

    @property
    def begun(self) -> bool:
        """Whether there is something of a person's to lose."""
        record = self.record
        return any(self._is_persons_work(node) for node in record.root.walk()) or not record.setup.is_usual

    def entry(self, sketch: str) -> Entry:
        record, game = self.record, self.record.game
        moves = played_moves(record.head)
        board = f"Board {game.board.seed}" if game.board.seed else "Your own board"
        title = outcome(record, self.mine) or ("A study." if self.is_study else turn_text(record, self.mine))
        facts = [] if self.is_study and not record.names else [opponent_text(record)]
        detail = ", ".join([*facts, board, counted(len(moves), "move")])
        identity = write_sgf(record), self.created, self.changed, self.mine, self.is_study
        return Entry(*identity, start_of(record), moves, bool(game.winner), title, detail, sketch)

    def _is_persons_work(self, node: Node) -> bool:
        if node.comment or not node.parent:
            return bool(node.comment)
        return bool(self.record.invitation) or self.record.person in (None, node.parent.game.to_move) or not node.move


def start_of(record: Record) -> str:
    """The same for two records of one game. Its ends see a game with a friend in different colours."""
    bare = replace(record, aids=frozenset(), person=None if record.invitation else record.person)
    return f"{board_link(record.setup.board)} {game_link(bare, record.root.game).partition('&')[2]} {record.invitation}"


def played_moves(node: Node) -> list[str]:
    return [step for step in node.path() if step != RESIGN]
