"""How the person is getting on: their rating and record, what to practise, the course and the puzzles."""

from mudcrack.app.dialogs.course import steps_left
from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.dialogs.puzzles import due_entries, theme_entries
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.keeping.results import RESULT, gather_results
from mudcrack.app.modes.play.controls import score_text
from mudcrack.app.protocol.commands import Challenge, Go, ShowDialog
from mudcrack.app.protocol.places.pupil import LessonPlace
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import COURSE, PUZZLES
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, entry, paragraph, row
from mudcrack.engine.thinking import Thinking
from mudcrack.game.opponents import ENGINES
from mudcrack.language import _, ngettext
from mudcrack.picture.chart import rating_chart
from mudcrack.picture.markup import Element, element
from mudcrack.progress.ladder import rated_games, suggested_opponent
from mudcrack.progress.rating import rating_after, ratings_over_time
from mudcrack.progress.results import Result
from mudcrack.puzzles.collection import THEMES

_POINTS_CHARTED = 24


class ProgressPage(Dialog):
    name, needs = "progress", (COURSE, PUZZLES)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._has_gathered = False

    def title(self) -> str:
        return _("Progress")

    def task(self) -> Task | None:
        return None if self._has_gathered else Task("gather", self._gather)

    def _gather(self) -> Thinking[None]:
        yield from gather_results(self.session.library, self.session.profile)
        self._has_gathered = True

    def content(self) -> list[Element]:
        session, left = self.session, steps_left(self.session)
        steps = sum(chapter.steps for chapter in left)
        course = entry(_("The course"), "", ShowDialog("course"), f"{steps - sum(map(len, left.values()))}/{steps}")
        records = [
            entry(
                f"{opponent.called} {opponent.rating}",
                "",
                Challenge(opponent),
                score_text(session.profile.progress, opponent),
            )
            for opponent in ENGINES
        ]
        return [
            *self._rating(),
            element("h3", _("What to practise")),
            *self._commonest_mistake(),
            row(course, *due_entries(session), style="ladder"),
            element("h3", _("Opponents")),
            row(*records, style="ladder"),
            element("h3", _("Puzzles")),
            row(*theme_entries(session), style="ladder"),
        ]

    def _rating(self) -> list[Element]:
        profile = self.session.profile
        results = sorted(profile.facts(RESULT, Result).all().values(), key=lambda result: result.time)
        scale = paragraph(_("The scale is this game's own. Games with an aid are not rated."), "small")
        if not (games := rated_games(results)):
            return [paragraph(_("Finish a game without aids, and your rating appears here.")), scale]
        rating = rating_after(games)
        figure = f"{rating.points:.0f} ± {rating.margin:.0f}"
        said = ngettext("Your rating, after {count} game", "Your rating, after {count} games", len(games))
        history = {
            count: (then.points, then.margin) for count, then in ratings_over_time(games, _POINTS_CHARTED).items()
        }
        landmarks = {opponent.called: opponent.rating for opponent in ENGINES}
        even = suggested_opponent(results, profile.preferences.strength)
        return [
            element("p", [element("b", figure), element("span", f" {said}")], class_="rating"),
            *([rating_chart(history, landmarks, said)] if len(history) > 1 else []),
            scale,
            row(button(_("An even match: {name}", name=even.called), Challenge(even))),
        ]

    def _commonest_mistake(self) -> list[Element]:
        if not (commonest := Practice(self.session.profile).commonest_mistake()):
            return [paragraph(_("Review your games, and your commonest mistake appears here."), "small")]
        reason, count = commonest
        idea = reason.idea
        return [
            paragraph(_("Your commonest mistake of late: {mistake} ({count}).", mistake=_(reason.called), count=count)),
            row(
                button(_("Learn: {idea}", idea=_(idea.called)), Go(LessonPlace(idea.value))),
                button(_("Puzzles on this"), Go(PuzzlePlace("next", theme=idea))) if idea in THEMES else None,
            ),
        ]
