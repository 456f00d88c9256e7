"""The framing of the Go Text Protocol, version 2: lines in, replies out, and the administrative commands."""

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from inspect import signature
from typing import BinaryIO, TextIO

from mudcrack.errors import MudcrackError
from mudcrack.files import as_text

MAX_LINE_BYTES = 4096
SYNTAX_ERROR = "syntax error"

Command = Callable[..., str | None]


class GtpError(Exception):
    """Clients compare the reply's text with the standard's, so the cause goes to standard error."""

    def __init__(self, text: str, cause: object = "") -> None:
        self.text, self.cause = text, cause


class GtpServer:
    def __init__(self, commands: Mapping[str, Command]) -> None:
        self._quitting = False
        self._commands: dict[str, Command] = {
            "protocol_version": lambda: "2",
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": self._quit,
            **commands,
        }

    def serve(self, requests: BinaryIO, replies: TextIO) -> None:
        for line in _lines(requests):
            print(self._reply(line), end="", file=replies, flush=True)
            if self._quitting:
                return

    def _reply(self, line: bytes) -> str:
        """Empty for a line that holds no command."""
        command, comment, _ = re.sub(r"[\x00-\x08\x0a-\x1f\x7f]", "", as_text(line, errors="replace")).partition("#")
        words, too_long = command.split(), len(line) > MAX_LINE_BYTES
        if not words and (comment or not too_long):  # or a command may lie in the part that was not kept
            return ""
        number = words.pop(0) if words and re.fullmatch("[0-9]{1,20}", words[0]) else ""
        try:
            if too_long:
                raise GtpError(SYNTAX_ERROR, f"this line is too long: the limit is {MAX_LINE_BYTES:,} bytes")
            return f"={number} {self._run(*words) or ''}\n\n"
        except GtpError as error:
            if error.cause and sys.stderr:
                print(f"{error.text}: {error.cause}", file=sys.stderr, flush=True)
            return f"?{number} {error.text}\n\n"
        except MudcrackError as error:
            return f"?{number} {error}\n\n"

    def _run(self, name: str = "", *arguments: str) -> str | None:
        if not (command := self._commands.get(name.lower())):
            raise GtpError("unknown command")
        try:
            signature(command).bind(*arguments)
        except TypeError:
            needed = [part for part in signature(command).parameters.values() if part.default is part.empty]
            raise GtpError(
                SYNTAX_ERROR, " ".join(["expected", name, *(part.name.upper() for part in needed)])
            ) from None
        return command(*arguments)

    def _quit(self) -> None:
        self._quitting = True


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line only the start is kept."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_LINE_BYTES)
