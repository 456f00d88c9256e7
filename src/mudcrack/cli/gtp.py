"""The Go Text Protocol, version 2, as HexGui and other Y clients speak it."""

import re
from collections.abc import Callable, Iterator
from inspect import signature
from typing import BinaryIO, TextIO

from mudcrack.board.seeds import parse_seed, parse_size, seeded_board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import as_text
from mudcrack.game.rules import SWAP, Colour, Game
from mudcrack.version import VERSION

MAX_LINE_BYTES = 4096
_COLOURS = {"b": Colour.BLACK, "black": Colour.BLACK, "w": Colour.WHITE, "white": Colour.WHITE}


class GtpEngine:
    def __init__(self, game: Game, choose: Callable[[Game], str]) -> None:
        self._games = [game]  # after each command that `undo` can take back
        self._choose = choose
        self._quitting = False
        self._commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: "Ginny",
            "version": lambda: VERSION,
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": self._quit,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "play": self._play,
            "genmove": self._genmove,
            "undo": self._undo,
            "showboard": self._showboard,
            "final_score": self._final_score,
            "hexgui-analyze_commands": lambda: "",
        }

    def serve(self, requests: BinaryIO, replies: TextIO) -> None:
        for line in _lines(requests):
            print(self.reply(line), end="", file=replies, flush=True)
            if self._quitting:
                return

    def reply(self, line: bytes) -> str:
        """Empty for a line that holds no command."""
        words = re.sub(r"[\x00-\x08\x0a-\x1f\x7f]", "", as_text(line)).partition("#")[0].split()
        if not words:
            return ""
        number = words.pop(0) if re.fullmatch("[0-9]{1,20}", words[0]) else ""
        try:
            if len(line) > MAX_LINE_BYTES:
                raise MudcrackError(f"this line is too long: the limit is {MAX_LINE_BYTES:,} bytes")
            return f"={number} {self._run(*words) or ''}\n\n"
        except MudcrackError as error:
            return f"?{number} {error}\n\n"

    def _run(self, name: str = "", *arguments: str) -> str | None:
        if not (command := self._commands.get(name.lower())):
            raise MudcrackError("unknown command")
        try:
            signature(command).bind(*arguments)
        except TypeError:
            wanted = [
                part.name.upper() for part in signature(command).parameters.values() if part.default is part.empty
            ]
            raise MudcrackError(f"syntax error: expected {' '.join([name, *wanted])}") from None
        return command(*arguments)

    @property
    def _game(self) -> Game:
        return self._games[-1]

    def _quit(self) -> None:
        self._quitting = True

    def _boardsize(self, size: str, height: str | None = None) -> None:
        """A seed keeps its number at the new size."""
        board = self._game.board
        try:
            if height not in (None, size):
                raise MudcrackError("a Y board is as high as it is wide")
            if board.seed:
                board = seeded_board(parse_size(size), parse_seed(board.seed)[1])
            elif size != str(board.size):
                raise MudcrackError(f"this board file has size {board.size}")
        except MudcrackError as error:
            raise MudcrackError(f"unacceptable size: {error}") from None
        self._games = [Game(board, pie=self._game.pie)]

    def _clear_board(self) -> None:
        del self._games[1:]

    def _play(self, colour: str, move: str) -> None:
        """As GTP asks, either colour may move at any time."""
        game = self._game.with_turn(_colour(colour))
        try:
            self._games.append(game.resign(game.to_move) if move.lower() == "resign" else game.play(move))
        except MudcrackError as error:
            raise MudcrackError(f"illegal move: {error}") from None

    def _genmove(self, colour: str) -> str:
        game = self._game.with_turn(_colour(colour))
        game.require_open()
        move = self._choose(game)
        self._games.append(game.play(move))
        return "swap-pieces" if move == SWAP else move

    def _undo(self) -> None:
        if len(self._games) == 1:
            raise MudcrackError("cannot undo")
        self._games.pop()

    def _showboard(self) -> str:
        """Cells stand in their order, one more to a row. On an irregular board that is not who touches whom."""
        game = self._game
        stones = {cell: "XO"[colour is Colour.WHITE] for colour in Colour for cell in game.cells_of(colour)}
        cells = [stones.get(cell, name).center(4) for cell, name in enumerate(game.board.names)]
        rows: list[str] = []
        while cells:
            rows.append("".join(cells[: len(rows) + 1]))
            del cells[: len(rows)]
        lines = [row.center(4 * len(rows)).rstrip() for row in rows]
        return "\n".join([f"Board {game.board.seed or 'from a file'}: X is Black, O is White", *lines])

    def _final_score(self) -> str:
        if not self._game.winner:
            raise MudcrackError("cannot score: the game is not over")
        return "B+" if self._game.winner is Colour.BLACK else "W+"


def _colour(word: str) -> Colour:
    if word.lower() not in _COLOURS:
        raise MudcrackError(f"syntax error: {quoted(word)} is not a colour: use b or w")
    return _COLOURS[word.lower()]


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line only the start is kept."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_BYTES)
