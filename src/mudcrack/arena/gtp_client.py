"""Another program as a player, over GTP."""

import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile

from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.rules import SWAP, Game


class _Engine:
    def __init__(self, process: "subprocess.Popen[str]", name: str) -> None:
        assert process.stdin
        assert process.stdout
        self._requests, self._replies, self._name = process.stdin, process.stdout, quoted(name)
        self._told = 0  # how many of the game's moves it knows

    def ask(self, command: str) -> str:
        with suppress(OSError):  # a dead engine shows itself by giving no reply
            print(command, file=self._requests, flush=True)
        first = next(filter(str.strip, self._replies), "").strip()
        if not first.startswith("="):
            answer = f"answered {quoted(first, 100)} to" if first else "stopped before it answered"
            raise MudcrackError(f"the engine {self._name} {answer} “{command}”")
        return " ".join([first[1:], *takewhile(str.strip, self._replies)]).strip()

    def choose(self, game: Game) -> str:
        for ply in range(self._told, len(game.moves)):
            move = game.moves[ply]
            self.ask(f"play {game.at(ply).to_move[0]} {'swap-pieces' if move == SWAP else move}")
        self._told = len(game.moves) + 1
        return self.ask(f"genmove {game.to_move[0]}")


@contextmanager
def gtp_engine(command: Sequence[str], board: Board) -> Iterator[Callable[[Game], str]]:
    words = [word.replace("{board}", str(board.seed)) for word in command]
    try:
        process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace")
    except OSError as error:
        raise MudcrackError(f"cannot start the engine {quoted(words[0])}: {error.strerror}") from None
    try:
        engine = _Engine(process, words[0])
        engine.ask(f"boardsize {board.size}")
        engine.ask("clear_board")
        yield engine.choose
    finally:
        with suppress(subprocess.TimeoutExpired):
            process.communicate("quit\n", timeout=2)
        process.kill()
        process.wait()
