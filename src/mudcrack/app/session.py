"""What the modes of one tab share: the game in play, the library, the profile and the engines."""

from collections.abc import Callable
from datetime import date
from random import Random

from mudcrack.app.engines import Engines
from mudcrack.app.keeping.kept import KeptGame, played_moves, start_of
from mudcrack.app.keeping.library import Library, catch_up
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.storage import Fields, Storage
from mudcrack.app.speed import Speedometer
from mudcrack.app.terms import Terms
from mudcrack.board.graph import Board
from mudcrack.board.layout import playable_layout
from mudcrack.game.link import Link
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.record import Record
from mudcrack.game.sgf_writer import write_sgf


class Session:
    kept: KeptGame

    def __init__(self, storage: Storage, engines: Engines, clock: Callable[[], float], rng: Random) -> None:
        """`clock` gives seconds since 1970."""
        self.storage, self.engines, self.rng, self._clock = storage, engines, rng, clock
        self.library, self.profile, self.speedometer = Library(storage, clock, rng), Profile(storage), Speedometer()
        self.destination: Fields | None = None  # the place to go to once the command is done
        self.message = self.sound = ""
        self.left_unfinished = ""  # the game that was on screen before this one
        self.offers_declined = False  # for this game
        self.follows_another_tab = False  # which then makes the engine's moves

    @property
    def today(self) -> date:
        return date.fromtimestamp(self._clock())

    @property
    def terms(self) -> Terms:
        return Terms.of(self.kept.record)

    def go(self, mode: str, **place: object) -> None:
        self.destination = {"mode": mode, **place}

    def take_up(self, kept: KeptGame, path: list[str] | None = None) -> None:
        """Make this the game in play, seen where the path leads or else where play stands."""
        playable_layout(kept.record.setup.board)
        before = getattr(self, "kept", None)
        if not before or before.id != kept.id:
            unfinished = before and before.id in self.library and not (before.record.game.winner or before.is_study)
            self.left_unfinished = before.id if before and unfinished else ""
            self.offers_declined = False
        self.kept, self.follows_another_tab = kept, False
        if kept.record.person and kept.record.opponent in ENGINES and kept.mine:
            self.profile.prefer(engine=str(kept.record.opponent))
        self.go("study" if kept.is_study else "play", path=path)

    def start(self, terms: Terms, board: Board | None = None) -> None:
        """A new game, on a new board unless one is given."""
        self.take_up(self.library.new(terms.record_on(board or terms.draw_board(self.rng), self.rng)))

    def save(self, kept: KeptGame, *, moved: bool = False) -> None:
        """A game that nobody has begun is not worth an entry."""
        if moved:
            kept.changed = self.library.now()
        if kept.id in self.library or kept.begun:
            self.library.save(kept)

    def open_link(self, link: Link) -> None:
        if link.record:
            self._open_line(link.record, link.study)
        elif link.board:
            self.open_board(link.board)
        else:
            self.go("puzzle", name=link.puzzle)

    def open_board(self, board: Board) -> None:
        """A board that is in play resumes its game."""
        if board == self.kept.record.setup.board and not self.kept.is_study:
            self.go("play")
        elif game_id := self.library.unfinished_on(board):
            self.take_up(self.library.open(game_id))
        else:
            terms = self.terms
            self.start(terms.changed("opponent", terms.engine, terms.engine) if terms.person else terms, board)

    def open_file(self, record: Record) -> None:
        """A file is a game of its own, unless that very game is kept."""
        playable_layout(record.setup.board)
        text = write_sgf(record)
        if same := next((key for key, entry in self.library.entries().items() if entry.sgf == text), None):
            self.take_up(self.library.open(same))
            return
        annotated = any(node.comment or len(node.variations) > 1 for node in record.root.walk())
        kept = self.library.new(record, mine=bool(record.invitation), is_study=annotated and not record.person)
        self.library.save(kept)
        self.take_up(kept)

    def _open_line(self, record: Record, study: bool) -> None:
        playable_layout(record.setup.board)
        path = record.head.path()
        if study and self._has_line(self.kept, record):
            kept = self.kept
        elif game_id := self.library.find(record):
            kept = self.library.open(game_id)
            if not study and catch_up(kept, record):
                self.save(kept, moved=True)
            elif study and not self._has_line(kept, record):
                kept.record.played = kept.record.played if kept.is_study else kept.record.head
                kept.record.root.add_line(played_moves(record.head))
                self.save(kept)
        else:
            with_friend = record.opponent is Opponent.FRIEND
            kept = self.library.new(record, mine=with_friend or not path, is_study=study and not record.person)
            if path or with_friend or kept.begun:
                self.library.save(kept)
        self.take_up(kept, None if kept.record.invitation else path)
        if study:
            self.go("study", path=path)

    @staticmethod
    def _has_line(kept: KeptGame, record: Record) -> bool:
        path = record.head.path()
        return start_of(kept.record) == start_of(record) and kept.record.root.follow(path).path() == path
