"""A game: how it starts, whose turn it is, the pie rule, and the end."""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar, NamedTuple

from mudcrack.board.graph import Board, components
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.position import Position, cell_set, members
from mudcrack.language import _

SWAP = "swap"
SWAP_PIECES = "swap-pieces"  # what other programs call it
RESIGN = "resign"
FORFEIT = "forfeit"
HANDICAPS = range(4)

_empty_position = lru_cache(maxsize=4)(Position.start)


class Colour(StrEnum):
    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> "Colour":
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK

    @property
    def letter(self) -> str:
        return self[0].upper()


class Handicap(NamedTuple):
    """One player claims some cells first. Then Black moves, and there is no pie rule."""

    colour: Colour = Colour.BLACK
    cells: int = 0


NO_HANDICAP = Handicap()


@dataclass(frozen=True)
class Setup:
    """All that holds before the first move."""

    board: Board
    black: frozenset[int] = frozenset()
    white: frozenset[int] = frozenset()
    to_move: Colour = Colour.BLACK
    pie: bool = False
    handicap: Handicap = NO_HANDICAP

    @property
    def is_usual(self) -> bool:
        """An empty board, with the pie rule or else a handicap."""
        return self.pie or bool(self.handicap.cells)

    def start(self) -> "Game":
        game = Game.__new__(Game)
        game._begin(self)
        return game


