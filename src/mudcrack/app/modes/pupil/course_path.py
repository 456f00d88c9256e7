"""The course as a path: its chapters, and the games that close them."""

from mudcrack.app.keeping.lessons import Lessons, Spot
from mudcrack.app.keeping.results import career_of
from mudcrack.app.protocol.commands import Command, Go
from mudcrack.app.protocol.places import LessonPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.downloads import COURSE
from mudcrack.app.ui.widgets import entry
from mudcrack.course.contents import ClosingGame, read_course
from mudcrack.game.opponents import Opponent
from mudcrack.language import _, translated
from mudcrack.picture.faces import face
from mudcrack.picture.markup import Element


class PlayClosingGame(Command):
    game: ClosingGame


def lessons_of(session: Session) -> Lessons:
    """The course must have been downloaded."""
    return Lessons(session.profile, read_course(session.engines.downloads.texts[COURSE]))


def go_to(lessons: Lessons, spot: Spot) -> Go:
    return Go(LessonPlace(lessons.course[spot.chapter].id, spot.step))


def chapter_name(lessons: Lessons, number: int) -> str:
    return f"{number + 1}. {translated(lessons.course[number].title)}"


def has_beaten(session: Session, opponent: Opponent) -> bool:
    return career_of(session.profile).scores[opponent].is_beaten


def path_entries(session: Session, first: int = 0) -> list[Element]:
    """From this chapter on."""
    lessons, entries = lessons_of(session), []
    bookmark = lessons.bookmark()
    for number, chapter in enumerate(lessons.course[first:], first):
        done, count = sum(map(lessons.is_done, chapter.steps)), len(chapter.steps)
        here = bookmark if bookmark and bookmark.chapter == number else None
        entries.append(
            entry(
                chapter_name(lessons, number),
                _("You are at step {number}", number=here.step + 1) if here else "",
                go_to(lessons, here or lessons.first_left(number)),
                f"{done}/{count}",
                done=done == count,
                current=bool(here),
            )
        )
        if chapter.closing_game:
            entries.append(_game_entry(session, chapter.closing_game, is_last=chapter is lessons.course[-1]))
    return entries


def _game_entry(session: Session, game: ClosingGame, *, is_last: bool) -> Element:
    is_beaten = has_beaten(session, game.opponent)
    return entry(
        _("Play {name}", name=game.opponent.called),
        _("Your graduation game") if is_last else _("Try it in a real game"),
        PlayClosingGame(game),
        picture=face(game.opponent, "beaten" if is_beaten else "waiting"),
        done=is_beaten,
    )
