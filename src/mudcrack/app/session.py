"""What the modes of one tab share: the game in play, the library, the profile and the engines."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from random import Random

from mudcrack.app.keeping.edits import Edits
from mudcrack.app.keeping.history import History
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.library import Library
from mudcrack.app.keeping.profile import Profile
from mudcrack.app.keeping.storage import Storage
from mudcrack.app.terms import Terms
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.idle import IdleRating
from mudcrack.app.thinking.speed import Speedometer
from mudcrack.board.graph import Board
from mudcrack.board.layout import playable_layout
from mudcrack.board.seeds import SIZES
from mudcrack.engine.thinking import Pause
from mudcrack.game.opponents import ENGINES, Opponent


class Session:
    kept: KeptGame  # the game in play, from the first `take_up` on; never a study

    def __init__(self, storage: Storage, engines: Engines, clock: Callable[[], float], rng: Random) -> None:
        """`clock` gives seconds since 1970."""
        self.storage, self.engines, self.rng, self._clock = storage, engines, rng, clock
        self.library, self.profile, self.speedometer = Library(storage, clock, rng), Profile(storage), Speedometer()
        self.history = History(storage, self.profile)
        self.idle = IdleRating(engines, rng)
        self.left_unfinished = ""  # the game to which a way back is offered
        self.offers_declined = False  # for this game
        self.follows_another_tab = False  # which then makes the engine's moves
        self.chores: Iterator[Pause] | None = None  # work on storage, for when there is nothing else to do
        self.last_opened: KeptGame | None = None
        self._edits: Edits | None = None

    @property
    def today(self) -> date:
        return date.fromtimestamp(self._clock())

    @property
    def terms(self) -> Terms:
        return Terms.of(self.kept.record)

    @property
    def usual_engine(self) -> Opponent:
        return Opponent(self.profile.preferences.engine)

    def new_game(self, terms: Terms, board: Board | None = None) -> KeptGame:
        """On a new board, unless one is given or the terms allow only the one in play."""
        if not board and (size := self.profile.preferences.own_size) in SIZES:
            terms = replace(terms, size=size, wildness=self.profile.preferences.wildness)
            self.profile.prefer(own_size=0)
        board = board or (self.kept.record.setup.board if terms.has_own_board else self.idle.draw_board(terms))
        return self.library.new(terms.record_on(board, self.rng))

    def take_up(self, kept: KeptGame) -> None:
        playable_layout(kept.record.setup.board)
        before = getattr(self, "kept", None)
        if before and before.id != kept.id:
            self.offers_declined = False
            if before.id in self.library:  # one that was never begun leaves the offer as it was
                self.left_unfinished = "" if before.record.game.winner else before.id
        if self.left_unfinished == kept.id:
            self.left_unfinished = ""
        self.kept, self.follows_another_tab = kept, False
        if kept.record.person and kept.record.opponent in ENGINES and kept.mine:
            self.profile.prefer(engine=str(kept.record.opponent))

    def open(self, game_id: str) -> KeptGame:
        """There is one copy of the game in play, and of what else was opened last, as a large one is slow to read."""
        if game_id == self.kept.id:
            return self.kept
        last = self.last_opened
        if not (last and last.id == game_id and game_id in self.library and not self.library.has_overtaken(last)):
            self.last_opened = last = self.library.open(game_id)
        return last

    def edits_of(self, game_id: str) -> Edits:
        """They are kept for what was studied last."""
        if not self._edits or self._edits.game_id != game_id:
            self._edits = Edits(self.library, game_id)
        return self._edits

    def save(self, kept: KeptGame, *, moved: bool = False) -> None:
        """A game that nobody has begun is not worth an entry."""
        if moved:
            kept.changed = self.library.now()
        if kept.id in self.library or kept.begun:
            self.library.save(kept)
