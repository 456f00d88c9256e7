"""The GTP commands of a game of Y, as HexGui and other clients use them."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import takewhile
from pathlib import Path
from time import monotonic
from urllib.parse import quote, unquote

from mudcrack.board.seeds import BENT, REGULAR, parse_seed, parse_size, seeded_board
from mudcrack.cli.gtp.clock import Clock
from mudcrack.cli.gtp.protocol import SYNTAX_ERROR, Command, GtpError
from mudcrack.engine.analysis.opinion import Analysis, Solution
from mudcrack.engine.native import Engine, Limit
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.rules import RESIGN, SWAP, SWAP_PIECES, Colour, Game
from mudcrack.game.sources import read_game
from mudcrack.version import VERSION

_COLOURS = {"b": Colour.BLACK, "black": Colour.BLACK, "w": Colour.WHITE, "white": Colour.WHITE}
_PASS = "pass"
_SOLVING = Limit(seconds=10)
_HEXGUI_MENU = """\
pspairs/Best cells and their chances/mudcrack-best
var/Expected line/mudcrack-line
string/Chances/mudcrack-chances
string/Solve/mudcrack-solve
plist/Cells that the winner needs/mudcrack-carrier"""


class GtpGame:
    def __init__(self, game: Game, engine: Engine, limit: Limit, adviser: Callable[[], Engine]) -> None:
        self._games = [game]  # after each command that `undo` can take back
        self._pie, self._engine, self._limit, self._adviser = game.setup.pie, engine, limit, cache(adviser)
        self._time_control: tuple[float, float, int] | None = None
        self._clocks: dict[Colour, Clock] = {}

    def commands(self) -> dict[str, Command]:
        return {
            "name": lambda: self._engine.name,
            "version": lambda: VERSION,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": self._komi,
            "play": self._play,
            "genmove": self._genmove,
            "reg_genmove": lambda colour: _written([self._choice(self._turned_to(colour))]),
            "undo": self._undo,
            "time_settings": self._time_settings,
            "time_left": self._time_left,
            "loadsgf": self._loadsgf,
            "showboard": lambda: _shown(self._game),
            "final_score": self._final_score,
            "hexgui-analyze_commands": lambda: _HEXGUI_MENU,
            "mudcrack-best": self._best,
            "mudcrack-line": self._line,
            "mudcrack-chances": self._chances,
            "mudcrack-solve": self._solve,
            "mudcrack-carrier": lambda: _written(self._solution().cells),
        }

    @property
    def _game(self) -> Game:
        return self._games[-1]

    def _boardsize(self, size: str, height: str | None = None) -> None:
        """A seed keeps its number at the new size."""
        board, width = self._game.board, _whole(size)
        try:
            if _whole(height or size) != width:
                raise MudcrackError("a Y board is as high as it is wide")
            if board.seed and board.seed != BENT:
                board = seeded_board(*parse_seed(board.seed).resized(parse_size(str(width))))
            elif width != board.size:
                raise MudcrackError(f"this board has size {board.size}")
        except MudcrackError as error:
            raise GtpError("unacceptable size", error) from None
        self._games = [Game(board)]
        self._clear_board()

    def _clear_board(self) -> None:
        self._games = [Game(self._game.board, pie=self._pie)]
        self._reset_clocks()

    def _komi(self, komi: str) -> None:
        """Y has no score to add it to."""
        _number(komi)

    def _turned_to(self, word: str) -> Game:
        """As GTP asks, either colour may move at any time."""
        game, colour = self._game, _colour(word)
        if game.moves[-1:] == (SWAP,) and colour is Colour.WHITE:  # so the players changed sides, and not the stone
            return Game(game.board, pie=False).play(game.moves[0])
        return game.with_turn(colour)

    def _play(self, colour: str, move: str) -> None:
        try:
            self._games.append(_after(self._turned_to(colour), move))
        except MudcrackError as error:
            raise GtpError("illegal move", error) from None

    def _genmove(self, colour: str) -> str:
        game, began = self._turned_to(colour), monotonic()
        move = self._choice(game)
        if game.winner:  # HexGui makes no node for `resign` or `pass`, so it will send no `undo` for them
            return move
        self._games.append(game.play(move))
        if clock := self._clocks.get(game.to_move):
            clock.charge(monotonic() - began)
        return _written([move])

    def _choice(self, game: Game) -> str:
        if game.winner:
            return _PASS if game.winner is game.to_move else RESIGN
        limit = self._limit
        if clock := self._clocks.get(game.to_move):
            seconds = clock.allowance(game.position.empty.bit_count() // 2 + 1)
            limit = Limit(limit.simulations, min(seconds, limit.seconds or seconds))
        return self._engine.choose(game, limit)

    def _undo(self) -> None:
        if len(self._games) == 1:
            raise GtpError("cannot undo")
        self._games.pop()

    def _time_settings(self, main_time: str, byo_yomi_time: str, byo_yomi_stones: str) -> None:
        main, period, stones = _number(main_time), _number(byo_yomi_time), _whole(byo_yomi_stones)
        self._time_control = None if period and not stones else (main, period, stones if period else 0)
        self._reset_clocks()

    def _reset_clocks(self) -> None:
        self._clocks = {colour: Clock(*self._time_control) for colour in Colour} if self._time_control else {}

    def _time_left(self, colour: str, time: str, stones: str = "0") -> None:
        left, stones_left = _number(time), _whole(stones)
        clock = self._clocks.setdefault(_colour(colour), Clock(left))
        clock.left, clock.stones_left = left, stones_left

    def _loadsgf(self, filename: str, move_number: str | None = None) -> None:
        """The position before that move, on the file's own board."""
        last = None if move_number is None else max(1, _whole(move_number))
        try:
            root = read_game(Path(filename)).root
        except MudcrackError as error:
            raise GtpError("cannot load file", error) from None
        games = [root.game]
        for node in root.mainline():
            if node.move and not games[-1].handicap_left:
                games.append(node.game)
            else:  # a head start and set-up stones are not moves
                games[-1] = node.game
        self._games = games[:last]

    def _final_score(self) -> str:
        if not self._game.winner:
            raise GtpError("cannot score", "the game is not over")
        return f"{self._game.winner.letter}+"

    def _analysis(self) -> Analysis:
        return self._adviser().analyse(self._game, self._limit)

    def _best(self) -> str:
        names, game = self._game.board.names, self._game
        labels = [(names[game.cell_of(line.moves[0])], line.wins) for line in self._analysis().lines]
        return " ".join(f"{_written([cell])} {100 * wins:.0f}" for cell, wins in labels)

    def _line(self) -> str:
        until_swap = (takewhile(lambda move: move != SWAP, line.moves) for line in self._analysis().lines)
        lines = [line for line in map(list, until_swap) if line]
        return _written(lines[0]) if lines else ""

    def _chances(self) -> str:
        analysis = self._analysis()
        if analysis.proven:
            return f"A proven win for {analysis.proven.title()}"
        return f"{self._adviser().name} gives Black {analysis.black_wins:.1%}"

    def _solve(self) -> str:
        winner, move, *_ = self._solution()
        return _written([winner, move] if move else [winner])

    def _solution(self) -> Solution:
        if not (solution := self._adviser().solve(self._game, _SOLVING)):
            raise MudcrackError(f"not proven in {_SOLVING.seconds:g} s")
        return solution


