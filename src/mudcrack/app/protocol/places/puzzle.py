from mudcrack.app.protocol.places import Place
from mudcrack.coach.ideas import Idea
from mudcrack.engine.analysis.opinion import Solution


class PuzzlePlace(Place):
    name: str  # a number, a date, the id of one of the person's own, "today", "next" or "due"
    number: int = 0
    theme: Idea | None = None  # to which the next one keeps
    grade: int | None = None
    puzzle: str = ""  # its line of the collection, once it has been found
    day: int = 0  # on which it was opened
    moves: tuple[str, ...] = ()
    verdict: Solution | None = None
    shows_refutation: bool = False
    shows_connections: bool = False
