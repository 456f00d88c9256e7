"""What a finished game adds to the person's record."""

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.session import Session
from mudcrack.game.opponents import ENGINES
from mudcrack.game.record import Aid


def count_result(session: Session, kept: KeptGame) -> None:
    """A game that was set up, or that has had moves taken back, is left out."""
    record = kept.record
    counts = kept.mine and record.setup.is_usual and Aid.UNDO not in record.aids
    if counts and record.person and record.opponent in ENGINES:
        session.profile.count_result(record.opponent, record.game.winner is record.person)
