"""A game's record: a set-up, a tree of moves and comments, and who played it with what help.

Links, SGF and the browser's storage are three encodings of this.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self, TypeVar
from zlib import crc32

from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import HANDICAPS, RESIGN, Colour, Game, Handicap, Setup

Word = TypeVar("Word", bound=StrEnum)


class Aid(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    STUDY = "study"


class Node:
    """A place in a record's tree.

    Public: `game`, `move`, `comment`, `parent`, `variations` (the main one first), `add_variation(move)`,
    `promote()`, `remove()` and `mainline()`. `move` is None at the root and where stones are set up.
    """

    def __init__(self, game: Game, move: str | None = None, parent: "Node | None" = None) -> None:
        self.game, self.move, self.parent = game, move, parent
        self.comment = ""
        self.variations: list[Node] = []
        self.properties: dict[str, list[bytes]] = {}  # of SGF, that mean nothing here
        self.unplayable: list[Any] = []  # SGF trees that go on after the end or break the rules; only written back

    @property
    def step(self) -> str:
        """Tells a node from its siblings."""
        return self.move or f"={position_id(self.game)}"

    def add_variation(self, move: str) -> "Node":
        """The node after this move. It is made, as the last variation, if it is not there."""
        game = self.game.play(move)
        return self._child(game, game.moves[-1])

    def add_line(self, moves: Iterable[str]) -> "Node":
        node, moves = self, list(moves)
        self.game.play_all(moves)  # an illegal move is named before anything is added
        for move in moves:
            node = node.add_variation(move)
        return node

    def add_resignation(self, loser: Colour) -> "Node":
        return self._child(self.game.resign(loser), RESIGN)

    def add_setup(self, game: Game) -> "Node":
        return self._child(game, None)

    def promote(self) -> None:
        """Make the line that leads here the main line."""
        for node in self.line():
            if parent := node.parent:
                parent.variations.remove(node)
                parent.variations.insert(0, node)

    def remove(self) -> None:
        """Delete this node and all that follows it."""
        if self.parent:
            self.parent.variations.remove(self)

    def line(self) -> list["Node"]:
        """From the root to here."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def path(self) -> list[str]:
        return [node.step for node in self.line()[1:]]

    def follow(self, path: Iterable[str]) -> "Node":
        """The node that these steps lead to, or the last one on the way that exists."""
        node = self
        for step in path:
            if not (child := next((child for child in node.variations if child.step == step), None)):
                break
            node = child
        return node

    def mainline(self) -> Iterator["Node"]:
        """The nodes after this one, by the main variation of each."""
        node = self
        while node.variations:
            yield (node := node.variations[0])

    def end(self) -> "Node":
        return [self, *self.mainline()][-1]

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.variations

    def _child(self, game: Game, move: str | None) -> "Node":
        fresh = Node(game, move, self)
        for child in self.variations:
            if child.step == fresh.step and child.game.winner is game.winner:
                return child
        self.variations.append(fresh)
        return fresh


@dataclass(eq=False)
class Record:
    """Public: `Record.of(game)`, `root`, `game` and `names`."""

    root: Node
    person: Colour | None = None  # the colour played against the opponent; None if people play both at one screen
    opponent: Opponent = Opponent.GINNY
    aids: frozenset[Aid] = frozenset()
    invitation: str = ""  # by which both ends know a game with a friend
    names: dict[Colour, str] = field(default_factory=dict)  # as a file gives them
    played: Node | None = None  # where play stands, with all else being study; None follows the main line

    @classmethod
    def of(cls, game: Game) -> Self:
        root = Node(game.setup.start())
        node = root.add_line(game.moves)
        if game.winner and game.resigned:
            node.add_resignation(game.winner.other)
        return cls(root)

    @property
    def setup(self) -> Setup:
        return self.root.game.setup

    @property
    def head(self) -> Node:
        return self.played or self.root.end()

    @property
    def game(self) -> Game:
        """The game as it was played."""
        return self.head.game

    def name_of(self, colour: Colour) -> str:
        """Empty for a player who has none."""
        against_engine = self.person is colour.other and self.opponent in ENGINES
        return self.opponent.called if against_engine else self.names.get(colour, "")


def position_id(game: Game) -> str:
    """Short, and the same for the same stones, turn and choices."""
    facts = game.position.key(), str(game.to_move), game.can_swap, game.opens_under_pie_rule, game.handicap_left
    return f"{crc32(repr(facts).encode()):08x}"


def parse_word(words: type[Word], text: str) -> Word:
    try:
        return words(text.strip().lower())
    except ValueError:
        raise MudcrackError(f"expected {' or '.join(words)}, not {quoted(text)}") from None


def parse_aids(text: str) -> frozenset[Aid]:
    return frozenset(parse_word(Aid, word) for word in text.split(",") if word)


def aids_text(aids: frozenset[Aid]) -> str:
    return ",".join(sorted(aids))


def parse_handicap(text: str) -> Handicap:
    colour, _, cells = text.partition(":")
    if cells not in map(str, HANDICAPS):
        raise MudcrackError(
            f"a head start is a colour and 1 to {HANDICAPS[-1]} cells, as in black:2, not {quoted(text)}"
        )
    return Handicap(parse_word(Colour, colour), int(cells))


def handicap_text(handicap: Handicap) -> str:
    return f"{handicap.colour}:{handicap.cells}" if handicap.cells else ""
