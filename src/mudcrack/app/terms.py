"""The terms of a game: what the controls show, and what New game starts."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal, Self

from mudcrack.board.graph import Board
from mudcrack.board.layout import lay_out
from mudcrack.board.seeds import BENT, DEFAULT_SIZE, REGULAR, SEEDS, SIZES, Wildness, board_from_seed, seeded_board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import HANDICAPS, Colour, Game, Handicap
from mudcrack.language import _

IRREGULAR, OWN = "irregular", "own"
Control = Literal["colour", "opponent", "two_people", "head_start", "size", "wildness", "regular", "bent"]
BOARD_CONTROLS: tuple[Control, ...] = ("size", "wildness", "regular", "bent")


@dataclass(frozen=True)
class Terms:
    person: Colour | None = Colour.BLACK  # None for two people at one screen
    opponent: Opponent = Opponent.GINNY
    shape: str = IRREGULAR  # or REGULAR, BENT or OWN
    size: int = DEFAULT_SIZE  # of an irregular or a regular board
    handicap: int = 0  # for the person, or between two people for Black
    wildness: Wildness = Wildness.USUAL  # of an irregular board

    @classmethod
    def of(cls, record: Record) -> Self:
        board, seed = record.setup.board, record.setup.board.seed
        shape = OWN if not seed else BENT if seed == BENT else REGULAR if seed.endswith(REGULAR) else IRREGULAR
        size = DEFAULT_SIZE if shape in (OWN, BENT) else board.size
        return cls(record.person, record.opponent, shape, size, record.setup.handicap.cells, Wildness.of(board))

    @property
    def engine(self) -> Opponent:
        return self.opponent if self.opponent in ENGINES else Opponent.GINNY

    @property
    def players(self) -> tuple[Colour | None, Opponent | None, int]:
        """All but the board."""
        return self.person, self.opponent if self.person else None, self.handicap

    @property
    def has_engine(self) -> bool:
        return bool(self.person) and self.opponent in ENGINES

    @property
    def has_own_board(self) -> bool:
        return self.shape == OWN

    @property
    def has_one_board(self) -> bool:
        return self.shape in (BENT, OWN)

    def changed(self, control: str, value: object, usual_engine: Opponent) -> "Terms":
        match control, value:
            case "colour", str() if value in tuple(Colour):
                return replace(self, person=Colour(value), opponent=self.opponent if self.person else usual_engine)
            case "opponent", str() if value in ENGINES:
                return replace(self, person=self.person or Colour.BLACK, opponent=Opponent(value))
            case "two_people", bool():
                return replace(self, person=None if value else Colour.BLACK, opponent=usual_engine)
            case "size", int() if value in SIZES:
                return replace(self, size=value, shape=IRREGULAR if self.has_one_board else self.shape)
            case "wildness", str() if value in tuple(Wildness):
                return replace(self, wildness=Wildness(value), shape=IRREGULAR)
            case "regular" | "bent", bool():
                return replace(self, shape=control if value else IRREGULAR)
            case "head_start", int() if value in HANDICAPS:
                return replace(self, handicap=value)
        raise MudcrackError(_("{value} is not a value for this setting", value=quoted(value)))

    def draw_board(self, rng: Random) -> Board:
        if self.shape == BENT:
            return board_from_seed(BENT)
        if self.shape == REGULAR:
            return seeded_board(self.size, None)
        while True:
            board = seeded_board(self.size, rng.randrange(SEEDS), self.wildness.walls(self.size))
            if lay_out(board).comfortable:
                return board

    def record_on(self, board: Board, rng: Random) -> Record:
        record = Record.of(Game(board, handicap=Handicap(self.person or Colour.BLACK, self.handicap)))
        record.person = self.person
        if self.person:
            record.opponent = self.opponent
        if self.person and self.opponent is Opponent.FRIEND:
            record.invitation, record.inviter = f"{rng.getrandbits(32):08x}", self.person
        return record
