"""`mudcrack transfer`: measure how far Ginny's skill carries, and draw it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.arena.results import interval
from mudcrack.arena.transfer import OPPONENTS, measure
from mudcrack.cli.arguments import add_workers, within
from mudcrack.errors import require_extra
from mudcrack.files import require_writable, write_whole


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("output", type=Path, metavar="FILE", help="where to write the figure, as SVG")
    parser.add_argument("--games", type=within(2, 10**5), default=400, metavar="N", help="a point; default: 400")
    parser.add_argument(
        "--simulations", type=within(1, 10**6), default=1, metavar="N", help="a move; default: 1, the bare networks"
    )
    add_workers(parser)


def run(options: Namespace) -> None:
    require_extra("plot", "matplotlib")
    require_writable(options.output)
    from mudcrack.arena.transfer_figure import transfer_svg

    def score(wins: int) -> str:
        low, high = interval(wins, options.games)
        return f"{wins}/{options.games} ({low:.0%} to {high:.0%})"

    print("Size  Walls  " + "".join(f"Against {name:<18}" for name in OPPONENTS).rstrip(), flush=True)
    points = []
    for point in measure(options.games, options.simulations, options.workers, options.dask):
        points.append(point)
        scores = "".join(f"{score(wins):<26}" for wins in point.wins.values())
        print(f"{point.boards.size:>4}  {point.boards.walls:>5}  {scores}".rstrip(), flush=True)
    write_whole(options.output, transfer_svg(points, options.simulations))
