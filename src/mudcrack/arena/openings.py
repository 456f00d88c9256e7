"""Where each pair of a match's games begins, and the file that lists such starts."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

from mudcrack.board.graph import Board
from mudcrack.board.seeds import board_from_seed
from mudcrack.engine.native import Engine, Limit
from mudcrack.errors import MudcrackError
from mudcrack.files import as_text, read_limited, require_writable, write_whole
from mudcrack.game.rules import Game

KINDS = ("even", "random", "own")
MAX_OPENINGS_BYTES = 16 << 20
_SIMULATIONS = 800


class Opening(NamedTuple):
    board: Board | str  # or its seed, as a long match has many
    cell: str = ""  # empty until it is chosen

    @property
    def seed(self) -> str | None:
        return self.board if isinstance(self.board, str) else self.board.seed

    @property
    def line(self) -> str:
        return f"{self.seed} {self.cell}\n"

    def game(self, kind: str, random_seed: int) -> Game:
        """`kind` is "even", after which there is no pie rule, "random" or "own"."""
        board = board_from_seed(self.board) if isinstance(self.board, str) else self.board
        if kind == "own":
            return Game(board)
        if kind == "random":
            return Game(board).play(self.cell or Random(random_seed).choice(board.names))
        cell = self.cell or Engine(random_seed=random_seed).choose(Game(board), Limit(_SIMULATIONS))
        return Game(board, pie=False).play(cell)


def read_openings(path: Path) -> list[Opening]:
    openings = []
    for number, line in enumerate(as_text(read_limited(path, MAX_OPENINGS_BYTES, "openings file")).splitlines(), 1):
        if not (words := line.split()):
            continue
        try:
            if len(words) != 2:
                raise MudcrackError("expected a seed and a cell, as in “7:4711 d5”")
            board = board_from_seed(words[0])
            openings.append(Opening(str(board.seed), board.names[board.cell(words[1])]))
        except MudcrackError as error:
            raise MudcrackError(f"line {number} of the openings file: {error}") from None
    if not openings:
        raise MudcrackError("this openings file is empty")
    return openings


class OpeningsFile:
    """It only ever gains lines. One that cannot be added to is refused at once, before any game is played."""

    def __init__(self, path: Path) -> None:
        require_writable(path)
        self._path = path
        self._listed()

    def add(self, openings: Iterable[Opening]) -> None:
        """Those that it does not list yet."""
        listed = self._listed()
        unmatched, new = Counter(listed), []
        for opening in openings:
            unmatched[opening.line] -= 1
            if unmatched[opening.line] < 0:
                new.append(opening.line)
        if new:
            write_whole(self._path, "".join(listed + new).encode())

    def _listed(self) -> list[str]:
        has_lines = self._path.is_file() and self._path.stat().st_size
        return [opening.line for opening in read_openings(self._path)] if has_lines else []
