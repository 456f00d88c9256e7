"""Another program as a player, over GTP."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import takewhile
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError, quoted
from mudcrack.game.rules import SWAP, SWAP_PIECES, Game

_START_UP = 10.0  # seconds that a first reply may take, whatever the timeout
_running: set["subprocess.Popen[str]"] = set()


class _OverrunError(MudcrackError):
    """It took longer over a reply than the match allows."""


class _Engine:
    def __init__(self, process: "subprocess.Popen[str]", name: str) -> None:
        assert process.stdin
        self._requests, self._name = process.stdin, quoted(name)
        self._replies: SimpleQueue[str] = SimpleQueue()
        self._told = 0  # how many of the game's moves it knows
        self._overrun: _OverrunError | None = None
        Thread(target=self._read, args=[process.stdout], daemon=True).start()

    def start(self, board: Board, timeout: float | None) -> None:
        """An engine that cannot take the board is an error. One that is only too slow about it will lose the game."""
        try:
            self.ask(f"boardsize {board.size}", timeout and max(timeout, _START_UP))
            self.ask("clear_board", timeout)
        except _OverrunError as error:
            self._overrun = error

    def ask(self, command: str, timeout: float | None) -> str:
        with suppress(OSError):  # a dead engine shows itself by giving no reply
            print(command, file=self._requests, flush=True)
        try:
            reply = self._replies.get(timeout=timeout)
        except Empty:
            raise _OverrunError(f"it gave no reply to “{command}” within the timeout of {timeout:g} s") from None
        if not reply.startswith("="):
            answer = f"answered {quoted(reply, 100)} to" if reply else "stopped before it answered"
            raise MudcrackError(f"the engine {self._name} {answer} “{command}”")
        return reply[1:].strip()

    def choose(self, game: Game, timeout: float | None) -> str:
        if self._overrun:
            raise self._overrun
        for ply in range(self._told, len(game.moves)):
            move = game.moves[ply]
            self.ask(f"play {game.at(ply).to_move[0]} {SWAP_PIECES if move == SWAP else move}", timeout)
        self._told = len(game.moves) + 1
        return self.ask(f"genmove {game.to_move[0]}", timeout)

    def _read(self, lines: IO[str]) -> None:
        """A reply ends at a blank line. An empty one stands for the end of the stream."""
        for first in filter(str.strip, lines):
            rest = takewhile(str.strip, lines) if first.lstrip().startswith("=") else ()
            self._replies.put(" ".join([first, *rest]).strip())
        self._replies.put("")


@contextmanager
def gtp_engine(command: Sequence[str], board: Board, timeout: float | None) -> Iterator[Callable[[Game], str]]:
    words = [word.replace("{board}", str(board.seed)) for word in command]
    try:
        process = subprocess.Popen(
            words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace", start_new_session=True
        )
    except OSError as error:
        raise MudcrackError(f"cannot start the engine {quoted(words[0])}: {error.strerror}") from None
    _running.add(process)
    try:
        engine = _Engine(process, words[0])
        engine.start(board, timeout)
        yield lambda game: engine.choose(game, timeout)
        with suppress(MudcrackError, subprocess.TimeoutExpired):
            engine.ask("quit", 1)
            process.wait(1)
    finally:
        _kill(process)
        process.wait()
        _running.discard(process)


def kill_engines() -> None:
    for process in list(_running):
        _kill(process)


def _kill(process: "subprocess.Popen[str]") -> None:
    """With whatever it has started: an engine is often run by a script."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)
