"""What the person has done with one puzzle on the day that they opened it, and what is said of that."""

from dataclasses import replace

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.question import Event
from mudcrack.app.protocol.places import PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.language import _, ngettext, sentences
from mudcrack.progress.attempts import Attempt
from mudcrack.progress.missed import OWN

_SLIP, _HINT, _SOLVED = "\U0001f7e5", "\U0001f4a1", "\U0001f7e9"
_MOST_SIGNS = 9


class Scorecard:
    """It is kept as a fact, so leaving forgets nothing. Once the puzzle is solved, it no longer changes."""

    def __init__(self, session: Session, place: PuzzlePlace) -> None:
        self._session, self._practice = session, Practice(session.profile)
        name = place.name if place.name.startswith(OWN) else str(place.number)
        self._fresh = Attempt(name, session.library.now(), place.day, round=place.round)

    @property
    def attempt(self) -> Attempt:
        return self._practice.attempt(self._fresh.puzzle, self._fresh.day, self._fresh.round) or self._fresh

    def note(self, event: Event) -> None:
        if not (attempt := self.attempt).solved_day:
            day = self._session.today.toordinal() if event == "solved" else 0
            slips, hints = attempt.slips + (event == "slip"), attempt.hints + (event == "help")
            self._practice.note(replace(attempt, slips=slips, hints=hints, solved_day=day))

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
        return " ".join([*facts, _streak_text(self._practice, today)]).strip()

    def signs(self) -> str:
        """For sharing. They name no cell."""
        attempt = self.attempt
        counted = (attempt.is_daily and self._practice.days().get(attempt.day)) or attempt
        signs = _SLIP * min(counted.slips, _MOST_SIGNS) + _HINT * min(counted.hints, _MOST_SIGNS) + _SOLVED
        streak = _streak_text(self._practice, self._session.today.toordinal()) if attempt.is_daily else ""
        return sentences(signs, streak).strip()


def _streak_text(practice: Practice, today: int) -> str:
    days = practice.streak(today)
    return ngettext("Streak: {count} day.", "Streak: {count} days.", days) if days else ""
