"""`mudcrack replay`: read a game."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.board.file import write_board
from mudcrack.cli.arguments import GAME_HELP
from mudcrack.game.rules import RESIGN, Colour
from mudcrack.game.sources import read_game, write_game
from mudcrack.picture.position import position_svg


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the board, the moves and the winner as JSON")
    form.add_argument("--svg", action="store_true", help="print the last position as a picture")
    form.add_argument("--sgf", action="store_true", help="print the whole tree as SGF")


def run(options: Namespace) -> None:
    record = read_game(options.game)
    if options.sgf:
        print(write_game(record), end="")
        return
    record.played = None
    game, moves = record.game, [node.move for node in record.root.mainline() if node.move and node.move != RESIGN]
    if options.json:
        handicap = {"head_start": record.setup.handicap._asdict()} if record.setup.handicap.cells else {}
        stones = {colour: game.stones(colour) for colour in Colour}
        named = game.board.seed or json.loads(write_board(game.board))
        print(json.dumps({"board": named, "moves": moves, "winner": game.winner, **stones, **handicap}))
    elif options.svg:
        print(position_svg(game), end="")
    else:
        from mudcrack.app.words import outcome

        print(f"Board: {game.board.title}")
        for colour, cells in zip(Colour, (record.setup.black, record.setup.white), strict=True):
            if cells:
                print(f"Set up for {colour.title()}: {' '.join(game.board.named(cells))}")
        print(f"Moves: {' '.join(moves) or 'none'}")
        print(outcome(record) or f"{game.to_move.title()} to move.")
