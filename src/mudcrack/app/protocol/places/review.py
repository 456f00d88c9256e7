from mudcrack.app.protocol.places import Place
from mudcrack.game.rules import Colour


class ReviewPlace(Place):
    id: str
    colour: Colour | None = None  # whose moves, if not those that are usually reviewed
    moment: int = 0
    shows_answer: bool = False
    back: Place | None = None
