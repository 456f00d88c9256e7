"""The review: one player's mistakes, one at a time, then a move that they found well, then a list of them all."""

from dataclasses import replace

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.practice import Practice, Reviewed
from mudcrack.app.modes.advice.proofs import STAR
from mudcrack.app.modes.advice.reasons import show_idea, show_move
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.review.question import Question
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import AskHint, Command, Go, Leave, OpenReview, OpenStudy
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.protocol.places.pupil import LessonPlace
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.protocol.places.review import ReviewPlace
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, entry, paragraph, row
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.review import GoodMove, Review, reviewed_colour
from mudcrack.coach.wording import effect_of
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.link import Reader
from mudcrack.game.record import Aid
from mudcrack.game.rules import Colour
from mudcrack.game.study import Study
from mudcrack.game.tree import Node
from mudcrack.language import _, ngettext, sentences
from mudcrack.picture.markup import Element, element
from mudcrack.progress.missed import MissedWin


class GoToMoment(Command):
    index: int


class ReviewMode(Mode):
    def __init__(self, session: Session, place: ReviewPlace) -> None:
        super().__init__(session, place.back)
        self._place, self._kept = place, session.open(place.id)
        self._record = record = self._kept.record
        if not any(node.is_move for node in record.head.line()):
            raise MudcrackError(_("there are no moves to review yet"))
        if self._kept.mine and not (record.game.winner or record.is_study):
            record.aids |= {Aid.STUDY}
            session.save(self._kept)
        self._colour = place.colour or reviewed_colour(record)
        self._review: Review | None = None
        self._question: Question | None = None

    def place(self) -> ReviewPlace:
        return replace(self._place, shows_answer=self._question.shows_answer) if self._question else self._place

    def subject(self) -> KeptGame:
        return self._kept

    def study(self) -> Study:
        return self._kept.study

    @property
    def _moments(self) -> list[Mistake | GoodMove]:
        review = self._review
        return [*review.mistakes, *([review.good_move] if review.good_move else [])] if review else []

    @property
    def _moment(self) -> Mistake | GoodMove | None:
        return next(iter(self._moments[self._place.moment :]), None)

    def claim(self, cell: int) -> Effects:
        assert self._question
        self._question.try_move(move_at(self._question.mistake.game, cell))
        return [Sound("win" if self._question.is_right else "move")]

    def act(self, command: Command) -> Effects | None:
        match command:
            case GoToMoment(index):
                self._place, self._question = replace(self._place, moment=max(0, index), shows_answer=False), None
                self._pose()
            case AskHint() if self._question:
                self._question.shows_answer, self._question.tried = True, ""
            case OpenReview():
                pass
            case OpenStudy():
                node = self._node_of(moment).parent if (moment := self._moment) else None
                path = tuple(node.path()) if node else None
                return [Go(StudyPlace(path, back=self.place(), id=self._kept.id))]
            case _:
                return None
        return []

    def task(self) -> Task | None:
        engines, question = self.session.engines, self._question
        if not engines.can_advise():
            return None
        if question and question.is_judging:
            return Task((question, question.tried), lambda: question.judge(engines.adviser(self._record.setup.board)))
        return None if self._review and self._review.is_complete else Task(len(self._moments), self._think)

    def _think(self) -> Thinking[None]:
        """It stops at each new moment, so that the first is shown while the others are looked for."""
        adviser, known = self.session.engines.adviser(self._record.setup.board), len(self._moments)
        self._review = review = self._review or Review(self._record, self._colour, adviser)
        for pause in review.think():
            if len(self._moments) > known:
                break
            yield pause
        self._pose()
        if review.is_complete and self._kept.mine and self._record.person is self._colour:
            self._remember(review)

    def _pose(self) -> None:
        if isinstance(moment := self._moment, Mistake) and not self._question:
            self._question = Question(moment, self._place.shows_answer)

    def _remember(self, review: Review) -> None:
        practice, time = Practice(self.session.profile), self._kept.changed
        practice.reviews.add(self._kept.id, Reviewed(time, [found.reason for found in review.mistakes if found.reason]))
        for found in review.missed_wins:
            if found.game.board.seed and not found.game.can_swap:
                missed = MissedWin.of(found.game, (choice.move for choice in found.better if choice.result > 0), time)
                practice.missed_wins.add(missed.id, missed)

    def _node_of(self, moment: Mistake | GoodMove) -> Node:
        assert self._review
        return self._review.node_of(moment)

    def scene(self) -> Scene:
        record, moment = self._record, self._moment
        link = self._kept.link(study=record.is_study, reader=Reader.SELF)
        scene = Scene(moment.game if moment else record.game, "", link, "over")
        scene.shared_link = self._kept.link(reader=Reader.SPECTATOR)
        scene.right = [button(_("Close"), Leave(), "quiet")]
        if self._place.moment:
            scene.left = [button(_("Back"), GoToMoment(self._place.moment - 1), "quiet", aria_keyshortcuts="ArrowLeft")]
        if self._question:
            scene.state = "yours"
            self._show_question(scene, self._question)
        elif isinstance(moment, GoodMove):
            show_idea(scene, moment.motif)
            show_move(scene, moment.move, "first", STAR, _("played"))
            scene.status = sentences(_("You found {move} well.", move=moment.move), effect_of(moment.motif))
            scene.panel = [self._heading(moment), row(self._next_button(primary=True))]
        elif self._review and self._review.is_complete:
            self._show_summary(scene, self._review)
        else:
            scene.state = "failed" if self.session.engines.fault else "thinking"
            scene.status = _("{name} is going over the game…", name=self.session.engines.advising.called)
        return scene

    def _show_question(self, scene: Scene, question: Question) -> None:
        words, key = question.show(scene)
        reason, is_open = question.mistake.reason, not question.shows_answer
        buttons = [button(_("Show the answer"), AskHint())] if is_open else []
        if reason and not is_open:
            lesson = Go(LessonPlace(reason.idea.value, back=self.place()))
            buttons.append(button(_("Learn: {idea}", idea=_(reason.idea.called)), lesson))
        scene.panel = [self._heading(question.mistake), words, row(*buttons, self._next_button(not is_open)), key]

    def _next_button(self, primary: bool) -> Element:
        following = GoToMoment(self._place.moment + 1)
        return button(_("Next"), following, "primary" if primary else None, aria_keyshortcuts="ArrowRight")

    def _heading(self, moment: Mistake | GoodMove) -> Element:
        return element("h2", self._title(moment))

    def _title(self, moment: Mistake | GoodMove) -> str:
        number = self._node_of(moment).move_number
        if isinstance(moment, GoodMove):
            return _("Move {number}: a good move", number=number)
        if self._review and moment.game is (self._review.losing_move and self._review.losing_move.game):
            if moment.threw_away_a_win:
                return _("Move {number}: where the game was lost", number=number)
            return _("Move {number}: the turning point", number=number)
        return _("Move {number}: a mistake", number=number)

    def _show_summary(self, scene: Scene, review: Review) -> None:
        count, is_black = len(review.mistakes), self._colour is Colour.BLACK
        scene.status = _("That is all. Tap a moment to see it again.") if count else _("No clear mistake was found.")
        listed = [
            entry(
                self._title(moment),
                _(reason.called) if (reason := getattr(moment, "reason", None)) else "",
                GoToMoment(at),
            )
            for at, moment in enumerate(self._moments)
        ]
        other = Go(ReviewPlace(self._kept.id, self._colour.other, back=self.back))
        due = Practice(self.session.profile).due_wins(self.session.today.toordinal())
        practise = ngettext("Practise {count} win that you missed", "Practise {count} wins that you missed", len(due))
        scene.panel = [
            row(*listed, style="ladder"),
            row(
                button(_("Done"), Leave(), "primary"),
                button(practise, Go(PuzzlePlace(due[0]))) if due else None,
                button(_("Review White's moves") if is_black else _("Review Black's moves"), other),
                button(_("Study"), OpenStudy()),
            ),
            paragraph(_("This is the opinion of {name}.", name=self.session.engines.advising.called), "small"),
        ]
