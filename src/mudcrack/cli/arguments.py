"""The arguments of the `mudcrack` command."""

from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mudcrack.board.seeds import DEFAULT_SIZE, REGULAR, SEEDS, SIZES
from mudcrack.cli import commands
from mudcrack.errors import quoted
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.resources import MODEL
from mudcrack.version import VERSION

Number = TypeVar("Number", int, float)

_BOARD = "a seed (4711, 7:4711), “regular”, “bent”, or the path of a board file"
_GAME = "the path of an SGF file, or a link, whole or from its # on"
_PLAYERS = """\
A player is one of:
  ginny:OPTIONS      one of simulations=N, seconds=S and strength=N (5 if none is given),
                     and model=FILE, takes=always|never and workers=1|2|3 if wanted; joined by commas
  specialist:OPTIONS Terra, with the same options
  level1 … level5    the gentle opponents
  novice             a scripted beginner, with no network
  openspiel:OPTIONS  OpenSpiel's MCTS bot, on the regular board; one of the same three limits
  gtp:COMMAND        any GTP engine; {board} in the command becomes the board's seed

Example: mudcrack match ginny:simulations=400 ginny:simulations=100 --games 200"""


def argument_parser() -> ArgumentParser:
    parser = ArgumentParser(prog="mudcrack", description="The connection game Y, on irregular boards.")
    parser.add_argument("--version", action="version", version=VERSION)
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[..., None], epilog: str | None = None) -> ArgumentParser:
        added = subparsers.add_parser(
            run.__name__.replace("_", "-"),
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
    site.add_argument("--url", default="", help="where it will be hosted, so that links to it get a preview")

    board = command(commands.board)
    board.add_argument("board", metavar="BOARD", help=_BOARD)
    form = board.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="as a board file (the default)")
    form.add_argument("--svg", action="store_true", help="as a picture")
    form.add_argument("--pencil", action="store_true", help="as an SVG line drawing, to print")
    board.add_argument("--names", action="store_true", help="write the cells' names in a picture")

    command(commands.check).add_argument("file", type=Path, metavar="FILE")

    replay = command(commands.replay)
    replay.add_argument("game", metavar="GAME", help=_GAME)
    form = replay.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the board, the moves and the winner as JSON")
    form.add_argument("--svg", action="store_true", help="print the last position as a picture")
    form.add_argument("--sgf", action="store_true", help="print the whole tree as SGF")

    analyse = command(commands.analyse)
    analyse.add_argument("game", metavar="GAME", help=_GAME)
    analyse.add_argument("--json", action="store_true", help="instead of a table")
    analyse.add_argument("--sgf", type=Path, metavar="FILE", help="also write the game with notes and better lines")
    analyse.add_argument("--model", type=Path, metavar="FILE", help="another network than Terra's")
    _limit_arguments(analyse, "position")

    solve = command(commands.solve)
    solve.add_argument("game", metavar="GAME", help=_GAME)
    solve.add_argument("--json", action="store_true")
    solve.add_argument("--seconds", type=_seconds, default=10.0, metavar="S", help="default: 10")

    puzzle = command(commands.puzzle)
    puzzle.add_argument("name", metavar="N", help="a number from 1, or a date such as 2027-01-31")
    form = puzzle.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="with its answers")
    form.add_argument("--svg", action="store_true", help="as a picture")

    making = command(commands.make_puzzles)
    making.add_argument("--count", type=_within(1, 10**6), required=True, metavar="N")
    making.add_argument("--first", type=_within(1, 10**9), default=1, metavar="N", help="the first one's number")
    making.add_argument("--random-seed", type=int, default=1, metavar="N", help="default: 1")
    making.add_argument("--workers", type=_within(1, 1024), metavar="N", help="default: one a core")

    gtp = command(commands.gtp)
    gtp.add_argument("--opponent", choices=list(map(str, ENGINES)), default=Opponent.GINNY, help="default: ginny")
    gtp.add_argument("--model", type=Path, metavar="FILE", help="another network than the opponent's")
    gtp.add_argument("--board", default=REGULAR, help=f"{_BOARD}; default: regular")
    gtp.add_argument("--no-pie", action="store_true", help="play without the pie rule")
    _limit_arguments(gtp, "move")
    gtp.add_argument("--random-seed", type=int, metavar="N", help="with --simulations, repeats games exactly")

    for playing in (serve, site):
        playing.add_argument("--model", type=Path, default=MODEL, metavar="FILE", help="another network than Ginny's")
    _match_arguments(command(commands.match, _PLAYERS))
    _training_arguments(command(commands.train))
    return parser


def _limit_arguments(parser: ArgumentParser, unit: str) -> None:
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--simulations", type=_within(1, 10**9), metavar="N", help=f"for each {unit}")
    limit.add_argument("--seconds", type=_seconds, metavar="S", help=f"for each {unit}; default: 0.5")


def _match_arguments(match: ArgumentParser) -> None:
    match.add_argument("players", nargs=2, metavar="PLAYER")
    match.add_argument("--games", type=_within(1, 10**6), help="two on each board; default: 100")
    match.add_argument("--first", type=_within(0, SEEDS - 1), default=1, metavar="SEED", help="the first board")
    match.add_argument("--size", type=_within(SIZES[0], SIZES[-1]), default=DEFAULT_SIZE, metavar="N")
    boards = match.add_mutually_exclusive_group()
    boards.add_argument("--regular", action="store_true", help="play on the honeycomb")
    boards.add_argument("--bent", action="store_true", help="play on the bent board")
    boards.add_argument("--openings", type=Path, metavar="FILE", help="take the boards and first moves from this file")
    match.add_argument("--save-openings", type=Path, metavar="FILE", help="write such a file")
    match.add_argument("--save", type=Path, metavar="DIR", help="write each game there as SGF")
    match.add_argument("--timeout", type=_seconds, metavar="S", help="a player that takes longer over a reply loses")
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
    train.add_argument("--output", type=Path, metavar="FILE", help="default: Ginny's or Terra's in model/")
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


_seconds = _within(0.001, 86400.0)
