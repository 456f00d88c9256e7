"""The review: a game's moments in the order of play, and then one thing to do next time."""

from dataclasses import replace

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.practice import Practice, Reviewed
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.review.commands import GoToMoment
from mudcrack.app.modes.review.retry import Retry
from mudcrack.app.modes.review.story import Story
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import UNANSWERED
from mudcrack.app.protocol.commands import Command, Go, Leave, OpenReview, OpenStudy
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import ReviewPlace, StudyPlace, Trial
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.review import Moment, Review, reviewed_colour
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.link import Reader
from mudcrack.game.opponents import ENGINES
from mudcrack.game.record import Aid
from mudcrack.game.study import Study
from mudcrack.language import _
from mudcrack.progress.missed import MissedWin


class ReviewMode(Mode):
    def __init__(self, session: Session, place: ReviewPlace) -> None:
        super().__init__(session, place.back)
        self._place, self._kept = place, session.open(place.id)
        self._record = record = self._kept.record
        if not any(node.is_move for node in record.head.line()):
            raise MudcrackError(_("there are no moves to review yet"))
        self._colour = place.colour or reviewed_colour(record)
        self._subject = record.head.game, record.person, record.opponent
        self._review: Review | None = None
        self._under_way: Review | None = None
        self._retry: Retry | None = None
        self._is_noted = not (self._kept.mine and record.person is self._colour)
        if review := session.engines.reviews.get((self._subject, self._colour)):
            self._take_up(review)

    def entered(self) -> None:
        record = self._record
        if self._kept.mine and not (record.game.winner or record.is_study or Aid.STUDY in record.aids):
            record.aids |= {Aid.STUDY}
            self.session.save(self._kept)

    def place(self) -> ReviewPlace:
        retry = self._retry
        return replace(self._place, trial=retry.trial, answering=retry.question.state) if retry else self._place

    def subject(self) -> KeptGame:
        return self._kept

    def study(self) -> Study:
        return self._kept.study

    @property
    def _moment(self) -> Moment | None:
        return next(iter(self._review.story[self._place.moment :]), None) if self._review else None

    def claim(self, cell: int) -> Effects:
        assert self._retry
        return self._retry.question.claim(cell)

    def act(self, command: Command) -> Effects | None:
        match command:
            case GoToMoment(index):
                self._place = replace(self._place, moment=index, trial=Trial.BETTER_MOVE, answering=UNANSWERED)
                if self._review:
                    self._take_up(self._review)
            case OpenReview():
                pass
            case OpenStudy():
                node = self._review.node_of(moment).parent if self._review and (moment := self._moment) else None
                return [Go(StudyPlace(tuple(node.path()) if node else None, back=self.place(), id=self._kept.id))]
            case _:
                return self._retry.act(command) if self._retry else None
        return []

    def task(self) -> Task | None:
        if self._retry and (task := self._retry.question.task()):
            return task
        if (self._review and self._is_noted) or not self.session.engines.can_advise():
            return None
        return Task((self, "notes"), self._note) if self._review else Task(self, self._think)

    def progress(self) -> float | None:
        return self._under_way.progress if self._under_way and not self._review else None

    def _think(self) -> Thinking[None]:
        """Always from the start, and with a new adviser, so that nothing else that was thought can change the story."""
        engines = self.session.engines
        review = Review(self._record, self._colour, engines.new_adviser(self._record.setup.board))
        self._under_way, review.first_stones = review, self._place.first_stones
        yield from review.think()
        other = self._subject, self._colour.other
        engines.reviews = {key: kept for key, kept in engines.reviews.items() if key == other}
        engines.reviews[self._subject, self._colour] = review
        self._take_up(review)

    def _take_up(self, review: Review) -> None:
        moment = max(0, min(self._place.moment, len(review.story)))
        self._review, self._place = review, replace(self._place, moment=moment, first_stones=review.first_stones)
        self._retry, record, place = None, self._record, self._place
        if isinstance(mistake := self._moment, Mistake):
            opponent = record.opponent if record.person and record.opponent in ENGINES else self.session.usual_engine
            self._retry = Retry(mistake, self.session.engines, opponent, place.trial, place.answering)

    def _note(self) -> Thinking[None]:
        review = self._review
        assert review
        practice, time = Practice(self.session.profile), self._kept.changed
        practice.reviews.add(self._kept.id, Reviewed(time, [found.reason for found in review.mistakes if found.reason]))
        for found in (yield from review.missed_wins()):
            if found.game.board.seed and not found.game.can_swap:
                missed = MissedWin.of(found.game, (choice.move for choice in found.better if choice.result > 0), time)
                practice.missed_wins.add(missed.id, missed)
        self._is_noted = True

    def scene(self) -> Scene:
        record = self._record
        if self._review:
            scene = Story(self.session, self._review, record, self.place()).scene(self._retry)
        elif fault := self.session.engines.fault:
            scene = Scene(record.game, _("The game cannot be reviewed: {cause}.", cause=fault), "", "failed")
        else:
            scene = Scene(record.game, _("The coach is going over the game…"), "", "thinking")
        scene.link = self._kept.link(study=record.is_study, reader=Reader.SELF)
        scene.shared_link = self._kept.link(reader=Reader.SPECTATOR)
        scene.right.insert(0, button(_("Close"), Leave(), "quiet", icon="x"))
        return scene
