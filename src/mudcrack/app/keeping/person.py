"""What the person has chosen, and where they have got to. What they have done is kept as facts."""

from dataclasses import dataclass

from mudcrack.app.terms import Terms
from mudcrack.board.seeds import DEFAULT_SIZE, Wildness
from mudcrack.engine.budget import USUAL_STRENGTH
from mudcrack.game.opponents import Opponent


@dataclass(frozen=True)
class Preferences:
    strength: int = USUAL_STRENGTH
    engine: str = str(Opponent.GINNY)  # the one last played, for when a game between people is left
    show_names: bool = False
    confirm_taps: bool = False
    sounds: bool = True
    evaluation: bool = True
    move_numbers: bool = True
    coach: bool = False
    connections: bool = False  # in play, where it is an aid
    study_connections: bool = False
    own_size: int = 0  # to go back to after a board of the course, or of the day
    size: int = DEFAULT_SIZE  # to go back to after the bent board
    wildness: Wildness = Wildness.USUAL  # to go back to after either, or after the honeycomb
    language: str = ""  # empty follows the browser
    name: str = ""  # as a friend sees it


@dataclass(frozen=True)
class GameLeft:
    """One that nobody has begun is not kept, so it is made again from its seed and its terms."""

    id: str
    seed: str
    terms: Terms


@dataclass(frozen=True)
class Progress:
    knows_the_game: bool = False  # has had the lesson, won a game, or declined the offer
    puzzle_offered: int = 0  # a day, as an ordinal
    coach_offered: bool = False
    lesson: tuple[str, int] | None = None  # the chapter and the step at which an earlier course was left
    bookmark: str = ""  # the id of the step at which the course was left
    course_game: str = ""  # the id of the last game that was begun from the course
    game_left: GameLeft | None = None  # for a game with a friend
