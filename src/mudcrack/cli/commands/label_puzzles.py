"""`mudcrack label-puzzles`: find each puzzle's themes, and print them a puzzle to a line."""

from argparse import ArgumentParser, Namespace

from mudcrack.cli.arguments import within
from mudcrack.processes import worker_pool
from mudcrack.puzzles.collection import Collection
from mudcrack.puzzles.maker import label
from mudcrack.resources import PUZZLES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--first", type=within(1, 10**9), default=1, metavar="N", help="the number to begin at")
    parser.add_argument("--workers", type=within(1, 1024), metavar="N", help="default: one a core")


def run(options: Namespace) -> None:
    collection = Collection(PUZZLES.read_text())
    puzzles = [collection[number] for number in range(options.first, len(collection) + 1)]
    with worker_pool(options.workers) as pool:
        for themes in pool.map(label, puzzles):
            print(*themes, flush=True)
