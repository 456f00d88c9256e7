"""Runs the `mudcrack` command, and shows its errors."""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from mudcrack.cli.commands import COMMANDS
from mudcrack.errors import MudcrackError
from mudcrack.version import VERSION


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if not sys.stdout:  # it was closed before the start
        return 1
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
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


def _parse(arguments: Sequence[str]) -> Namespace:
    parser = ArgumentParser(prog="mudcrack", description="The connection game Y, on irregular boards.")
    parser.add_argument("--version", action="version", version=VERSION)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=summary,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # or a new flag could break a script that shortens an old one
        )
        if name in arguments[:1]:  # no other is imported, so that the small ones start quickly
            command = import_module(f"mudcrack.cli.commands.{name.replace('-', '_')}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser.parse_args(arguments)
