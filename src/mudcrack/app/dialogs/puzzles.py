"""Choosing a puzzle: the day's, one's own, one that was failed, or one of a theme or a grade."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.puzzle.choosing import collection_of, failed_numbers
from mudcrack.app.modes.puzzle.sitting import streak_text
from mudcrack.app.protocol.commands import Go
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import PUZZLES
from mudcrack.app.ui.widgets import button, entry, row
from mudcrack.language import _, ngettext, sentences
from mudcrack.picture.markup import Element, element
from mudcrack.progress.attempts import Standing
from mudcrack.puzzles.collection import GRADES, THEMES

_FAILED_LISTED = 12


class Puzzles(Dialog):
    name, needs = "puzzles", (PUZZLES,)

    def title(self) -> str:
        return _("Puzzles")

    def content(self) -> list[Element]:
        session, practice = self.session, Practice(self.session.profile)
        failed = [
            button(str(number), Go(PuzzlePlace(str(number)))) for number in failed_numbers(practice)[:_FAILED_LISTED]
        ]
        solved, collection = _solved(practice), collection_of(session)
        grades = [
            entry(
                _("Grade {grade}", grade=grade),
                _("Your grade") if grade == practice.grade() else "",
                Go(PuzzlePlace("next", grade=grade)),
                _score(solved, collection.numbers(grade=grade)),
            )
            for grade in GRADES
        ]
        return [
            row(*due_entries(session), style="ladder"),
            *([element("h3", _("To try again")), row(*failed)] if failed else []),
            element("h3", _("By theme")),
            row(*theme_entries(session), style="ladder"),
            element("h3", _("By grade")),
            row(*grades, style="ladder"),
        ]


def due_entries(session: Session) -> list[Element]:
    practice, today = Practice(session.profile), session.today.toordinal()
    days, due = practice.days(), practice.due_wins(today)
    solved = [day for day in days.values() if day.solved]
    clean = sum(not (day.slips or day.hints) for day in solved)
    tally = (
        _("Days solved: {solved}. Without a slip or a hint: {clean}.", solved=len(solved), clean=clean)
        if solved
        else ""
    )
    mark = "✓" if today in days and days[today].solved else ""
    entries = [
        entry(
            _("Today's puzzle"), sentences(streak_text(practice, today), tally).strip(), Go(PuzzlePlace("today")), mark
        )
    ]
    if due:
        title = ngettext("Practise {count} win that you missed", "Practise {count} wins that you missed", len(due))
        entries.append(entry(title, "", Go(PuzzlePlace(due[0]))))
    return entries


def theme_entries(session: Session) -> list[Element]:
    solved, collection = _solved(Practice(session.profile)), collection_of(session)
    return [
        entry(
            _(theme.called), "", Go(PuzzlePlace("next", theme=theme)), _score(solved, collection.numbers(theme=theme))
        )
        for theme in THEMES
    ]


def _solved(practice: Practice) -> set[int]:
    return {number for number, standing in practice.standings().items() if standing is not Standing.FAILED}


def _score(solved: set[int], numbers: list[int]) -> str:
    return f"{len(solved.intersection(numbers))}/{len(numbers)}"
