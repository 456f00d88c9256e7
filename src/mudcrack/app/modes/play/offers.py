"""The one thing that is offered beside a game."""

from mudcrack.app.keeping.results import career_of
from mudcrack.app.keeping.safety import wants_backup
from mudcrack.app.modes.play.ending import is_todays
from mudcrack.app.modes.scene import Notice
from mudcrack.app.protocol.commands import ChangeTerms, Decline, Export, GoLearn, Prefer, Reopen, ShowDialog
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button
from mudcrack.game.opponents import ENGINES
from mudcrack.language import _

_LOSSES_BEFORE_HEAD_START, _LOSSES_BEFORE_COACH = 2, 3
_HEAD_START = 2


def offer(session: Session) -> Notice | None:
    kept = session.kept
    if kept.record.invitation or not session.history.is_read:
        return None
    is_return = not is_todays(session, kept)
    if is_return and (kept.begun or not _is_newcomer(session)) and (notice := _today(session)):
        return notice
    if session.left_unfinished in session.library and session.storage.works:
        back = button(_("Back to it"), Reopen(session.left_unfinished))
        return Notice(_("Your unfinished game is kept."), (back,), Decline())
    if session.offers_declined:
        return None
    if kept.record.game.winner:
        return _help_after_losses(session) if kept.mine and not is_return else None
    if kept.begun:
        return None
    if _is_newcomer(session):
        return _welcome()
    return _another_board(session) or _backup(session) or (_today(session) if session.terms.has_engine else None)


def _is_newcomer(session: Session) -> bool:
    return not (session.profile.progress.knows_the_game or career_of(session.profile).results)


def _welcome() -> Notice:
    learning = button(_("Teach me"), GoLearn(), "primary", icon="graduation-cap")
    return Notice(_("New to Y?"), (learning, button(_("Just play"), Decline("lesson"))))


def _another_board(session: Session) -> Notice | None:
    if not session.terms.has_one_board:
        return None
    cracking = button(_("Crack a new one"), ChangeTerms("bent", False))
    return Notice(_("New game keeps this board."), (cracking,), Decline())


def _backup(session: Session) -> Notice | None:
    if not wants_backup(session.library):
        return None
    saving = button(_("Save all to a file"), Export("all"))
    return Notice(_("This browser may clear your games to make room."), (saving,), Decline("backup"))


def _today(session: Session) -> Notice | None:
    if session.profile.progress.puzzle_offered == session.today.toordinal():
        return None
    opening = button(_("Today"), ShowDialog("today"), "primary", icon="calendar-days")
    return Notice(_("A new puzzle and a new board are waiting."), (opening,), Decline("today"))


def _help_after_losses(session: Session) -> Notice | None:
    profile, record = session.profile, session.kept.record
    if not session.terms.has_engine or record.game.winner is record.person:
        return None
    losses = career_of(profile).losses_in_a_row
    if losses == _LOSSES_BEFORE_COACH and not (profile.progress.coach_offered or profile.preferences.coach):
        switch = button(_("Switch it on"), Prefer("coach", True))
        return Notice(_("A coach can warn you of mistakes as you play."), (switch,), Decline("coach"))
    if losses >= _LOSSES_BEFORE_HEAD_START and record.opponent is ENGINES[0] and not record.setup.handicap.cells:
        head_start = button(_("Take a head start"), ChangeTerms("head_start", _HEAD_START))
        return Notice(_("Begin with two extra cells?"), (head_start,), Decline())
    return None
