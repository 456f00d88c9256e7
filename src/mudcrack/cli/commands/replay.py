"""`mudcrack replay`: read a game."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.board.file import write_board
from mudcrack.cli.arguments import GAME_HELP
from mudcrack.errors import quoted
from mudcrack.game.link import study_link
from mudcrack.game.record import Record
from mudcrack.game.rules import RESIGN, Colour
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.sources import read_game, read_games
from mudcrack.picture.position import position_svg


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the board, the moves and the winner as JSON")
    form.add_argument("--svg", action="store_true", help="print the last position as a picture")
    form.add_argument("--sgf", action="store_true", help="print every game of the file, whole, as SGF")
    form.add_argument("--link", action="store_true", help="print a link that carries the same, from its # on")


def run(options: Namespace) -> None:
    if options.sgf:
        print(write_study(read_games(options.game)), end="")
    elif options.link:
        print(f"#{study_link(write_study(read_games(options.game)))}")
    else:
        _print_main_line(read_game(options.game), options)


def _print_main_line(record: Record, options: Namespace) -> None:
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
        print(f"Board: {game.board.title}")
        for colour, cells in zip(Colour, (record.setup.black, record.setup.white), strict=True):
            if cells:
                print(f"Set up for {colour.title()}: {' '.join(game.board.named(cells))}")
        print(f"Moves: {' '.join(moves) or 'none'}")
        print(_state(record))


def _state(record: Record) -> str:
    game = record.game
    if not game.winner:
        return f"{game.to_move.title()} to move."
    name, cells = record.name_of(game.winner), game.setup.handicap.cells
    winner = game.winner.title() + (f" ({quoted(name)})" if name else "")
    how = " by forfeit" if game.forfeited else " by resignation" if game.resigned else ""
    aids = [*sorted(record.aids), *([f"a head start of {cells}"] if cells else [])]
    return f"{winner} won{how}." + (f" Aids: {', '.join(aids)}." if aids else "")
