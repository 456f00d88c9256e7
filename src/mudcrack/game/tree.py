"""The tree of a record: its moves and set-ups, with what an author has written and drawn on them."""

from collections.abc import Hashable, Iterable, Iterator
from enum import StrEnum
from zlib import crc32

from sgfmill.sgf_grammar import simpletext_value

from mudcrack.errors import MudcrackError
from mudcrack.game.marks import Mark
from mudcrack.game.rules import RESIGN, Colour, Game

PARAGRAPH_BREAK = "\n\n"  # in a comment
SET_UP = "="  # begins the step to a node at which stones are set up

Path = tuple[str, ...]  # the steps from a record's root to a node


class Verdict(StrEnum):
    """An author's judgement of a move. The value is the property's name in SGF."""

    RIGHT = "TE"
    WRONG = "BM"


class Node:
    """A place in a record's tree.

    Public: `game`, `move`, `comment`, `parent`, `variations` (the main one first), `add_variation(move)`,
    `promote()`, `remove()` and `mainline()`. `move` is None at the root and where stones are set up.
    """

    def __init__(self, game: Game, move: str | None = None, parent: "Node | None" = None) -> None:
        self.game, self.move, self.parent = game, move, parent
        self.comment = ""
        self.marks: frozenset[Mark] = frozenset()
        self.verdict: Verdict | None = None
        self.variations: list[Node] = []
        self.properties: dict[str, list[bytes]] = {}  # of SGF, that mean nothing here
        self.unplayable: list[str] = []  # SGF that goes on after the end or breaks the rules; only written back
        self.move_number: int = parent.move_number + self.is_move if parent else 0  # the moves from the root to here
        self._step = move
        self._by_identity: dict[Hashable, Node] = {}  # the variations

    @property
    def step(self) -> str:
        """Tells a node from its siblings."""
        self._step = self._step or SET_UP + position_id(self.game)
        return self._step

    @property
    def name(self) -> str:
        """As a file gives it, such as "Problem one". Most nodes have none."""
        return " ".join(simpletext_value(value).decode().strip() for value in self.properties.get("N", []))

    @property
    def is_move(self) -> bool:
        """Set-up stones are not moves, nor are a head start's cells, nor is a resignation."""
        return self.move not in (None, RESIGN) and not (self.parent and self.parent.game.handicap_left)

    @property
    def is_annotated(self) -> bool:
        return bool(self.comment or self.marks or self.verdict or self.properties or self.unplayable)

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

    def add_resignation(self, loser: Colour, *, forfeit: bool = False) -> "Node":
        return self._child(self.game.resign(loser, forfeit=forfeit), RESIGN)

    def add_setup(self, game: Game) -> "Node":
        return self._child(game, None)

    def amend_setup(self, game: Game) -> "Node":
        """Like `add_setup`, but a set-up that nothing follows is itself changed, and keeps its notes."""
        return self.add_setup(game) if self.move or self.variations else self.change_position(game)

    def change_position(self, game: Game) -> "Node":
        """The node that has this position in the place of this one's, with its notes and the lines that follow it.

        A set-up is itself changed, and a move gains one. A line is cut where it can no longer be played.
        """
        before, lines, parent = self.game, self.variations, self.parent
        self.variations, self._by_identity = [], {}
        if self.move or (parent and parent._by_identity.get(_identity(game, None), self) is not self):
            node = self.add_setup(game)
            node.comment, node.marks, node.properties = self.comment, self.marks, self.properties
            self.comment, self.marks, self.properties = "", frozenset(), {}
        else:
            if parent:
                parent._by_identity[_identity(game, None)] = parent._by_identity.pop(_identity(before, None))
            node, self.game, self._step = self, game, None
        waiting = [(node, before, lines)]
        while waiting:
            new, before, lines = waiting.pop()
            waiting += [(twin, old.game, old.variations) for old in lines if (twin := new._replay(before, old))]
        return node

    def add_like(self, other: "Node") -> "Node":
        """The variation that makes the same move or set-up as a node of another tree."""
        return self._child(other.game, other.move)

    def variation_like(self, other: "Node") -> "Node | None":
        return self._by_identity.get(_identity(other.game, other.move))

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
            del self.parent._by_identity[_identity(self.game, self.move)]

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
        if (identity := _identity(game, move)) not in self._by_identity:
            self._by_identity[identity] = child = Node(game, move, self)
            self.variations.append(child)
        return self._by_identity[identity]

    def _replay(self, before: Game, old: "Node") -> "Node | None":
        """The variation that does here what `old` did to the position before it, if that can be done."""
        try:
            if not old.move:
                were, are = before.owners(), old.game.owners()
                changes = {cell: are.get(cell) for cell in were | are if were.get(cell) != are.get(cell)}
                twin = self.add_setup(self.game.edited(changes, old.game.to_move))
            elif old.move == RESIGN and old.game.winner:
                twin = self.add_resignation(old.game.winner.other, forfeit=old.game.forfeited)
            else:
                twin = self.add_variation(old.move)
        except MudcrackError:
            return None
        twin.comment, twin.marks, twin.verdict = old.comment, old.marks, old.verdict
        twin.properties, twin.unplayable = old.properties, old.unplayable
        return twin


def position_id(game: Game) -> str:
    """Short, and the same for the same stones, turn and choices."""
    return f"{crc32(repr(_position_facts(game)).encode()):08x}"


def _position_facts(game: Game) -> Hashable:
    return game.position.key(), str(game.to_move), game.can_swap, game.opens_under_pie_rule, game.handicap_left


def _identity(game: Game, move: str | None) -> Hashable:
    return move or _position_facts(game), game.winner