def _after(game: Game, word: str) -> Game:
    if game.winner and word.lower() == (_PASS if game.winner is game.to_move else RESIGN):
        return game
    if word.lower() == RESIGN:
        return game.resign(game.to_move)
    spelt = {_written([name]).lower(): name for name in game.board.names}
    return game.play(word if word in game.board.names and "%" not in word else spelt.get(word.lower(), unquote(word)))


def _written(moves: Iterable[str]) -> str:
    """A word of GTP has no space or `#`, so a board file's names are escaped as in a link."""
    return " ".join(
        SWAP_PIECES if move == SWAP else re.sub(r"[\s#%]", lambda odd: quote(odd[0]), move) for move in moves
    )


def _shown(game: Game) -> str:
    """Only a honeycomb can be shown in rows. Any other board is a list of who touches whom."""
    board = game.board
    stones = {cell: "X" if colour is Colour.BLACK else "O" for cell, colour in game.owners().items()}
    if (board.seed or "").endswith(REGULAR):
        cells = iter(stones.get(cell, name).center(4) for cell, name in enumerate(board.names))
        rows = ["".join(next(cells) for _ in range(row + 1)) for row in range(board.size)]
        lines = [row.center(4 * board.size).rstrip() for row in rows]
    else:
        lines = ["It is irregular. Each cell is listed with those that it touches."]
        for cell, name in enumerate(board.names):
            lines.append(f"{stones.get(cell, '.')} {_written([name])}: {_written(board.named(board.neighbours[cell]))}")
        lines += [f"Side {number}: {_written(board.named(side))}" for number, side in enumerate(board.sides, 1)]
    return "\n".join([f"Board {board.seed or 'from a file'}: X is Black, O is White", *lines])


def _colour(word: str) -> Colour:
    if word.lower() not in _COLOURS:
        raise GtpError(SYNTAX_ERROR, f"{quoted(word)} is not a colour: use b or w")
    return _COLOURS[word.lower()]


def _whole(word: str) -> int:
    if not re.fullmatch("[0-9]{1,10}", word):
        raise GtpError(SYNTAX_ERROR, f"{quoted(word)} is not a whole number")
    return int(word)


def _number(word: str) -> float:
    if not re.fullmatch(r"[-+]?([0-9]{1,10}\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?", word):
        raise GtpError(SYNTAX_ERROR, f"{quoted(word)} is not a number")
    return float(word)
