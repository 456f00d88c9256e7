"""Rating openings while the page has nothing else to do, so that nobody waits for it."""

from collections.abc import Iterator
from random import Random

from mudcrack.app.terms import Terms
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.scheduler import Task
from mudcrack.board.graph import Board
from mudcrack.engine.search.openings import THOROUGH, Openings
from mudcrack.engine.thinking import Thinking
from mudcrack.game.opponents import LEVELS, Opponent
from mudcrack.game.rules import Colour, Game

MOST_SECONDS = 4.0  # for one network on one board, however slow the device
_QUIET_SECONDS = 0.5  # before it begins, so that the last move is drawn first


class IdleRating:
    def __init__(self, engines: Engines, rng: Random) -> None:
        self.page_is_visible = False  # until the shim says so
        self._engines, self._rng = engines, rng
        self._next: tuple[Terms, Board] | None = None

    def draw_board(self, terms: Terms) -> Board:
        """For a new game: the board that was drawn ahead, if that was on these terms."""
        ahead, self._next = self._next, None
        return ahead[1] if ahead and ahead[0] == terms else terms.draw_board(self._rng)

    def task(self, terms: Terms, game: Game, *, may_fetch: bool) -> Task | None:
        """`may_fetch` lets it download the adviser's network, which a first visit should be spared."""
        engines = self._engines
        if not (self.page_is_visible and game.setup.pie and engines.pool.workers):
            return None
        if _engine_opens(terms) and not terms.has_own_board and not (self._next and self._next[0] == terms):
            return Task((self, terms), lambda: self._draw_ahead(terms), _QUIET_SECONDS)
        if may_fetch:
            engines.prepare(engines.advising)
        wanted = (engines.openings(rater, board) for rater, board in self._wanted(terms, game))
        if unfinished := next((each for each in wanted if not each.is_thorough and each.seconds < MOST_SECONDS), None):
            return Task((self, unfinished), lambda: self._rate(unfinished), _QUIET_SECONDS)
        return None

    def _wanted(self, terms: Terms, game: Game) -> Iterator[tuple[Opponent, Board]]:
        """Who is to rate which board, the most pressing first."""
        engines = self._engines
        opponent_is_ready = _engine_searches(terms) and engines.is_ready(terms.opponent)
        if opponent_is_ready and _engine_opens(terms):
            yield terms.opponent, self._next[1] if self._next and not terms.has_own_board else game.board
        if engines.is_ready(engines.advising):
            yield engines.advising, game.board
        if opponent_is_ready and not game.moves:  # the person may yet choose White
            yield terms.opponent, game.board

    def _draw_ahead(self, terms: Terms) -> Thinking[None]:
        yield from ()
        self._next = terms, terms.draw_board(self._rng)

    def _rate(self, openings: Openings) -> Thinking[None]:
        budget = self._engines.budget(MOST_SECONDS - openings.seconds, most=THOROUGH - openings.simulations)
        return openings.rate(budget)


def _engine_searches(terms: Terms) -> bool:
    return terms.has_engine and terms.opponent not in LEVELS


def _engine_opens(terms: Terms) -> bool:
    return _engine_searches(terms) and terms.person is Colour.WHITE