class Game:
    """An immutable game of Y: a set-up and one line of moves.

    Public: `Game(board, pie=True)`, `play(move)`, `legal_moves()`, `moves`, `to_move`, `winner` and `stones(colour)`.
    A move is a cell's name or `"swap"`, and a colour equals `"black"` or `"white"`.
    Games are equal if they have the same set-up, the same moves in the same order, and the same end.
    """

    _repr_svg_: ClassVar[Callable[["Game"], str]]  # for notebooks; the package's front door supplies it

    def __init__(self, board: Board, *, pie: bool = True, handicap: Handicap = NO_HANDICAP) -> None:
        self._begin(
            Setup(board, to_move=handicap.colour, handicap=handicap) if handicap.cells else Setup(board, pie=pie)
        )

    def _begin(self, setup: Setup) -> None:
        if both := setup.black & setup.white:
            raise MudcrackError(_("{cell} is set up in both colours", cell=setup.board.names[min(both)]))
        self.setup, self.board = setup, setup.board
        self.moves: tuple[str, ...] = ()  # a handicap's cells come first
        self.to_move = setup.to_move
        self.resigned = False
        self.forfeited = False  # a kind of resignation
        self.previous: Game | None = None
        position = _empty_position(setup.board).with_stones(cell_set(setup.black), cell_set(setup.white))
        self.position = position if setup.to_move is Colour.BLACK else position.passed()
        self.winner: Colour | None = None
        if position.is_decided():
            self.winner = Colour.BLACK if position.has_won() else Colour.WHITE

    @property
    def can_swap(self) -> bool:
        only_black_has_moved = len(self.moves) == 1 and self.to_move is Colour.WHITE and not self.position.own
        return self.setup.pie and only_black_has_moved and not self.winner

    @property
    def opens_under_pie_rule(self) -> bool:
        return self.setup.pie and not self.moves

    @property
    def handicap_left(self) -> int:
        return max(0, self.setup.handicap.cells - len(self.moves))

    @property
    def last_cell(self) -> int | None:
        return self.cell_of(self.moves[-1]) if self.moves else None

    def cell_of(self, move: str) -> int:
        """Where a move is made. A swap is made on the first stone."""
        return self.board.cell(self.moves[0] if move == SWAP else move)

    def legal_moves(self) -> list[str]:
        cells = [] if self.winner else [self.board.names[cell] for cell in members(self.position.empty)]
        return [*cells, SWAP] if self.can_swap else cells

    def play(self, move: str) -> "Game":
        """The game after this move. Raises `MudcrackError` if it is not legal."""
        self.require_open()
        if not isinstance(move, str):
            raise MudcrackError(f"a move is a cell's name or “swap”, not {quoted(repr(move))}")
        after = copy(self)
        after.previous, after.to_move = self, self.to_move.other
        if move.lower() in (SWAP, SWAP_PIECES):
            if not self.can_swap:
                raise MudcrackError(
                    _("only White's first move may be a swap") if self.setup.pie else _("this game has no pie rule")
                )
            # The position stands: the stone belongs to the player who is not to move, as before.
            after.moves += (SWAP,)
            return after

        cell = self.board.cell(move)
        if not self.position.empty >> cell & 1:
            raise MudcrackError(_("{cell} is already claimed", cell=self.board.names[cell]))
        after.moves += (self.board.names[cell],)
        after.position = self.position.play(cell)
        if self.position.wins() >> cell & 1:
            after.winner = self.to_move
        if self.handicap_left:
            return after.with_turn(self.setup.handicap.colour if after.handicap_left else Colour.BLACK)
        return after

    def play_all(self, moves: Iterable[str]) -> "Game":
        game = self
        for move in moves:
            try:
                game = game.play(move)
            except MudcrackError as error:
                raise MudcrackError(
                    _("move {number} is illegal: {cause}", number=len(game.moves) + 1, cause=error)
                ) from None
        return game

    def with_turn(self, colour: Colour) -> "Game":
        if colour is self.to_move:
            return self
        turned = copy(self)
        turned.to_move, turned.position = colour, self.position.passed()
        return turned

    def edited(self, owners: dict[int, Colour | None], to_move: Colour) -> "Game":
        """A new game, set up with these stones but for some cells that change hands or are emptied."""
        after = self.owners() | owners
        black, white = (frozenset(cell for cell in after if after[cell] is colour) for colour in Colour)
        return Setup(self.board, black, white, to_move).start()

    def resign(self, loser: Colour, *, forfeit: bool = False) -> "Game":
        self.require_open()
        after = copy(self)
        after.winner, after.resigned, after.forfeited = loser.other, True, forfeit
        return after

    def unresigned(self) -> "Game":
        if not self.resigned:
            return self
        before = copy(self)
        before.winner, before.resigned, before.forfeited = None, False, False
        return before

    def at(self, ply: int) -> "Game":
        """The game as it stood after this many moves."""
        game = self
        while len(game.moves) > ply and game.previous:
            game = game.previous
        return game

    def cells_of(self, colour: Colour) -> list[int]:
        return list(members(self.position.own if colour is self.to_move else self.position.other))

    def stones(self, colour: str) -> list[str]:
        """The names of the cells that a colour holds."""
        return self.board.named(self.cells_of(Colour(colour)))

    def owners(self) -> dict[int, Colour]:
        return {cell: colour for colour in Colour for cell in self.cells_of(colour)}

    def groups(self, colour: Colour) -> list[set[int]]:
        return components(self.board.neighbours, self.cells_of(colour))

    def winning_group(self) -> set[int]:
        if not self.winner or self.resigned:
            return set()
        return next(group for group in self.groups(self.winner) if all(side & group for side in self.board.sides))

    def require_open(self) -> None:
        if self.winner:
            black_won = self.winner is Colour.BLACK
            raise MudcrackError(
                _("the game is over: Black has won") if black_won else _("the game is over: White has won")
            )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self._course() == other._course() and self.setup == other.setup

    def __hash__(self) -> int:
        return hash(self._course())

    def _course(self) -> Hashable:
        return self.moves, self.position.key(), self.to_move, self.winner, self.forfeited

    def __copy__(self) -> "Game":
        """Each move makes one, and the general way takes several times as long."""
        twin = Game.__new__(Game)
        twin.__dict__.update(self.__dict__)
        return twin

    def __str__(self) -> str:
        stones = [f"{colour.title()}: {' '.join(self.stones(colour)) or 'none'}" for colour in Colour]
        state = f"{self.winner.title()} has won." if self.winner else f"{self.to_move.title()} to move."
        return "\n".join([f"Board: {self.board.title}", f"Moves: {' '.join(self.moves) or 'none'}", *stones, state])

    def __repr__(self) -> str:
        return f"<Game on {self.board.title}: {' '.join(self.moves) or 'no moves'}>"
