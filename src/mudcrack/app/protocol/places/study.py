from typing import Literal

from mudcrack.app.protocol.places import Path, Place
from mudcrack.app.protocol.places.question import Answering
from mudcrack.game.rules import Colour

Section = Literal["analysis", "edit", "chapters", "share"]


class StudyPlace(Place):
    path: Path | None = None  # None for where a game stands, or where a kept study's chapter begins
    line: Path | None = None  # to the end of the line in view
    tool: str = ""
    back: Place | None = None  # where Close leads, if not to the game in play
    id: str = ""  # of what is studied, if that is not the game in play
    draft: str = ""  # its SGF, for as long as it is not kept
    chapter: int = 0
    is_new: bool = False  # a blank study, whatever game is in play
    section: Section | None = None  # of the panel; None for the one that suits the chapter
    homework: str = ""  # the id of the study that takes a game's exercises
    viewpoint: Colour | None = None  # whose chances are given, if the person has chosen
    shows_map: bool = False
    defence: tuple[Colour, Answering] | None = None  # while this colour is played against the position's proof
