"""The kept games. None is ever dropped, but by the person."""

from collections.abc import Callable
from random import Random

from mudcrack.app.keeping.kept import Entry, KeptGame, played_moves, start_of
from mudcrack.app.keeping.storage import GAME, REVIEW, Storage
from mudcrack.board.graph import Board
from mudcrack.board.seeds import BENT, REGULAR
from mudcrack.errors import MudcrackError
from mudcrack.game.link import board_link
from mudcrack.game.record import Record
from mudcrack.picture.thumbnail import sketch

_TELLING_MOVES = 6  # on a board that many games share, fewer moves than this do not tell which game is meant


class Library:
    def __init__(self, storage: Storage, clock: Callable[[], float], rng: Random) -> None:
        self._storage, self._clock, self._rng = storage, clock, rng
        self._last_time = 0

    def __contains__(self, game_id: str) -> bool:
        return GAME + game_id in self._storage.values

    def new(self, record: Record, *, mine: bool = True, is_study: bool = False) -> KeptGame:
        """It is stored once it is saved."""
        now = self.now()
        return KeptGame(self.new_id(), record, now, now, mine, is_study)

    def new_id(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def now(self) -> int:
        """Never the same twice, so that the order of games is the order of play."""
        self._last_time = max(self._last_time + 1, int(self._clock() * 1000))
        return self._last_time

    def entry(self, game_id: str) -> Entry | None:
        return self._storage.parsed(GAME + game_id, Entry.parse)

    def ids(self) -> list[str]:
        return [key.removeprefix(GAME) for key in self._storage.values if key.startswith(GAME)]

    def entries(self) -> dict[str, Entry]:
        """Those that can be read, the latest first."""
        readable = [(game_id, entry) for game_id in self.ids() if (entry := self.entry(game_id))]
        return dict(sorted(readable, key=lambda item: -item[1].changed))

    def open(self, game_id: str) -> KeptGame:
        if not (entry := self.entry(game_id)):
            raise MudcrackError("that game is no longer kept")
        try:
            return KeptGame.of(game_id, entry)
        except MudcrackError as error:
            raise MudcrackError(f"that game cannot be opened, and is left as it is: {error}") from None

    def save(self, kept: KeptGame) -> None:
        self.put(kept.id, kept.entry(sketch(kept.record.game)))

    def put(self, game_id: str, entry: Entry) -> None:
        self._storage.write(GAME + game_id, entry._asdict())

    def delete(self, game_id: str) -> None:
        self._storage.write(GAME + game_id, None)
        self._storage.write(REVIEW + game_id, None)

    def find(self, record: Record) -> str | None:
        """The game of which this is an earlier, a later or the same state; of several, the closest."""
        start, moves, finished = start_of(record), played_moves(record.head), bool(record.game.winner)
        shared = (record.setup.board.seed or BENT).endswith((REGULAR, BENT))
        telling = bool(record.invitation) or len(moves) >= (_TELLING_MOVES if shared else 1)

        def matches(entry: Entry) -> bool:
            if entry.moves == moves:
                return True
            if len(entry.moves) < len(moves):
                return not entry.finished and moves[: len(entry.moves)] == entry.moves
            return telling and not finished and entry.moves[: len(moves)] == moves

        found = {key: entry for key, entry in self.entries().items() if entry.start == start and matches(entry)}
        return min(found, key=lambda key: abs(len(found[key].moves) - len(moves)), default=None)

    def unfinished_on(self, board: Board) -> str | None:
        link = board_link(board)
        in_play = (key for key, entry in self.entries().items() if not (entry.finished or entry.is_study))
        return next((key for key in in_play if (entry := self.entry(key)) and entry.board == link), None)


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
