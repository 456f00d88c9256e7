"""`mudcrack solve`: prove who wins a game's last position, and with which cells."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.cli.arguments import GAME_HELP, seconds
from mudcrack.engine.native import Engine, Limit
from mudcrack.game.sources import read_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--seconds", type=seconds, default=10.0, metavar="S", help="default: 10")


def run(options: Namespace) -> None:
    game = read_game(options.game).root.end().game
    solution = Engine().solve(game, Limit(seconds=options.seconds))
    winner, move, cells, pairs = solution or (None, None, (), ())
    if options.json:
        print(json.dumps({"winner": winner, "move": move, "cells": cells, "pairs": pairs}))
    elif not winner:
        print(f"Not proven in {options.seconds:g} s.")
    elif not cells:
        print(f"{winner.title()} has won.")
    else:
        print(f"{winner.title()} wins{f' with {move}' if move else ''}.\nCells needed: {' '.join(cells)}")
        print(f"Pairs: {', '.join(map('/'.join, pairs)) or 'none'}")
