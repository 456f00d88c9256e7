"""A finished review on screen: the graph of the game, one of its moments, or the summary."""

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.advice.reasons import show_idea
from mudcrack.app.modes.review.commands import GoToMoment
from mudcrack.app.modes.review.retry import Retry, next_button
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import Go, Leave, OpenStudy
from mudcrack.app.protocol.places import LessonPlace, PuzzlePlace, ReviewPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, encoded, entry, listing, row
from mudcrack.coach.ideas import Idea
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.review import GoodMove, Moment, Review
from mudcrack.coach.wording import effect_of, next_time
from mudcrack.game.record import Record
from mudcrack.game.rules import Colour
from mudcrack.language import _, ngettext
from mudcrack.picture.chart import chances_chart
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.thumbnail import miniature
from mudcrack.puzzles.collection import THEMES


class Story:
    def __init__(self, session: Session, review: Review, record: Record, place: ReviewPlace) -> None:
        self._session, self._review, self._record, self._place = session, review, record, place
        self._moments, self._at = review.story, place.moment

    def scene(self, retry: Retry | None) -> Scene:
        """It has no link."""
        moment = next(iter(self._moments[self._at :]), None)
        if retry:
            scene = retry.scene(self._title(retry.mistake), GoToMoment(self._at + 1))
        else:
            scene = self._good_move(moment) if isinstance(moment, GoodMove) else self._summary()
        scene.panel.insert(0, self._chart())
        if moment:
            idea = moment.motif.idea if isinstance(moment, GoodMove) else moment.reason and moment.reason.idea
            if idea and (not retry or retry.is_explained):
                scene.panel.append(row(self._lesson_button(idea, "quiet")))
            scene.aside = [self._listing()]
        if self._at:
            back = GoToMoment(self._at - 1)
            scene.left.insert(0, button(_("Back"), back, "quiet", icon="arrow-left", aria_keyshortcuts="ArrowLeft"))
        return scene

    def _good_move(self, moment: GoodMove) -> Scene:
        scene = Scene(moment.game, self._title(moment), "", "over", effect_of(moment.motif))
        show_idea(scene, moment.motif)
        scene.overlay.mark(Meaning.BEST, moment.game.cell_of(moment.move), says=_("played"))
        scene.panel = [row(next_button(GoToMoment(self._at + 1), "primary"))]
        return scene

    def _summary(self) -> Scene:
        review, place = self._review, self._place
        scene = Scene(self._record.game, _("No clear mistake was found."), "", "over")
        if review.mistakes:
            scene.status, scene.detail = _("Next time"), next_time(review.lesson)
        other = _("Review White's moves") if review.colour is Colour.BLACK else _("Review Black's moves")
        scene.panel = [
            *self._ways_to_practise(),
            self._listing(),
            row(
                button(other, Go(ReviewPlace(place.id, review.colour.other, back=place.back))),
                button(_("Study"), OpenStudy()),
            ),
        ]
        return scene

    def _ways_to_practise(self) -> list[Element]:
        review, session = self._review, self._session
        first = puzzles = missed = None
        if reason := review.lesson:
            first = self._lesson_button(reason.idea, "primary")
            if reason.idea in THEMES:
                puzzles = button(_("Puzzles on this"), Go(PuzzlePlace("next", theme=reason.idea)), icon="puzzle")
        elif review.mistakes:
            worst = GoToMoment(self._moments.index(review.mistakes[0]))
            first = button(_("Try the worst move again"), worst, "primary", icon="rotate-ccw")
        if due := Practice(session.profile).due_wins(session.today.toordinal()):
            label = ngettext("Practise {count} win that you missed", "Practise {count} wins that you missed", len(due))
            missed = button(label, Go(PuzzlePlace(due[0])))
        return [row(first), row(puzzles, button(_("Done"), Leave(), None if first else "primary")), row(missed)]

    def _lesson_button(self, idea: Idea, style: str) -> Element:
        lesson = Go(LessonPlace(idea.value, back=self._place))
        return button(_("Learn: {idea}", idea=_(idea.called)), lesson, style, icon="graduation-cap")

    def _listing(self) -> Element:
        return listing(*map(self._entry, range(len(self._moments))))

    def _entry(self, at: int) -> Element:
        moment = self._moments[at]
        named = moment.motif.idea if isinstance(moment, GoodMove) else moment.reason
        about, picture = _(named.called) if named else "", miniature(moment.game)
        return entry(self._title(moment), about, GoToMoment(at), picture=picture, current=at == self._at)

    def _chart(self) -> Element:
        """A tap leads to the nearest moment, or at the far end to the summary."""
        review = self._review
        marked = {review.nodes.index(review.node_of(moment)): moment for moment in self._moments}
        stops = [*marked, len(review.nodes) - 1]
        taps = [
            encoded(GoToMoment(min(range(len(stops)), key=lambda stop: abs(stops[stop] - index))))
            for index in range(len(review.nodes))
        ]
        mistakes = {index: moment for index, moment in marked.items() if isinstance(moment, Mistake)}
        decisive = next((index for index, mistake in mistakes.items() if mistake.ply == review.marked_ply), None)
        shares = [(1 + lead) / 2 for lead in review.leads]
        return chances_chart(shares, stops[self._at], taps, mistakes, decisive=decisive, good=marked.keys() - mistakes)

    def _title(self, moment: Moment) -> str:
        review = self._review
        number = review.node_of(moment).move_number
        if self._record.person is review.colour:
            move = _("Move {number}", number=number)
        elif review.colour is Colour.BLACK:
            move = _("Black's move {number}", number=number)
        else:
            move = _("White's move {number}", number=number)
        if isinstance(moment, GoodMove):
            return _("{move}: a good move", move=move)
        if moment.ply != review.marked_ply:
            return _("{move}: a mistake", move=move)
        if moment.ply != review.losing_ply:
            return _("{move}: the worst mistake", move=move)
        is_lost = moment.played.result < 0 and self._record.game.winner is review.colour.other
        return _("{move} lost the game", move=move) if is_lost else _("{move}: the turning point", move=move)
