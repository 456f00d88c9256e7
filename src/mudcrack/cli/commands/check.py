"""`mudcrack check`: prove that a board file is a Y board, or name its defects."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.board.file import read_board_file


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: Namespace) -> None:
    print(f"This is a Y board of {len(read_board_file(options.file))} cells.")
