"""What each command does. Each imports its own needs, so that the small ones start quickly."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from mudcrack.board.file import open_board, read_board_file, write_board
from mudcrack.errors import MudcrackError, require_extra
from mudcrack.game.rules import RESIGN, Colour, Game
from mudcrack.game.sources import read_game, write_game
from mudcrack.resources import PUZZLES

_USUAL_PORT = 8000


def serve(options: Namespace) -> None:
    """Serve the game, and print its address."""
    from mudcrack.site.assemble import site_files
    from mudcrack.site.server import SiteServer

    try:
        server = SiteServer({}, options.host, _USUAL_PORT if options.port is None else options.port)
    except MudcrackError:
        if options.port is not None:
            raise
        server = SiteServer({}, options.host)
    with server:
        server.files = site_files(options.model)
        print(f"Mudcrack Y is at {server.url}", flush=True)
        server.serve_forever()


def site(options: Namespace) -> None:
    """Write the static site."""
    from mudcrack.site.assemble import write_site

    write_site(options.folder, options.model, options.url)
    print(f"Wrote the site. Open {options.folder / 'index.html'}, or put its folder on any static host.")


def board(options: Namespace) -> None:
    """Print a board."""
    from mudcrack.board.layout import lay_out
    from mudcrack.picture.markup import as_file
    from mudcrack.picture.pencil import pencil_sheet
    from mudcrack.picture.position import position_svg

    opened = open_board(options.board)
    if options.svg:
        print(position_svg(Game(opened), options.names), end="")
    elif options.pencil:
        print(as_file(pencil_sheet(opened, options.names)), end="")
    else:
        print(write_board(opened, lay_out(opened).polygons))


def check(options: Namespace) -> None:
    """Prove that a board file is a Y board, or name its defects."""
    print(f"This is a Y board of {len(read_board_file(options.file))} cells.")


def replay(options: Namespace) -> None:
    """Read a game."""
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
        from mudcrack.picture.position import position_svg

        print(position_svg(game), end="")
    else:
        from mudcrack.app.words import outcome

        print(f"Board: {game.board.title}")
        for colour, cells in zip(Colour, (record.setup.black, record.setup.white), strict=True):
            if cells:
                print(f"Set up for {colour.title()}: {' '.join(game.board.named(cells))}")
        print(f"Moves: {' '.join(moves) or 'none'}")
        print(outcome(record) or f"{game.to_move.title()} to move.")


def analyse(options: Namespace) -> None:
    """Judge every position of a game's main line."""
    from mudcrack.cli.analyse import run_analysis

    run_analysis(options)


def solve(options: Namespace) -> None:
    """Prove who wins a game's last position, and with which cells."""
    from mudcrack.engine.native import Engine, Limit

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


def puzzle(options: Namespace) -> None:
    """Print a puzzle."""
    from mudcrack.game.link import puzzle_link
    from mudcrack.puzzles.collection import GRADES, Collection

    collection = Collection(PUZZLES.read_text())
    number = collection.number(options.name.strip())
    found = collection[number]
    if options.json:
        print(json.dumps({"number": number, **found._asdict()}))
    elif options.svg:
        from mudcrack.picture.position import position_svg

        print(position_svg(found.start(), names=True), end="")
    else:
        print(f"Puzzle {number}, grade {found.grade} of {GRADES[-1]}: {found.to_move.title()} to move and win.")
        print(f"Board: {found.board}\nBlack: {' '.join(found.black)}\nWhite: {' '.join(found.white)}")
        print(f"Link: #{puzzle_link(str(number), found.to_move)}")


def make_puzzles(options: Namespace) -> None:
    """Find puzzles on fresh boards, and print them one to a line."""
    from mudcrack.processes import worker_pool
    from mudcrack.puzzles.maker import make_puzzle

    with worker_pool(options.workers) as pool:
        numbers = range(options.first, options.first + options.count)
        for task in [pool.submit(make_puzzle, options.random_seed, number) for number in numbers]:
            print(task.result(), flush=True)


def gtp(options: Namespace) -> None:
    """Play over the Go Text Protocol, version 2."""
    from mudcrack.cli.gtp import GtpGame
    from mudcrack.cli.gtp_protocol import GtpServer
    from mudcrack.engine.native import Engine, Limit

    game = Game(open_board(options.board), pie=not options.no_pie)
    engine = Engine(options.opponent, model=options.model, random_seed=options.random_seed)
    played = GtpGame(game, engine, Limit(options.simulations, options.seconds), lambda: Engine(model=options.model))
    if sys.stdin:
        GtpServer(played.commands()).serve(sys.stdin.buffer, sys.stdout)


def match(options: Namespace) -> None:
    """Play two players against each other."""
    from mudcrack.cli.match import run_match

    run_match(options)


def train(options: Namespace) -> None:
    """Train a network by self-play, and export it."""
    require_extra("train", "torch", "onnx", "tqdm")
    from mudcrack.training.run import Run
    from mudcrack.training.workers import open_workers

    run = Run(options.folder, options.set, options.start)
    output = options.output or Path("model/ginny.onnx" if run.history.is_ginnys else "model/specialist.onnx")
    with open_workers(options.workers, options.dask) as workers:
        run.train(options.games, workers, output)
    print(f"Wrote {output}. The learning curve is in {options.folder}.")
