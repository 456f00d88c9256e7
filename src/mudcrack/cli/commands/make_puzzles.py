"""`mudcrack make-puzzles`: find puzzles on fresh boards, and print them one to a line."""

from argparse import ArgumentParser, Namespace

from mudcrack.cli.arguments import within
from mudcrack.coach.ideas import Idea
from mudcrack.processes import worker_pool
from mudcrack.puzzles.collection import THEMES
from mudcrack.puzzles.maker import make_puzzle


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--count", type=within(1, 10**6), required=True, metavar="N")
    parser.add_argument("--first", type=within(1, 10**9), default=1, metavar="N", help="the first one's number")
    parser.add_argument("--theme", choices=list(map(str, THEMES)), help="only puzzles with this theme, of any grade")
    parser.add_argument("--random-seed", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument("--workers", type=within(1, 1024), metavar="N", help="default: one a core")


def run(options: Namespace) -> None:
    with worker_pool(options.workers) as pool:
        numbers = range(options.first, options.first + options.count)
        theme = Idea(options.theme) if options.theme else None
        for task in [pool.submit(make_puzzle, options.random_seed, number, theme) for number in numbers]:
            print(task.result(), flush=True)
