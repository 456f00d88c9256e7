"""What each day brings: the streak, the puzzle, any missed win that is due, and the board of the day."""

from datetime import date, timedelta

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.doors.new_game import opponent_of_the_day
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.keeping.results import career_of
from mudcrack.app.modes.play.ending import share_the_day
from mudcrack.app.modes.puzzle.choosing import collection_of
from mudcrack.app.protocol.commands import Go, PlayBoardOfTheDay, ShowDialog
from mudcrack.app.protocol.places import PuzzlePlace
from mudcrack.app.thinking.downloads import PUZZLES
from mudcrack.app.ui.widgets import Step, beads, button, card, disclosure, entry, heading, listing, paragraph, row
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _, date_text, ngettext, weekday_initial
from mudcrack.picture.markup import Element
from mudcrack.picture.thumbnail import miniature
from mudcrack.progress.board_of_the_day import board_of
from mudcrack.progress.days import streak
from mudcrack.puzzles.collection import number_of_day

_WEEK, _EARLIER_WEEKS = 7, 4


class Today(Dialog):
    name, needs = "today", (PUZZLES,)

    def title(self) -> str:
        return _("Today")

    def content(self) -> list[Element]:
        """The first thing that is still to do is the main action."""
        practice, today = Practice(self.session.profile), self.session.today
        solved, due = practice.solved_days(), practice.due_wins(today.toordinal())
        is_solved = today.toordinal() in solved
        missed = ngettext("Practise {count} win that you missed", "Practise {count} wins that you missed", len(due))
        return [
            _calendar(solved, today),
            self._puzzle(today, is_solved),
            self._board(today, leads=is_solved),
            listing(
                entry(missed, "", Go(PuzzlePlace(due[0])), icon="rotate-ccw") if due else None,
                entry(_("All puzzles"), "", ShowDialog("puzzles"), icon="puzzle"),
            ),
        ]

    def _puzzle(self, today: date, is_solved: bool) -> Element:
        game = collection_of(self.session)[number_of_day(today.toordinal())].start()
        task = _("Black to move and win.") if game.to_move is Colour.BLACK else _("White to move and win.")
        solving = button(_("Solve it"), Go(PuzzlePlace("today")), "primary")
        return card(
            heading(_("Today's puzzle")),
            paragraph(_("Solved. There is a new one tomorrow.") if is_solved else task, "small"),
            row(button(_("Next puzzle"), Go(PuzzlePlace("next"))) if is_solved else solving),
            picture=miniature(game),
        )

    def _board(self, today: date, *, leads: bool) -> Element:
        best = career_of(self.session.profile).best_of_day.get(today.toordinal())
        about = _("The same for everyone. Who is the strongest that you can beat on it?")
        playing = _("Play {name}", name=opponent_of_the_day(self.session, today).called)
        return card(
            heading(_("Board of the day")),
            paragraph(_("Your best so far: you beat {name}.", name=best.opponent.called) if best else about, "small"),
            row(
                button(playing, PlayBoardOfTheDay(today.toordinal()), "primary" if leads else None),
                share_the_day(best) if best else None,
            ),
            picture=miniature(Game(board_of(today))),
        )


def _calendar(solved: set[int], today: date) -> Element:
    """The last seven days by their initials. Earlier weeks keep the same columns."""

    def step(day: date) -> Step:
        return "done" if day.toordinal() in solved else "current" if day == today else ""

    def described(days: list[date]) -> str:
        count = sum(day.toordinal() in solved for day in days)
        return _("Days solved: {count} of {days}.", count=count, days=len(days))

    days = [today - timedelta(back) for back in reversed(range(_WEEK * (1 + _EARLIER_WEEKS)))]
    earlier, week = days[:-_WEEK], days[-_WEEK:]
    length = streak(solved, today.toordinal())
    title = ngettext("{count} day in a row", "{count} days in a row", length) if length else _("Start a streak")
    weeks = beads([(str(day.day), step(day)) for day in earlier], described(earlier))
    return card(
        heading(title, paragraph(date_text(today, with_year=False), "small")),
        beads([(weekday_initial(day), step(day)) for day in week], described(week)),
        None if length else paragraph(_("Each day that you solve the puzzle adds to it."), "small"),
        disclosure(_("Earlier weeks"), weeks) if any(map(step, earlier)) else None,
    )
