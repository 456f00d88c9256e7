"""What the person has done with one puzzle on the day that they opened it, and what is said of that."""

from dataclasses import replace

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.language import _, ngettext, sentences
from mudcrack.progress.attempts import Attempt
from mudcrack.progress.missed import OWN

_SLIP, _HINT, _SOLVED = "\U0001f7e5", "\U0001f4a1", "\U0001f7e9"
_MOST_SIGNS = 9


class Sitting:
    """It is kept as a fact, so leaving forgets nothing. Once the puzzle is solved, it no longer changes."""

    def __init__(self, session: Session, place: PuzzlePlace) -> None:
        self._session, self._practice = session, Practice(session.profile)
        self._fresh = Attempt(
            place.name if place.name.startswith(OWN) else str(place.number), session.library.now(), place.day
        )

    @property
    def attempt(self) -> Attempt:
        return self._practice.attempt(self._fresh.puzzle, self._fresh.day) or self._fresh

    def note(self, *, slips: int = 0, hints: int = 0, solved: bool = False) -> None:
        if not (attempt := self.attempt).solved_day:
            day = self._session.today.toordinal() if solved else 0
            self._practice.note(
                replace(attempt, slips=attempt.slips + slips, hints=attempt.hints + hints, solved_day=day)
            )

    def standing(self) -> str:
        attempt, today = self.attempt, self._session.today.toordinal()
        facts = []
        if attempt.solved_day:
            facts.append(
                _("Solved with help.")
                if attempt.hints
                else _("Solved after a slip.")
                if attempt.slips
                else _("Solved cleanly.")
            )
        if not attempt.is_daily and (daily := self._practice.days().get(today)) and daily.solved:
            facts.append(_("Today's puzzle is solved."))
        return " ".join([*facts, streak_text(self._practice, today)]).strip()

    def signs(self) -> str:
        """For sharing. They name no cell."""
        attempt = self.attempt
        signs = _SLIP * min(attempt.slips, _MOST_SIGNS) + _HINT * min(attempt.hints, _MOST_SIGNS) + _SOLVED
        return sentences(signs, streak_text(self._practice, self._session.today.toordinal()) * attempt.is_daily).strip()


def streak_text(practice: Practice, today: int) -> str:
    days = practice.streak(today)
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days) if days else ""
