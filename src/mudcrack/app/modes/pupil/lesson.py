"""The course. It knows where the person stands in it, and nothing of what any chapter says."""

from functools import lru_cache

from mudcrack.app.doors.new_game import course_game
from mudcrack.app.keeping.lessons import Spot
from mudcrack.app.keeping.results import suggested_opponent
from mudcrack.app.modes.pupil.course_path import (
    PlayClosingGame,
    chapter_name,
    go_to,
    has_beaten,
    lessons_of,
    path_entries,
)
from mudcrack.app.modes.pupil.mode import Chapters
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import Answering
from mudcrack.app.protocol.commands import Challenge, Command, Go, GoLearn, Leave, ShowDialog
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import LessonPlace, Place, PuzzlePlace, ReviewPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, listing, row
from mudcrack.game.exercise import Script
from mudcrack.game.opponents import Opponent
from mudcrack.game.sgf_reader import read_study
from mudcrack.language import _, translated
from mudcrack.picture.markup import Element
from mudcrack.puzzles.collection import THEMES

_study_in = lru_cache(maxsize=1)(read_study)


class Lesson(Chapters):
    def __init__(self, session: Session, place: LessonPlace) -> None:
        self._lessons = lessons = lessons_of(session)
        self._is_visit = place.visit or bool(place.back)
        named = next((number for number, chapter in enumerate(lessons.course) if chapter.id == place.chapter), None)
        spot = lessons.bookmark() if named is None else Spot(named, place.step)
        self._number, step = spot or max(lessons.steps)
        study = _study_in(lessons.course[self._number].sgf)
        answering = place.answering
        if not spot:  # at the end, the last step stands solved
            line = tuple(node.step for node in Script(study.chapters[step]).start.mainline())
            answering = Answering(line, ended=True)
        super().__init__(session, study, step, answering, place.back, translated)

    @property
    def _spot(self) -> Spot:
        return Spot(self._number, self.index)

    def entered(self) -> None:
        if not self._is_visit:
            self._lessons.move_bookmark(self._lessons.after(self._spot) if self.chapter.done else self._spot)

    def finished(self) -> None:
        self._lessons.note_done(self._spot)
        self.entered()
        if self.index + 1 == len(self.chapters):
            self.session.profile.advance(knows_the_game=True)

    def place_of(self, index: int, answering: Answering) -> Place:
        return LessonPlace(self._lessons.course[self._number].id, index, answering, self.back, self._is_visit)

    def link(self) -> str:
        return ""

    def is_solved(self, index: int) -> bool:
        return self._lessons.is_done(self._lessons.steps[Spot(self._number, index)])

    def act(self, command: Command) -> Effects | None:
        if isinstance(command, PlayClosingGame):
            return course_game(self.session, command.game.opponent, command.game.size)
        return super().act(command)

    def title(self) -> str:
        return chapter_name(self._lessons, self._number)

    def aside(self) -> Element:
        return button(_("All chapters"), ShowDialog("course"), "quiet")

    def scene(self) -> Scene:
        scene = super().scene()
        if self._is_visit:
            scene.panel.append(row(self._way_back("quiet"), self._way_to_bookmark()))
        if isinstance(self.back, ReviewPlace):
            scene.left = [button(_("Review"), Leave(), "quiet", icon="arrow-left")]
        steps = scene.aside[0].children
        assert isinstance(steps, list)
        scene.aside = [listing(*steps, *path_entries(self.session, self._number)[1:])]
        game, is_last = self._lessons.course[self._number].closing_game, not self._lessons.after(self._spot)
        if game and is_last and self.chapter.done and has_beaten(self.session, game.opponent):
            scene.status = _("You have graduated!")
            scene.detail = _("You have beaten {name}, the last opponent of the course.", name=game.opponent.called)
        return scene

    def after_the_last(self) -> list[Element]:
        lessons, chapter = self._lessons, self._lessons.course[self._number]
        themed = [Go(PuzzlePlace("next", theme=theme)) for theme in THEMES if theme == chapter.id]
        puzzles = [button(_("Puzzles on this"), go) for go in themed]
        if self._is_visit:
            return [self._way_back("primary"), *puzzles]
        following = lessons.after(self._spot)
        onward = following and go_to(lessons, following)
        if (game := chapter.closing_game) and not has_beaten(self.session, game.opponent):
            playing = _playing(game.opponent, PlayClosingGame(game))
            return [playing, button(_("Next chapter"), onward)] if onward else [playing]
        if onward:
            return [button(_("Next chapter"), onward, "primary", aria_keyshortcuts="n"), *puzzles]
        opponent = suggested_opponent(self.session.profile)
        return [_playing(opponent, Challenge(opponent))]

    def _way_back(self, style: str) -> Element:
        label = _("Back to the review") if isinstance(self.back, ReviewPlace) else _("Back to the game")
        return button(label, Leave(), style)

    def _way_to_bookmark(self) -> Element | None:
        spot = self._lessons.bookmark()
        if not spot or spot == Spot(0, 0):
            return None
        step = f"{spot.chapter + 1}.{spot.step + 1}"
        return button(_("Back to step {step}", step=step), GoLearn(), "quiet")


def _playing(opponent: Opponent, command: Command) -> Element:
    return button(_("Play {name}", name=opponent.called), command, "primary", icon="swords")
