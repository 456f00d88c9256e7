from mudcrack.app.protocol.places import Path, Place


class StudyPlace(Place):
    path: Path | None = None
    line: Path | None = None  # to the end of the line in view
    tool: str = ""
    back: Place | None = None  # where Close leads, if not to the game in play
    id: str = ""  # of what is studied, if that is not the game in play
    draft: str = ""  # its SGF, for as long as it is not kept
    chapter: int = 0
    is_new: bool = False  # a blank study, whatever game is in play
