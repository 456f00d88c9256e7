"""`mudcrack board`: print a board."""

from argparse import ArgumentParser, Namespace

from mudcrack.board.file import open_board, write_board
from mudcrack.board.layout import lay_out
from mudcrack.cli.arguments import BOARD_HELP
from mudcrack.game.rules import Game
from mudcrack.picture.markup import as_file
from mudcrack.picture.pencil import pencil_sheet
from mudcrack.picture.position import position_svg


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("board", metavar="BOARD", help=BOARD_HELP)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="as a board file (the default)")
    form.add_argument("--svg", action="store_true", help="as a picture")
    form.add_argument("--pencil", action="store_true", help="as an SVG line drawing, to print")
    parser.add_argument("--names", action="store_true", help="write the cells' names in a picture")


def run(options: Namespace) -> None:
    opened = open_board(options.board)
    if options.svg:
        print(position_svg(Game(opened), options.names), end="")
    elif options.pencil:
        print(as_file(pencil_sheet(opened, options.names)), end="")
    else:
        print(write_board(opened, lay_out(opened).polygons))
