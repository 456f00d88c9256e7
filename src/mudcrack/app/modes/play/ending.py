"""The end of a game: who won, what that did to the rating and the ladder, and what to do next."""

from datetime import date

from mudcrack.app.doors.new_game import opponent_of_the_day
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.results import Uncounted, career_of, suggested_opponent, why_uncounted
from mudcrack.app.modes.play.commands import Rematch, ShareWin
from mudcrack.app.modes.play.ladder import faces_in_a_row
from mudcrack.app.protocol.commands import Challenge, ChangeTerms, OpenReview, PlayBoardOfTheDay
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, callout, card, paragraph, share_button
from mudcrack.app.ui.words import aids_listed, outcome, who_won
from mudcrack.game.link import Reader, day_link
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.game.record import Kind
from mudcrack.game.rules import Colour
from mudcrack.language import N_, _, ngettext, sentences
from mudcrack.picture.markup import Element
from mudcrack.progress.board_of_the_day import day_of
from mudcrack.progress.results import Result

_NOT_COUNTED = {
    Uncounted.BROUGHT: N_("Not counted, because some moves came by a link or a file."),
    Uncounted.SET_UP: N_("Not counted, because it did not begin on an empty board."),
    Uncounted.TAKEN_BACK: N_("Not counted, because you took a move back."),
}
_BEATEN, _UNBEATEN = "\U0001f7e7", "\u2b1c"


def is_todays(session: Session, kept: KeptGame) -> bool:
    """Whether its last move was made today."""
    return date.fromtimestamp(kept.changed / 1000) >= session.today


class Ending:
    """A game that ended on an earlier day, or that is someone else's, is only told of."""

    def __init__(self, session: Session, kept: KeptGame) -> None:
        self._session, self._kept, self._record = session, kept, kept.record
        self._against_engine = kept.mine and kept.record.kind is Kind.ENGINE
        self.is_news = kept.mine and is_todays(session, kept) and session.history.is_read
        self._day = day_of(kept.record.setup.board) if self.is_news else None
        self.has_lost = kept.mine and kept.record.person not in (None, kept.record.game.winner)

    def headline(self) -> str:
        if self._against_engine and not self.has_lost:
            return _("You beat {name}!", name=self._record.opponent.called)
        return who_won(self._record, self._kept.mine)

    def detail(self) -> str:
        record, game = self._record, self._record.game
        if not (self._against_engine and self.is_news):
            return outcome(record, self._kept.mine).removeprefix(self.headline()).strip()
        if self.has_lost:
            return sentences(_("You resigned.") * game.resigned, _("The review shows where the game turned."))
        if record.person is Colour.BLACK:
            won = ngettext("You won as Black in {count} move.", "You won as Black in {count} moves.", len(game.moves))
        else:
            won = ngettext("You won as White in {count} move.", "You won as White in {count} moves.", len(game.moves))
        is_first = career_of(self._session.profile).is_first_win(self._kept.id)
        return sentences(won, _("It is your first win against {name}.", name=record.opponent.called) * is_first)

    def standing(self) -> Element | None:
        """What the game did to the ladder and the rating, or why it did nothing."""
        if not (self._against_engine and self.is_news):
            return None
        if reason := why_uncounted(self._record):
            return callout(_(_NOT_COUNTED[reason]), icon="info")
        if aids := aids_listed(self._record):
            # Translators: this ladder is the row of opponents, not the tactic.
            return callout(_("Not counted for the rating or ladder, because you used {aids}.", aids=aids), icon="info")
        career = career_of(self._session.profile)
        if not (after := career.ratings.get(self._kept.id)):
            return None
        if before := career.rating_before(self._kept.id):
            said = _("Rating: {before} → {after}", before=round(before.points), after=round(after.points))
        else:
            said = _("Rating: {points}", points=round(after.points))
        said = said if after.is_settled else _("{rating} (still uncertain)", rating=said)
        faces = ladder_of_the_day(self._session, self._day) if self._day else None
        return card(faces or faces_in_a_row(career.beaten, self._next_opponent()), paragraph(said))

    def ways_on(self, *, leads: bool) -> list[Element]:
        """The next step comes first: after a loss the review, and after a win another game."""
        style = "primary" if leads and self.is_news else None
        if not self._kept.mine:
            return [button(_("Review"), OpenReview()), self.share()]
        if self.has_lost:
            other = self._another_opponent() or self.share()
            return [button(_("Review"), OpenReview(), style), button(_("Rematch"), Rematch()), other]
        onward = self._another_opponent(style) if leads else None
        if leads and self._against_engine and self._record.setup.handicap.cells:
            onward = button(_("No head start"), ChangeTerms("head_start", 0), style)
        return [onward or button(_("Rematch"), Rematch(), style), button(_("Review"), OpenReview()), self.share()]

    def _next_opponent(self) -> Opponent:
        return opponent_of_the_day(self._session, self._day) if self._day else suggested_opponent(self._session.profile)

    def _another_opponent(self, style: str | None = None) -> Element | None:
        """A gentler one after a loss, and a harder one after a win."""
        if not (self._against_engine and self.is_news):
            return None
        following = self._next_opponent()
        steps_up = ENGINES.index(following) - ENGINES.index(self._record.opponent)
        if not (steps_up < 0 if self.has_lost else steps_up > 0):
            return None
        game = PlayBoardOfTheDay(self._day.toordinal(), following) if self._day else Challenge(following)
        return button(_("Play {name}", name=following.called), game, style)

    def share(self) -> Element:
        record = self._record
        if self._against_engine and not self.has_lost:
            best = self._day and career_of(self._session.profile).best_of_day.get(self._day.toordinal())
            return share_the_day(best) if best else button(_("Share"), ShareWin())
        words = sentences(_("A game of Mudcrack Y."), outcome(record, mine=False))
        return share_button(_("Share"), self._kept.link(reader=Reader.SPECTATOR), words)


def ladder_of_the_day(session: Session, day: date) -> Element:
    """To beat one opponent on a day's board is to have passed all those below."""
    best = career_of(session.profile).best_of_day.get(day.toordinal())
    passed = ENGINES[: ENGINES.index(best.opponent) + 1] if best else ()
    return faces_in_a_row(list(passed), opponent_of_the_day(session, day))


def share_the_day(best: Result) -> Element:
    day, steps = date.fromordinal(best.day), ENGINES.index(best.opponent) + 1
    fields = {"date": day, "name": best.opponent.called, "strength": best.strength}
    if best.opponent in LEVELS:
        words = _("Mudcrack Y, {date}: I beat {name} on the board of the day.", **fields)
    else:
        words = _("Mudcrack Y, {date}: I beat {name} at Strength {strength} on the board of the day.", **fields)
    signs = _BEATEN * steps + _UNBEATEN * (len(ENGINES) - steps)
    return share_button(_("Share"), day_link(day), sentences(words, signs), text_matters=True)
