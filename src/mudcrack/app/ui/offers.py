"""The one thing that is offered beside a game."""

from mudcrack.app.commands import Challenge, ChangeTerms, Decline, Go, Reopen, ShowDialog
from mudcrack.app.modes.scene import Notice
from mudcrack.app.places import LessonPlace, PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.language import _

_LOSSES_BEFORE_OFFER = 2
_HEAD_START = 2


def offer(session: Session) -> Notice | None:
    kept, progress = session.kept, session.profile.progress
    finished = kept.record.game.winner
    if session.left_unfinished in session.library and session.storage.works:
        back = button(_("Back to it"), Reopen(session.left_unfinished))
        return Notice(_("Your unfinished game is kept."), (back,), Decline())
    if session.offers_declined or kept.record.invitation:
        return None
    if finished and kept.mine and (step := _next_step(session)):
        return step
    if kept.begun and not finished:
        return None
    if not progress.knows_the_game and not (kept.record.person and kept.record.opponent in LEVELS):
        ways = button(_("Lesson"), Go(LessonPlace())), button(_("Easier opponents"), ShowDialog("opponents"))
        return Notice(_("New to Y?"), ways, Decline("lesson"))
    if session.terms.has_one_board and not finished:
        another = button(_("Crack a new one"), ChangeTerms("bent", False))
        return Notice(_("New game keeps this board."), (another,), Decline())
    if progress.knows_the_game and session.today.toordinal() not in (progress.puzzle_offered, progress.streak_day):
        today = button(_("Solve it"), Go(PuzzlePlace("today")))
        return Notice(_("There is a new puzzle today."), (today,), Decline("puzzle"))
    return None


def decline(session: Session, command: Decline) -> None:
    if not session.left_unfinished:
        session.offers_declined = True
    session.left_unfinished = ""
    if command.what:
        session.profile.advance(knows_the_game=True, puzzle_offered=session.today.toordinal())


def suggested_opponent(session: Session) -> Opponent:
    """The one above the best that has been beaten, unless that one keeps winning."""
    progress = session.profile.progress
    rung = max((rung + 1 for rung, opponent in enumerate(ENGINES[:-1]) if progress.wins.get(opponent)), default=0)
    struggling = progress.losses_in_a_row.get(ENGINES[rung], 0) >= _LOSSES_BEFORE_OFFER
    return ENGINES[rung - 1 if struggling and rung else rung]


def _next_step(session: Session) -> Notice | None:
    record = session.kept.record
    if not session.terms.has_engine:
        return None
    rung = ENGINES.index(record.opponent)
    if record.game.winner is record.person:
        if record.opponent is ENGINES[-1]:
            return None
        text, choice = _("Ready for the next step up?"), ENGINES[rung + 1]
    else:
        losses = session.profile.progress.losses_in_a_row.get(record.opponent, 0)
        choice = suggested_opponent(session)
        if not rung and losses >= _LOSSES_BEFORE_OFFER and not record.setup.handicap.cells:
            head_start = button(_("Take a head start"), ChangeTerms("head_start", _HEAD_START))
            return Notice(_("Begin with two extra cells?"), (head_start,), Decline())
        if ENGINES.index(choice) >= rung:
            if not rung or losses < _LOSSES_BEFORE_OFFER:
                return None
            choice = ENGINES[rung - 1]
        text = _("{name} is hard to beat. Try a gentler opponent?", name=record.opponent.called)
    return Notice(text, (button(_("Play {name}", name=choice.called), Challenge(choice)),), Decline())
