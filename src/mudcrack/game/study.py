"""A study: a titled collection of records, its chapters. A file of one game is a study of one chapter."""

from dataclasses import dataclass

from mudcrack.game.record import Record


@dataclass(eq=False)
class Study:
    chapters: list[Record]  # never empty
    title: str = ""

    @property
    def name(self) -> str:
        """What its author called it; empty if they called it nothing."""
        return self.title or self.chapters[0].title
