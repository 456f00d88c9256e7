"""`mudcrack connections`: the virtual connections of both colours in a game's last position."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from mudcrack.cli.arguments import GAME_HELP
from mudcrack.engine.connections.connection import Connection
from mudcrack.engine.connections.h_search import find_connections
from mudcrack.engine.thinking import finish
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Colour, Game
from mudcrack.game.sources import read_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--json", action="store_true", help="with the answer to each intrusion")


def run(options: Namespace) -> None:
    game = read_game(options.game).root.end().game
    names, rows, lines = game.board.names, [], []
    for colour, (ends, carrier, answers) in _of_both_colours(game):
        start, cells = names[next(members(ends.group))], game.board.named(members(carrier))
        end = names[next(members(ends.other))] if ends.side is None else ends.side
        named_answers = {names[intrusion]: names[answer] for intrusion, answer in answers.items()}
        rows.append({"colour": colour, "ends": [start, end], "cells": cells, "answers": named_answers})
        lines.append(f"{colour.title()} {start} to {end if ends.other else f'side {end}'}: {' '.join(cells)}")
    print(json.dumps({"connections": rows}) if options.json else "\n".join(lines) or "No connection was found.")


def _of_both_colours(game: Game) -> Iterator[tuple[Colour, Connection]]:
    for colour in Colour:
        own, other = cell_set(game.cells_of(colour)), cell_set(game.cells_of(colour.other))
        for connection in finish(find_connections(game.board, own, other)).full:
            yield colour, connection
