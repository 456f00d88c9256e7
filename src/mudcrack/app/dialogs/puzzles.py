"""Choosing a puzzle: one that was failed, or one of a theme or a grade."""

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.puzzle.choosing import collection_of, failed_numbers
from mudcrack.app.protocol.commands import Go, ShowDialog
from mudcrack.app.protocol.places import PuzzlePlace
from mudcrack.app.thinking.downloads import PUZZLES
from mudcrack.app.ui.widgets import button, entry, heading, listing, row
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.puzzles.collection import GRADES, THEMES

_FAILED_LISTED = 6


class Puzzles(Dialog):
    name, needs = "puzzles", (PUZZLES,)

    def title(self) -> str:
        return _("Puzzles")

    def content(self) -> list[Element]:
        practice, collection = Practice(self.session.profile), collection_of(self.session)
        solved = practice.solved_numbers()

        def some(title: str, detail: str, place: PuzzlePlace) -> Element:
            numbers = collection.numbers(theme=place.theme, grade=place.grade)
            done = len(solved.intersection(numbers))
            return entry(title, detail, Go(place), f"{done}/{len(numbers)}", done=done == len(numbers))

        failed = [
            button(_("Puzzle {number}", number=number), Go(PuzzlePlace(str(number))))
            for number in failed_numbers(practice)[:_FAILED_LISTED]
        ]
        own_grade = {practice.grade(): _("Your grade")}
        grades = [
            some(_("Grade {grade}", grade=grade), own_grade.get(grade, ""), PuzzlePlace("next", grade=grade))
            for grade in GRADES
        ]
        return [
            row(button(_("Next puzzle"), Go(PuzzlePlace("next")), "primary"), button(_("Today"), ShowDialog("today"))),
            *([heading(_("To try again")), row(*failed, style="tiles")] if failed else []),
            heading(_("By theme")),
            listing(*(some(_(theme.called), "", PuzzlePlace("next", theme=theme)) for theme in THEMES)),
            heading(_("By grade")),
            listing(*grades),
        ]
