"""A game or a study with an identity, and its entry in storage."""

from dataclasses import dataclass
from typing import NamedTuple, Self
from urllib.parse import quote
from zlib import crc32

from mudcrack.app.keeping.storage import Fields
from mudcrack.app.keeping.summary import Summary
from mudcrack.game.fields import handicap_text
from mudcrack.game.link import board_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.study import Study
from mudcrack.game.tree import Node
from mudcrack.typed import ShapeError, as_json, parse

LAST_TIME = 10**14  # milliseconds since 1970; any date up to this can be shown
_REVISIONS_KEPT = 6


class Entry(NamedTuple):
    """The first five fields are the game. The others let it be listed and found without rebuilding its board."""

    changed: int  # when a move was last made, in milliseconds since 1970
    created: int
    mine: bool
    is_study: bool
    sgf: str
    start: str  # its set-up and players
    moves: list[str]
    finished: bool
    sketch: str
    # A tab of format 2 leaves these out.
    summary: Summary | None = None
    revisions: str = ""  # a mark for this text, and for the last few that it was made from

    @classmethod
    def parse(cls, fields: Fields) -> Self | None:
        try:
            entry = parse(cls, [fields.get(name) for name in cls._fields if name not in cls._field_defaults])
        except ShapeError:
            return None
        revisions = fields.get("revisions")
        entry = entry._replace(summary=_summary_in(fields), revisions=revisions if isinstance(revisions, str) else "")
        return entry if 0 <= entry.changed < LAST_TIME else None

    def fields(self) -> Fields:
        """A tab of format 2 reads no entry that lacks the two texts which its list shows."""
        return dict(zip(self._fields, as_json(self), strict=True)) | {"title": "", "detail": self.seed}

    @property
    def board(self) -> str:
        return self.start.partition(" ")[0]

    @property
    def seed(self) -> str:
        """Empty for a board that has none."""
        name, _, value = self.board.partition("=")
        return value if name == "seed" else ""

    @property
    def invitation(self) -> str:
        return self.start.split(" ", 2)[-1]

    @property
    def is_persons_turn(self) -> bool:
        return bool(self.summary and not self.finished and self.summary.to_move is self.summary.person)

    def after(self, earlier: "Entry | None") -> Self:
        """Marked as having been made from that one."""
        before = earlier._marks() if earlier else []
        if earlier and earlier.sgf == self.sgf:
            return self._replace(revisions=" ".join(before))
        return self._replace(revisions=" ".join([mark_of("".join(before) + self.sgf), *before][:_REVISIONS_KEPT]))

    def is_made_from(self, other: "Entry") -> bool:
        """Then what it lacks of the other was deleted on purpose. An entry is made from itself."""
        return other._marks()[0] in self._marks()

    def _marks(self) -> list[str]:
        return self.revisions.split() or [mark_of(self.sgf)]


def _summary_in(fields: Fields) -> Summary | None:
    """A later release may have added to it."""
    try:
        return parse(Summary, parse(list[object], fields.get("summary"))[: len(Summary._fields)])
    except ShapeError:
        return None


def mark_of(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


@dataclass(eq=False)
class KeptGame:
    id: str  # the same on every device
    study: Study  # a game is its only chapter
    created: int
    changed: int
    mine: bool = True  # False for someone else's, until a move is made in it here
    basis: str = ""  # its SGF, as it was last read from storage or written there

    @classmethod
    def of(cls, game_id: str, entry: Entry) -> Self:
        study = read_study(entry.sgf)
        study.chapters[0].is_study = entry.is_study  # the SGF of format 2 does not say
        return cls(game_id, study, entry.created, entry.changed, entry.mine, entry.sgf)

    @property
    def record(self) -> Record:
        return self.study.chapters[0]

    @property
    def is_study(self) -> bool:
        return self.record.is_study

    @property
    def begun(self) -> bool:
        """Whether there is something of a person's to lose."""
        record = self.record
        if self.study.name or len(self.study.chapters) > 1 or not record.setup.is_usual:
            return True
        return any(self._is_persons_work(node) for node in record.root.walk())

    def entry(self, sketch: str) -> Entry:
        record = self.record
        game = self.changed, self.created, self.mine, self.is_study, write_study(self.study)
        moves, finished = played_moves(record.head), bool(record.game.winner)
        return Entry(*game, start_of(record), moves, finished, sketch, Summary.of(self.study))

    def _is_persons_work(self, node: Node) -> bool:
        if node.is_annotated or not node.parent:
            return node.is_annotated
        return bool(self.record.invitation) or self.record.person in (None, node.parent.game.to_move) or not node.move


def start_of(record: Record) -> str:
    """The same for two records of one game. Its ends see a game with a friend in different colours.

    It is stored and compared as text, so it stays letter for letter as format 2 has it, however links change.
    """
    setup, person = record.setup, None if record.invitation else record.person
    with_friend = person and record.opponent is Opponent.FRIEND
    fields = {
        "you": person.other if person and with_friend else person or "both",
        "vs": record.opponent if person and record.opponent not in (Opponent.GINNY, Opponent.FRIEND) else "",
        "black": ",".join(quote(name, safe="") for name in setup.board.named(setup.black)),
        "white": ",".join(quote(name, safe="") for name in setup.board.named(setup.white)),
        "turn": "" if setup.is_usual else setup.to_move,
        "head": handicap_text(setup.handicap),
    }
    terms = "&".join(f"{name}={value}" for name, value in fields.items() if value)
    return f"{board_link(setup.board)} {terms} {record.invitation}"


def played_moves(node: Node) -> list[str]:
    return [step for step in node.path() if step != RESIGN]
