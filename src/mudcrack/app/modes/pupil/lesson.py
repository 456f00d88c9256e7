"""The course. It knows where the person stands in it, and nothing of what any chapter says."""

from functools import lru_cache

from mudcrack.app.doors.new_game import FIRST_GAME, first_game
from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.pupil.mode import Chapters
from mudcrack.app.protocol.commands import Command, Go, Leave, ShowDialog
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.pupil import LessonPlace
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.protocol.places.question import Answering
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import COURSE
from mudcrack.app.ui.widgets import button
from mudcrack.course.contents import read_course
from mudcrack.game.sgf_reader import read_study
from mudcrack.language import _, translated
from mudcrack.picture.markup import Element
from mudcrack.puzzles.collection import THEMES

_study_in = lru_cache(maxsize=1)(read_study)


class FirstGame(Command):
    pass


class Lesson(Chapters):
    def __init__(self, session: Session, place: LessonPlace) -> None:
        self._course = course = read_course(session.engines.downloads.texts[COURSE])
        self._number = next((at for at, chapter in enumerate(course) if chapter.id == place.chapter), 0)
        self._id, self._practice = course[self._number].id, Practice(session.profile)
        super().__init__(
            session, _study_in(course[self._number].sgf), place.step, place.answering, place.back, translated
        )
        if not self.back:  # a visit from a review leaves the person's place in the course as it is
            session.profile.advance(lesson=(self._id, self.index))

    def place_of(self, index: int, answering: Answering) -> Place:
        return LessonPlace(self._id, index, answering, self.back)

    def link(self) -> str:
        return ""

    def is_solved(self, index: int) -> bool:
        return self._practice.has_solved(self._id, index)

    def finished(self) -> Effects:
        self._practice.note_solved(self._id, self.index)
        if self.index + 1 == len(self.chapters):
            self.session.profile.advance(knows_the_game=True)
            if not self.back and (following := self._course[self._number + 1 :]):
                self.session.profile.advance(lesson=(following[0].id, 0))
        return []

    def after_the_last(self) -> list[Element]:
        if self.back:
            return [button(_("Done"), Leave(), "primary")]
        following = self._course[self._number + 1 :]
        onward = Go(LessonPlace(following[0].id)) if following else None
        if not self._number:
            playing = _("Play {name}, a gentle opponent", name=FIRST_GAME.opponent.called)
            return [button(playing, FirstGame(), "primary"), button(_("Next chapter"), onward)]
        themed = [Go(PuzzlePlace("next", theme=theme)) for theme in THEMES if theme == self._id]
        return [
            button(_("Next chapter"), onward, "primary") if onward else button(_("Play"), Leave(), "primary"),
            *(button(_("Puzzles on this"), puzzles) for puzzles in themed),
        ]

    def act(self, command: Command) -> Effects | None:
        return first_game(self.session) if isinstance(command, FirstGame) else super().act(command)

    def title(self) -> str:
        return f"{self._number + 1}. {translated(self._course[self._number].title)}"

    def aside(self) -> Element:
        return button(_("All chapters"), ShowDialog("course"), "quiet")
