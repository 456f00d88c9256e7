"""A game: whose turn it is, the pie rule, a head start, and the end."""

from copy import copy
from enum import StrEnum
from typing import NamedTuple

from mudcrack.board.graph import Board, components
from mudcrack.errors import MudcrackError
from mudcrack.game.position import Position, members

SWAP = "swap"
SWAP_SPELLINGS = (SWAP, "swap-pieces")
HEAD_STARTS = range(4)


class Colour(StrEnum):
    BLACK = "black"
    WHITE = "white"

    @property
    def other(self) -> "Colour":
        return Colour.WHITE if self is Colour.BLACK else Colour.BLACK


class HeadStart(NamedTuple):
    """One player claims some cells first. Then Black moves, and there is no pie rule."""

    colour: Colour = Colour.BLACK
    cells: int = 0


NO_HEAD_START = HeadStart()


class Game:
    """An immutable game of Y.

    Public: `Game(board, pie=True)`, `play(move)`, `legal_moves()`, `moves`, `to_move` and `winner`.
    A move is a cell's name or `"swap"`, and a colour equals `"black"` or `"white"`.
    """

    def __init__(self, board: Board, *, pie: bool = True, head_start: HeadStart = NO_HEAD_START) -> None:
        self.board = board
        self.head_start = head_start if head_start.cells else NO_HEAD_START
        self.pie = pie and not head_start.cells
        self.moves: tuple[str, ...] = ()  # the head start's cells come first
        self.to_move = self.head_start.colour
        self.winner: Colour | None = None
        self.resigned = False
        self.position = Position.start(board)
        self.previous: Game | None = None

    @property
    def can_swap(self) -> bool:
        only_black_has_moved = len(self.moves) == 1 and self.to_move is Colour.WHITE and not self.position.own
        return self.pie and only_black_has_moved and not self.winner

    @property
    def last_cell(self) -> int | None:
        if not self.moves:
            return None
        return self.board.cell(self.moves[0] if self.moves[-1] == SWAP else self.moves[-1])

    def legal_moves(self) -> list[str]:
        cells = [] if self.winner else [self.board.names[cell] for cell in members(self.position.empty)]
        return [*cells, SWAP] if self.can_swap else cells

    def play(self, move: str) -> "Game":
        """The game after this move. Raises `MudcrackError` if it is not legal."""
        self.require_open()
        after = copy(self)
        after.previous, after.to_move = self, self.to_move.other
        if move.lower() in SWAP_SPELLINGS:
            if not self.can_swap:
                raise MudcrackError(
                    "only White's first move may be a swap" if self.pie else "this game has no pie rule"
                )
            # The position stands: the stone belongs to the player who is not to move, as before.
            after.moves += (SWAP,)
            return after

        cell = self.board.cell(move)
        if not self.position.empty >> cell & 1:
            raise MudcrackError(f"{self.board.names[cell]} is already claimed")
        after.moves += (self.board.names[cell],)
        after.position = self.position.play(cell)
        if self.position.wins() >> cell & 1:
            after.winner = self.to_move
        if len(after.moves) < self.head_start.cells:
            return after.with_turn(self.head_start.colour)
        return after.with_turn(Colour.BLACK) if len(after.moves) == self.head_start.cells else after

    def play_all(self, moves: list[str] | tuple[str, ...]) -> "Game":
        game = self
        for move in moves:
            try:
                game = game.play(move)
            except MudcrackError as error:
                raise MudcrackError(f"move {len(game.moves) + 1} is illegal: {error}") from None
        return game

    def with_turn(self, colour: Colour) -> "Game":
        if colour is self.to_move:
            return self
        turned = copy(self)
        turned.to_move, turned.position = colour, self.position.passed()
        return turned

    def resign(self, loser: Colour) -> "Game":
        self.require_open()
        after = copy(self)
        after.winner, after.resigned = loser.other, True
        return after

    def at(self, ply: int) -> "Game":
        """The game as it stood after this many moves."""
        game = self
        while len(game.moves) > ply and game.previous:
            game = game.previous
        return game

    def cells_of(self, colour: Colour) -> list[int]:
        return list(members(self.position.own if colour is self.to_move else self.position.other))

    def winning_group(self) -> set[int]:
        if not self.winner or self.resigned:
            return set()
        groups = components(self.board.neighbours, self.cells_of(self.winner))
        return next(group for group in groups if self.last_cell in group)

    def require_open(self) -> None:
        if self.winner:
            raise MudcrackError(f"the game is over: {self.winner.title()} has won")
