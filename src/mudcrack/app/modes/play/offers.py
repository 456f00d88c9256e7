"""The one thing that is offered beside a game."""

from mudcrack.app.keeping.safety import note_backup, wants_backup
from mudcrack.app.modes.scene import Notice
from mudcrack.app.protocol.commands import (
    Challenge,
    ChangeTerms,
    Decline,
    Export,
    Go,
    GoLearn,
    Prefer,
    Reopen,
    ShowDialog,
)
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent
from mudcrack.language import _

_LOSSES_BEFORE_OFFER, _LOSSES_BEFORE_COACH = 2, 3
_HEAD_START = 2


def offer(session: Session) -> Notice | None:
    kept = session.kept
    finished = kept.record.game.winner
    if session.left_unfinished in session.library and session.storage.works:
        back = button(_("Back to it"), Reopen(session.left_unfinished))
        return Notice(_("Your unfinished game is kept."), (back,), Decline())
    if session.offers_declined or kept.record.invitation or (kept.begun and not finished):
        return None
    if finished and kept.mine and (notice := _coach(session) or _next_step(session)):
        return notice
    return _welcome(session) or _another_board(session) or _backup(session) or _daily_puzzle(session)


def decline(session: Session, command: Decline) -> None:
    if not session.left_unfinished:
        session.offers_declined = True
    session.left_unfinished = ""
    match command.what:
        case "lesson" | "puzzle":
            session.profile.advance(knows_the_game=True, puzzle_offered=session.today.toordinal())
        case "coach":
            session.profile.advance(coach_offered=True)
        case "backup":
            note_backup(session.library)


def suggested_opponent(session: Session) -> Opponent:
    """The one above the best that has been beaten without aid, unless that one keeps winning."""
    progress = session.profile.progress
    beaten = [progress.wins.get(opponent, 0) > progress.aided_wins.get(opponent, 0) for opponent in ENGINES[:-1]]
    rung = max((rung + 1 for rung, is_beaten in enumerate(beaten) if is_beaten), default=0)
    struggling = progress.losses_in_a_row.get(ENGINES[rung], 0) >= _LOSSES_BEFORE_OFFER
    return ENGINES[rung - 1 if struggling and rung else rung]


def _welcome(session: Session) -> Notice | None:
    record = session.kept.record
    if session.profile.progress.knows_the_game or (record.person and record.opponent in LEVELS):
        return None
    ways = button(_("Lesson"), GoLearn()), button(_("Easier opponents"), ShowDialog("opponents"))
    return Notice(_("New to Y?"), ways, Decline("lesson"))


def _another_board(session: Session) -> Notice | None:
    if not session.terms.has_one_board or session.kept.record.game.winner:
        return None
    return Notice(
        _("New game keeps this board."), (button(_("Crack a new one"), ChangeTerms("bent", False)),), Decline()
    )


def _backup(session: Session) -> Notice | None:
    if not wants_backup(session.library):
        return None
    saving = button(_("Save all to a file"), Export("all"))
    return Notice(_("This browser may clear your games to make room."), (saving,), Decline("backup"))


def _daily_puzzle(session: Session) -> Notice | None:
    progress = session.profile.progress
    if not progress.knows_the_game or session.today.toordinal() in (progress.puzzle_offered, progress.streak_day):
        return None
    solving = button(_("Solve it"), Go(PuzzlePlace("today")))
    return Notice(_("There is a new puzzle today."), (solving,), Decline("puzzle"))


def _coach(session: Session) -> Notice | None:
    progress, record = session.profile.progress, session.kept.record
    has_lost = session.terms.has_engine and record.game.winner is not record.person
    is_known = progress.coach_offered or session.profile.preferences.coach
    if is_known or not has_lost or sum(progress.losses_in_a_row.values()) != _LOSSES_BEFORE_COACH:
        return None
    switch = button(_("Switch it on"), Prefer("coach", True))
    return Notice(_("A coach can warn you of mistakes as you play."), (switch,), Decline("coach"))


def _next_step(session: Session) -> Notice | None:
    record = session.kept.record
    if not session.terms.has_engine:
        return None
    rung = ENGINES.index(record.opponent)
    if record.game.winner is record.person:
        if record.opponent is ENGINES[-1] or record.aids or record.setup.handicap.cells:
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
