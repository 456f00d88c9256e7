"""The kinds of argument that several commands take."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import TypeVar

from mudcrack.errors import quoted

Number = TypeVar("Number", int, float)

BOARD_HELP = "a seed (4711, 7:4711, 10w60:4711), “regular”, “bent”, or the path of a board file"
GAME_HELP = "the path of an SGF file, or a link, whole or from its # on"


def add_limit(parser: ArgumentParser, unit: str) -> None:
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--simulations", type=within(1, 10**9), metavar="N", help=f"for each {unit}")
    limit.add_argument("--seconds", type=seconds, metavar="S", help=f"for each {unit}; default: 0.5")


def add_workers(parser: ArgumentParser) -> None:
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--workers", type=within(1, 1024), metavar="N", help="processes that play; default: one a core")
    place.add_argument("--dask", metavar="ADDRESS", help="play the games on this scheduler's cluster")


def within(least: Number, most: Number) -> Callable[[str], Number]:
    def read(text: str) -> Number:
        try:
            if least <= (number := type(least)(text)) <= most:
                return number
        except ValueError:
            pass
        kind = "a whole number" if isinstance(least, int) else "a number"
        raise ArgumentTypeError(f"{quoted(text)} is not {kind} from {least} to {most}")

    return read


seconds = within(0.001, 86400.0)
