"""`mudcrack gtp`: play over the Go Text Protocol, version 2."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.board.file import open_board
from mudcrack.board.seeds import REGULAR
from mudcrack.cli.arguments import BOARD_HELP, add_limit
from mudcrack.cli.gtp.game import GtpGame
from mudcrack.cli.gtp.protocol import GtpServer
from mudcrack.engine.native import Engine, Limit
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.rules import Game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--opponent", choices=list(map(str, ENGINES)), default=Opponent.GINNY, help="default: ginny")
    parser.add_argument("--model", type=Path, metavar="FILE", help="another network than the opponent's")
    parser.add_argument("--board", default=REGULAR, help=f"{BOARD_HELP}; default: regular")
    parser.add_argument("--no-pie", action="store_true", help="play without the pie rule")
    add_limit(parser, "move")
    parser.add_argument("--random-seed", type=int, metavar="N", help="with --simulations, repeats games exactly")


def run(options: Namespace) -> None:
    game = Game(open_board(options.board), pie=not options.no_pie)
    engine = Engine(options.opponent, model=options.model, random_seed=options.random_seed)
    played = GtpGame(game, engine, Limit(options.simulations, options.seconds), lambda: Engine(model=options.model))
    if sys.stdin:
        GtpServer(played.commands()).serve(sys.stdin.buffer, sys.stdout)
