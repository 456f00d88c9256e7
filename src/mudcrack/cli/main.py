"""Runs the `mudcrack` command, and shows its errors."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from mudcrack.cli.arguments import argument_parser
from mudcrack.errors import MudcrackError


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if not sys.stdout:  # it was closed before the start
        return 1
    options = argument_parser().parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader has seen enough; Python's own last flush must not complain again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (MudcrackError, OSError) as error:
        print(f"mudcrack: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
