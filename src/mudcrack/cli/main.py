"""The arguments of the `mudcrack` command, and how its errors are shown."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path
from typing import TypeVar

from mudcrack.board.seeds import DEFAULT_SIZE, REGULAR, SEEDS, SIZES
from mudcrack.cli import commands
from mudcrack.engine.budget import USUAL_STRENGTH, thinking_seconds
from mudcrack.errors import MudcrackError, quoted
from mudcrack.resources import MODEL
from mudcrack.version import VERSION

Number = TypeVar("Number", int, float)

_BOARD = "a seed (4711, 7:4711), “regular”, or the path of a board file"
_PLAYERS = """\
A player is one of:
  ginny:OPTIONS      one of simulations=N, seconds=S and strength=N (5 if none is given),
                     and model=FILE, takes=always|never and workers=1|2|3 if wanted; joined by commas
  openspiel:OPTIONS  OpenSpiel's MCTS bot, on the regular board; one of the same three limits
  gtp:COMMAND        any GTP engine; {board} in the command becomes the board's seed

Example: mudcrack match ginny:simulations=400 ginny:simulations=100 --games 200"""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = _parser().parse_args(arguments)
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


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="mudcrack", description="The connection game Y, on irregular boards.")
    parser.add_argument("--version", action="version", version=VERSION)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[..., None], epilog: str | None = None) -> ArgumentParser:
        added = subparsers.add_parser(
            run.__name__,
            help=run.__doc__,
            description=run.__doc__,
            epilog=epilog,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,  # or a new flag could break a script that shortens an old one
        )
        added.set_defaults(run=run)
        return added

    serve = command(commands.serve)
    serve.add_argument("--port", type=_within(0, 65535), help="default: 8000, or else any that is free")
    serve.add_argument("--host", default="127.0.0.1", help="default: this machine only")

    site = command(commands.site)
    site.add_argument("folder", nargs="?", type=Path, default=Path("dist"), metavar="DIR", help="default: dist")

    board = command(commands.board)
    board.add_argument("board", metavar="BOARD", help=_BOARD)
    form = board.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="as a board file (the default)")
    form.add_argument("--svg", action="store_true", help="as a picture")
    form.add_argument("--pencil", action="store_true", help="as an SVG line drawing, to print")
    board.add_argument("--names", action="store_true", help="write the cells' names in a picture")

    command(commands.check).add_argument("file", type=Path, metavar="FILE")

    replay = command(commands.replay)
    replay.add_argument("file", type=Path, metavar="FILE")
    form = replay.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the board, the moves and the winner as JSON")
    form.add_argument("--svg", action="store_true", help="print the last position as a picture")
    form.add_argument("--sgf", action="store_true", help="print the game as clean SGF")

    gtp = command(commands.gtp)
    gtp.add_argument("--board", default=REGULAR, help=f"{_BOARD}; default: regular")
    gtp.add_argument("--no-pie", action="store_true", help="play without the pie rule")
    limit = gtp.add_mutually_exclusive_group()
    limit.add_argument("--simulations", type=_within(1, 10**9), metavar="N", help="for each move")
    limit.add_argument(
        "--seconds",
        type=_within(0.001, 86400.0),
        default=thinking_seconds(USUAL_STRENGTH),
        metavar="S",
        help="default: %(default)s",
    )
    gtp.add_argument("--random-seed", type=int, metavar="N", help="with --simulations, repeats games exactly")

    for playing in (serve, site, gtp):
        playing.add_argument("--model", type=Path, default=MODEL, metavar="FILE", help="another network than Ginny's")
    _match_arguments(command(commands.match, _PLAYERS))
    _training_arguments(command(commands.train))
    return parser


def _match_arguments(match: ArgumentParser) -> None:
    match.add_argument("players", nargs=2, metavar="PLAYER")
    match.add_argument("--games", type=_within(1, 10**6), default=100, help="two on each board; default: 100")
    match.add_argument("--first", type=_within(0, SEEDS - 1), default=1, metavar="SEED", help="the first board")
    match.add_argument("--size", type=_within(SIZES[0], SIZES[-1]), default=DEFAULT_SIZE, metavar="N")
    match.add_argument("--regular", action="store_true", help="play on the honeycomb")
    match.add_argument(
        "--opening",
        choices=("even", "random", "own"),
        default="even",
        help="near even and no pie rule (the default); or, with the pie rule, at random or Black's own choice",
    )
    match.add_argument("--workers", type=_within(1, 1024), metavar="N", help="games at once; default: one a core")


def _training_arguments(train: ArgumentParser) -> None:
    train.add_argument("--games", type=_within(0, 10**12), required=True, help="stop at this many games in all")
    train.add_argument("--run", dest="folder", type=Path, default=Path("runs/ginny"), metavar="DIR", help="resumed")
    train.add_argument("--output", type=Path, default=Path("model/ginny.onnx"), metavar="FILE")
    train.add_argument("--from", dest="start", type=Path, metavar="FILE", help="begin a new run with this model")
    train.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change the recipe")
    place = train.add_mutually_exclusive_group()
    place.add_argument("--workers", type=_within(1, 1024), metavar="N", help="default: one a core")
    place.add_argument("--dask", metavar="ADDRESS", help="play the games on this scheduler's cluster")


def _within(least: Number, most: Number) -> Callable[[str], Number]:
    def read(text: str) -> Number:
        try:
            if least <= (number := type(least)(text)) <= most:
                return number
        except ValueError:
            pass
        kind = "a whole number" if isinstance(least, int) else "a number"
        raise ArgumentTypeError(f"{quoted(text)} is not {kind} from {least} to {most}")

    return read
