from mudcrack.app.protocol.places import Place
from mudcrack.app.protocol.places.question import UNANSWERED, Answering
from mudcrack.coach.ideas import Idea


class PuzzlePlace(Place):
    name: str  # a number, a date, the id of one of the person's own, "today", "next" or "due"
    number: int = 0
    theme: Idea | None = None  # to which the next one keeps
    grade: int | None = None
    puzzle: str = ""  # its line of the collection, once it has been found
    day: int = 0  # on which it was opened
    round: int = 0  # how many attempts at it came before on that day
    answering: Answering = UNANSWERED
    shows_connections: bool = False
