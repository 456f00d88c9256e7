"""What the person has achieved, their rating, what to practise, and their record."""

from mudcrack.app.dialogs.course import course_entry
from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.keeping.results import career_of, suggested_opponent
from mudcrack.app.modes.play.ladder import faces_in_a_row, score_text
from mudcrack.app.protocol.commands import Challenge, Go, ShowDialog
from mudcrack.app.protocol.places import LessonPlace, PuzzlePlace
from mudcrack.app.thinking.downloads import COURSE
from mudcrack.app.ui.widgets import button, card, entry, figure, heading, listing, paragraph, row
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.language import _, ngettext, number
from mudcrack.picture.chart import rating_chart
from mudcrack.picture.faces import face
from mudcrack.picture.markup import Element
from mudcrack.progress.career import Career
from mudcrack.progress.days import longest_streak
from mudcrack.progress.results import Score, opponent_rating
from mudcrack.puzzles.collection import THEMES

_GAMES_CHARTED = 200


class ProgressPage(Dialog):
    name, needs = "progress", (COURSE,)

    def title(self) -> str:
        return _("Progress")

    def content(self) -> list[Element]:
        career, practice = career_of(self.session.profile), Practice(self.session.profile)
        return [
            self._ladder(career),
            _achievements(career, practice),
            self._rating(career),
            heading(_("What to practise")),
            _commonest_mistake(practice),
            listing(course_entry(self.session), entry(_("All puzzles"), "", ShowDialog("puzzles"), icon="puzzle")),
            heading(_("Opponents")),
            listing(*(self._record(opponent, score) for opponent, score in career.scores.items())),
        ]

    def _ladder(self, career: Career) -> Element:
        best, suggested = career.best_beaten, suggested_opponent(self.session.profile)
        return card(
            heading(_("You have beaten {name}", name=best.called) if best else _("Seven opponents to beat")),
            faces_in_a_row(career.beaten, suggested),
            row(button(_("Play {name}", name=suggested.called), Challenge(suggested), "primary")),
        )

    def _rating(self, career: Career) -> Element:
        if not (rating := career.rating):
            return paragraph(_("Finish a game without help, and your rating appears here."), "small")
        games = len(career.ratings)
        latest = list(career.ratings.values())[-_GAMES_CHARTED:]
        history = {count: (then.points, then.margin) for count, then in enumerate(latest)}
        landmarks = {opponent.called: self._rating_of(opponent) for opponent in ENGINES}
        said = ngettext("Your rating, after {count} game", "Your rating, after {count} games", games)
        doubt = _("It is still uncertain. A few more games against opponents of your level will settle it.")
        return card(
            figure(number(round(rating.points)), said),
            None if rating.is_settled else paragraph(doubt, "small"),
            rating_chart(history, landmarks, said) if games > 1 else None,
        )

    def _record(self, opponent: Opponent, score: Score) -> Element:
        return entry(
            opponent.called,
            score_text(score),
            Challenge(opponent),
            _("Rated {points}", points=self._rating_of(opponent)),
            picture=face(opponent, "beaten" if score.is_beaten else "waiting"),
            done=score.is_beaten,
            data_opponent=opponent.value,
            data_wins=str(score.wins),
            data_losses=str(score.losses),
        )

    def _rating_of(self, opponent: Opponent) -> int:
        return opponent_rating(opponent, self.session.profile.preferences.strength)


def _achievements(career: Career, practice: Practice) -> Element:
    counts = {
        _("Games won"): sum(score.wins for score in career.scores.values()),
        _("Puzzles solved"): len(practice.solved_numbers()),
        _("Longest streak"): longest_streak(practice.solved_days()),
    }
    return row(*(figure(number(count), caption) for caption, count in counts.items() if any(counts.values())))


def _commonest_mistake(practice: Practice) -> Element:
    if not (reason := practice.commonest_mistake()):
        return paragraph(_("Review your games, and your commonest mistake appears here."), "small")
    idea = reason.idea
    return card(
        paragraph(_("Your commonest mistake of late"), "small"),
        paragraph(_(reason.called), "task"),
        row(
            button(_("Learn: {idea}", idea=_(idea.called)), Go(LessonPlace(idea.value, visit=True))),
            button(_("Puzzles on this"), Go(PuzzlePlace("next", theme=idea))) if idea in THEMES else None,
        ),
    )
