"""The kept games and studies. None is ever dropped, but by the person.

There may be thousands. So they stay as the texts that were stored, and only the few that are wanted are parsed.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random

from mudcrack.app.keeping.kept import Entry, KeptGame, played_moves, start_of
from mudcrack.app.keeping.storage import GAME, REVIEW, STUDY, Fields, Storage
from mudcrack.app.keeping.summary import Summary
from mudcrack.board.graph import Board
from mudcrack.board.seeds import BENT, REGULAR
from mudcrack.errors import MudcrackError
from mudcrack.game.link import board_link
from mudcrack.game.merge import merge_studies
from mudcrack.game.record import Record
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.picture.thumbnail import sketch
from mudcrack.typed import as_json

# On a board that many games share, fewer moves than this do not tell which game is meant.
_MOVES_THAT_IDENTIFY = 6
# Within a JSON string a quote is escaped, so this finds nothing but the field.
_CHANGED = re.compile(r'"changed": ?(\d{1,14})\b')


class Library:
    def __init__(self, storage: Storage, clock: Callable[[], float], rng: Random) -> None:
        self.storage, self._clock, self._rng = storage, clock, rng
        self.saved_at: dict[str, int] = {}  # the games that this tab has written
        self._last_time = 0

    def __contains__(self, game_id: str) -> bool:
        return self.key(game_id) in self.storage.values

    def key(self, game_id: str) -> str:
        return STUDY + game_id if STUDY + game_id in self.storage.values else GAME + game_id

    def new(self, content: Record | Study, *, mine: bool = True, is_study: bool = False) -> KeptGame:
        """It is stored once it is saved."""
        study, now = content if isinstance(content, Study) else Study([content]), self.now()
        study.chapters[0].is_study |= is_study
        return KeptGame(self.new_id(), study, now, now, mine)

    def new_id(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def now(self) -> int:
        """Never the same twice, so that the order of games is the order of play."""
        self._last_time = max(self._last_time + 1, int(self._clock() * 1000))
        return self._last_time

    # Reading

    def entry(self, game_id: str) -> Entry | None:
        return self.storage.parsed(self.key(game_id), Entry.parse)

    def has_overtaken(self, kept: KeptGame) -> bool:
        """Whether another tab, a file or a link has changed what is stored since this copy was read."""
        return (entry := self.entry(kept.id)) is not None and entry.sgf != kept.basis

    def ids(self) -> list[str]:
        return list(dict.fromkeys(map(id_in, self.storage.keys_under(GAME, STUDY))))

    def dates(self, containing: str = "") -> dict[str, int]:
        """When each was last changed, the latest first, of those whose stored text has this in it."""
        wanted, dates = json.dumps(containing)[1:-1], {}
        for key, text in self.storage.values.items():
            if key.startswith((GAME, STUDY)) and wanted in text and (changed := _CHANGED.search(text)):
                dates[id_in(key)] = int(changed[1])
        return dict(sorted(dates.items(), key=lambda item: item[1], reverse=True))

    def entries(self, containing: str = "") -> Iterator[tuple[str, Entry]]:
        """Those that can be read, the latest first. Each is parsed when it is reached."""
        return ((game_id, entry) for game_id in self.dates(containing) if (entry := self.entry(game_id)))

    def summary(self, game_id: str) -> Summary | None:
        """For an entry of format 2 it is made, which takes some milliseconds, and stored. None if it is unreadable."""
        if (entry := self.entry(game_id)) and not entry.summary:
            with suppress(MudcrackError):
                self.storage.amend(self.key(game_id), {"summary": as_json(Summary.of(self.open(game_id).study))})
        return entry.summary if (entry := self.entry(game_id)) else None

    def open(self, game_id: str) -> KeptGame:
        if not (entry := self.entry(game_id)):
            raise MudcrackError(_("that game is no longer kept"))
        try:
            kept = KeptGame.of(game_id, entry)
            # A tab of format 2 may have gone on with what has since become a study's first chapter.
            if (old := self.storage.parsed(GAME + game_id, Entry.parse)) and old is not entry:
                merge_studies(kept.study, KeptGame.of(game_id, old).study)
        except MudcrackError as error:
            raise MudcrackError(_("that game cannot be opened, and is left as it is: {cause}", cause=error)) from None
        return kept

    # Writing

    def save(self, kept: KeptGame) -> None:
        self.put(kept.id, entry := kept.entry(sketch(kept.record.game)))
        kept.basis = entry.sgf

    def put(self, game_id: str, entry: Entry) -> None:
        """In place of what is kept, whose unknown fields stay."""
        self.saved_at[game_id] = self.now()
        self.put_fields(game_id, self.storage.read(self.key(game_id)) | entry.after(self.entry(game_id)).fields())

    def put_fields(self, game_id: str, fields: Fields) -> None:
        summary = entry.summary if (entry := Entry.parse(fields)) else None
        if (summary and summary.chapters > 1) or self.key(game_id).startswith(STUDY):
            self.storage.write(STUDY + game_id, fields)
            self.storage.write(GAME + game_id, None)
        else:
            self.storage.write(GAME + game_id, fields)

    def draw_sketch(self, game_id: str) -> None:
        self.storage.amend(self.key(game_id), {"sketch": sketch(self.open(game_id).record.game)})

    def delete(self, game_id: str) -> dict[str, str]:
        """Gives all that was stored of it, by key."""
        values = self.storage.values
        deleted = {key: values[key] for key in (STUDY + game_id, GAME + game_id, REVIEW + game_id) if key in values}
        for key in deleted:
            self.storage.write(key, None)
        return deleted

    # Finding

    def with_start(self, record: Record) -> dict[str, Entry]:
        """Those of the same set-up and players, the latest first."""
        start = start_of(record)
        return {game_id: entry for game_id, entry in self.entries(start) if entry.start == start}

    def find(self, record: Record) -> str | None:
        """The game of which this is an earlier, a later or the same state; of several, the closest."""
        moves, finished = played_moves(record.head), bool(record.game.winner)

        def matches(entry: Entry) -> bool:
            if entry.moves == moves:
                return True
            if len(entry.moves) < len(moves):
                return not entry.finished and moves[: len(entry.moves)] == entry.moves
            return identifies(moves, record) and not finished and entry.moves[: len(moves)] == moves

        found = {key: entry for key, entry in self.with_start(record).items() if matches(entry)}
        return min(found, key=lambda key: abs(len(found[key].moves) - len(moves)), default=None)

    def unfinished(self, *, with_friend: bool) -> Iterator[tuple[str, Entry]]:
        """The person's own games, the latest first."""
        for game_id, entry in self.entries("FRIEND[" if with_friend else ""):
            if entry.mine and not (entry.finished or entry.is_study) and bool(entry.invitation) is with_friend:
                yield game_id, entry

    def with_invitation(self, invitation: str) -> str | None:
        found = self.entries(f"FRIEND[{invitation}]") if invitation else iter(())
        return next((key for key, entry in found if entry.invitation == invitation and not entry.is_study), None)

    def unfinished_on(self, board: Board) -> str | None:
        link = board_link(board)
        on_it = ((key, entry) for key, entry in self.entries(f"{link} ") if entry.board == link)
        return next((key for key, entry in on_it if not (entry.finished or entry.is_study)), None)


def id_in(key: str) -> str:
    return key.split(":", 3)[-1]


def identifies(moves: list[str], record: Record) -> bool:
    """Whether another game from this record's start is unlikely to begin with these moves."""
    shared = (record.setup.board.seed or BENT).endswith((REGULAR, BENT))
    return bool(record.invitation) or len(moves) >= (_MOVES_THAT_IDENTIFY if shared else 1)


def catch_up(kept: KeptGame, later: Record) -> bool:
    """Take in the moves, the end and the aids of another record of the same game. False if it has nothing new."""
    record = kept.record
    known, moves, game = played_moves(record.head), played_moves(later.head), later.game
    if record.game.winner or moves[: len(known)] != known or (moves == known and not game.winner):
        return False
    node = record.head.add_line(moves[len(known) :])
    record.played = node.add_resignation(game.winner.other) if game.winner and game.resigned else node
    record.played.promote()
    record.aids |= later.aids
    return True
