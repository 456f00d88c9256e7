"""The way in for any mode that puts a chapter before a pupil."""

from mudcrack.app.modes.pupil.alone import Alone
from mudcrack.app.modes.pupil.chapter import Chapter, Translate
from mudcrack.app.modes.pupil.reading import Reading
from mudcrack.app.modes.pupil.solving import Solving
from mudcrack.app.protocol.places.pupil import Attempt
from mudcrack.app.thinking.engines import Engines
from mudcrack.board.layout import playable_layout
from mudcrack.errors import MudcrackError
from mudcrack.game.record import Exercise, Record


def open_chapter(record: Record, attempt: Attempt, engines: Engines, translate: Translate = str) -> Chapter:
    """`translate` is given each of the author's comments. An attempt that no longer fits the chapter is dropped."""
    playable_layout(record.setup.board)
    kind = Reading if not record.exercise else Alone if record.exercise is Exercise.ALONE else Solving
    chapter = kind(record, attempt, engines, translate)
    try:
        chapter.scene()
    except MudcrackError:
        chapter.attempt = Attempt()
    return chapter
