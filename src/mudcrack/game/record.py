"""A game's record: a set-up, a tree of moves and comments, and who played it with what help.

Links, SGF and the browser's storage are three encodings of this.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from mudcrack.game.identity.versions import new_id
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import Colour, Game, Setup
from mudcrack.game.tree import Node


class Aid(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    STUDY = "study"
    COACH = "coach"
    CONNECTIONS = "connections"


class Kind(StrEnum):
    ENGINE = "engine"
    PEOPLE = "people"  # two, at one screen
    FRIEND = "friend"
    STUDY = "study"


class Exercise(StrEnum):
    """What a chapter that is solved asks of the pupil."""

    WIN = "win"  # the author's moves, or any other that is proven to win
    LINE = "line"  # the author's moves and no others
    ALONE = "alone"  # to claim cells, with no replies, until they have won


@dataclass(eq=False)
class Record:
    """Public: `Record.of(game)`, `root`, `game` and `names`."""

    root: Node
    person: Colour | None = None  # the colour played against the opponent; None if people play both at one screen
    opponent: Opponent = Opponent.GINNY
    aids: frozenset[Aid] = frozenset()
    strength: int = 0  # the lowest at which the opponent has made a move; 0 until it has
    brought: bool = False  # some of its moves came by a link or a file, so nothing shows who made them
    invitation: str = ""  # by which both ends know a game with a friend
    inviter: Colour | None = None
    follows: str = ""  # for a rematch with a friend: the last game's invitation, a full stop, and its last move
    names: dict[Colour, str] = field(default_factory=dict)  # as a file gives them
    played: Node | None = None  # where play stands, with all else being study; None follows the main line
    shown: Node | None = None  # how far back Undo has gone from there; None if it has not
    is_study: bool = False  # nobody plays it, so it is all variations
    title: str = ""
    exercise: Exercise | None = None  # None for a chapter that is read
    id: str = field(default_factory=new_id)  # of a chapter, among those of its study

    @classmethod
    def of(cls, game: Game) -> Self:
        root = Node(game.setup.start())
        node = root.add_line(game.moves)
        if game.winner and game.resigned:
            node.add_resignation(game.winner.other, forfeit=game.forfeited)
        return cls(root)

    @property
    def setup(self) -> Setup:
        return self.root.game.setup

    @property
    def kind(self) -> Kind:
        if self.is_study:
            return Kind.STUDY
        if not self.person:
            return Kind.PEOPLE
        return Kind.FRIEND if self.opponent is Opponent.FRIEND else Kind.ENGINE

    @property
    def head(self) -> Node:
        return self.played or self.root.end()

    @property
    def game(self) -> Game:
        """The game as it was played."""
        return self.head.game

    def name_of(self, colour: Colour) -> str:
        """Empty for a player who has none."""
        against_engine = self.person is colour.other and self.opponent in ENGINES and not self.exercise
        return self.opponent.called if against_engine else self.names.get(colour, "")
