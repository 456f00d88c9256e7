"""The one thing that is offered beside a game."""

from mudcrack.app.mode import Notice
from mudcrack.app.session import Session
from mudcrack.app.widgets import button, command, opener
from mudcrack.game.opponents import ENGINES, LEVELS, Opponent

_LOSSES_BEFORE_OFFER = 2
_HEAD_START = 2


def offer(session: Session) -> Notice | None:
    kept, progress, decline = session.kept, session.profile.progress, command("decline")
    finished = kept.record.game.winner
    if session.left_unfinished in session.library and session.storage.works:
        back = button("Back to it", command("reopen", id=session.left_unfinished))
        return Notice("Your unfinished game is kept.", (back,), decline)
    if session.offers_declined or kept.record.invitation:
        return None
    if finished and kept.mine and (step := _next_step(session)):
        return step
    if kept.begun and not finished:
        return None
    if not progress.knows_the_game and not (kept.record.person and kept.record.opponent in LEVELS):
        lesson = button("Lesson", command("lesson"))
        return Notice("New to Y?", (lesson, opener("Easier opponents", "opponents")), command("decline", what="lesson"))
    if session.terms.has_one_board and not finished:
        return Notice("New game keeps this board.", (button("Crack a new one", command("set", bent=False)),), decline)
    if progress.knows_the_game and session.today.toordinal() not in (progress.puzzle_offered, progress.streak_day):
        today = button("Solve it", command("puzzle", name="today"))
        return Notice("There is a new puzzle today.", (today,), command("decline", what="puzzle"))
    return None


def suggested_opponent(session: Session) -> Opponent:
    """The one above the best that has been beaten, unless that one keeps winning."""
    progress = session.profile.progress
    rung = max((rung + 1 for rung, opponent in enumerate(ENGINES[:-1]) if progress.wins.get(opponent)), default=0)
    struggling = progress.losses_in_a_row.get(ENGINES[rung], 0) >= _LOSSES_BEFORE_OFFER
    return ENGINES[rung - 1 if struggling and rung else rung]


def _next_step(session: Session) -> Notice | None:
    record, decline = session.kept.record, command("decline")
    if not record.person or record.opponent not in ENGINES:
        return None
    rung, called = ENGINES.index(record.opponent), record.opponent.called
    if record.game.winner is record.person:
        if record.opponent is ENGINES[-1]:
            return None
        text, choice = "Ready for the next step up?", ENGINES[rung + 1]
    else:
        losses = session.profile.progress.losses_in_a_row.get(record.opponent, 0)
        choice = suggested_opponent(session)
        if not rung and losses >= _LOSSES_BEFORE_OFFER and not record.setup.handicap.cells:
            head_start = button("Take a head start", command("set", head_start=_HEAD_START))
            return Notice("Begin with two extra cells?", (head_start,), decline)
        if ENGINES.index(choice) >= rung:
            if not rung or losses < _LOSSES_BEFORE_OFFER:
                return None
            choice = ENGINES[rung - 1]
        text = f"{called} is hard to beat. Try a gentler opponent?"
    return Notice(text, (button(f"Play {choice.called}", command("challenge", opponent=choice)),), decline)
