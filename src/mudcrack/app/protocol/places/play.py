from mudcrack.app.protocol.places import Path, Place


class PlayPlace(Place):
    path: Path | None = None  # None is where play stands
    hinted: bool = False  # while looking back into a finished game
    back: Place | None = None  # the puzzle or the exercise from which this game was begun
    disputed: str = ""  # a friend's link that disagrees with the game
    coached: str = ""  # a move that waits for the coach's word
