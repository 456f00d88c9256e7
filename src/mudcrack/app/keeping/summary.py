"""What can be said of a kept game without rebuilding its board. These are facts, so any language can put them."""

from typing import NamedTuple, Self

from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import Colour
from mudcrack.game.study import Study

_NAME_LENGTH = 60


class Summary(NamedTuple):
    """It is stored as a list, so a new field goes last, and has a default."""

    person: Colour | None
    opponent: Opponent
    to_move: Colour
    winner: Colour | None
    resigned: bool
    aids: frozenset[Aid]
    head_start: int  # in cells
    set_up: bool
    names: dict[Colour, str]
    name: str  # its title, or how its first comment begins
    chapters: int
    moves: int = 0

    @classmethod
    def of(cls, study: Study) -> Self:
        record = study.chapters[0]
        game, setup = record.game, record.setup
        return cls(
            record.person,
            record.opponent,
            game.to_move,
            game.winner,
            game.resigned,
            record.aids,
            setup.handicap.cells,
            not setup.is_usual,
            {colour: _shortened(name) for colour in Colour if (name := record.name_of(colour))},
            _shortened(study.name or (_first_comment(record) if record.is_study and not record.exercise else "")),
            len(study.chapters),
            record.head.move_number,
        )

    def name_of(self, colour: Colour) -> str:
        return self.names.get(colour, "")


def _first_comment(record: Record) -> str:
    return next((node.comment for node in record.root.walk() if node.comment.strip()), "")


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _NAME_LENGTH else line[: _NAME_LENGTH - 1] + "…"
