"""What each command does. Each imports its own needs, so that the small ones start quickly."""

import json
import sys
from argparse import Namespace
from random import Random

from mudcrack.board.file import open_board, read_board_file, write_board
from mudcrack.errors import MudcrackError, require_extra
from mudcrack.files import as_text, read_limited
from mudcrack.game.rules import Game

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

    write_site(options.folder, options.model)
    print(f"Wrote the site. Open {options.folder / 'index.html'}, or put its folder on any static host.")


def board(options: Namespace) -> None:
    """Print a board."""
    from mudcrack.board.layout import lay_out
    from mudcrack.picture.position import pencil_sheet, position_svg
    from mudcrack.picture.svg import as_file

    opened = open_board(options.board)
    if options.svg:
        print(position_svg(Game(opened), options.names), end="")
    elif options.pencil:
        print(as_file(pencil_sheet(Game(opened), options.names)), end="")
    else:
        print(write_board(opened, lay_out(opened).polygons))


def check(options: Namespace) -> None:
    """Prove that a board file is a Y board, or name its defects."""
    print(f"This is a Y board of {len(read_board_file(options.file))} cells.")


def replay(options: Namespace) -> None:
    """Read an SGF game."""
    from mudcrack.game.sgf import MAX_SGF_BYTES, read_sgf, write_sgf

    record = read_sgf(as_text(read_limited(options.file, MAX_SGF_BYTES, "game file")))
    game = record.game
    if options.json:
        head_start = {"head_start": game.head_start._asdict()} if game.head_start.cells else {}
        named = game.board.seed or json.loads(write_board(game.board))
        print(json.dumps({"board": named, "moves": game.moves, "winner": game.winner, **head_start}))
    elif options.svg:
        from mudcrack.picture.position import position_svg

        print(position_svg(game), end="")
    elif options.sgf:
        print(write_sgf(record), end="")
    else:
        from mudcrack.app.words import outcome

        print(f"Board: {game.board.seed or 'its own'}\nMoves: {' '.join(game.moves) or 'none'}")
        print(outcome(record) or f"{game.to_move.title()} to move.")


def gtp(options: Namespace) -> None:
    """Play over the Go Text Protocol, version 2."""
    from mudcrack.cli.gtp import GtpEngine
    from mudcrack.engine.native import Limit, NativeGinny

    game = Game(open_board(options.board), pie=not options.no_pie)
    ginny = NativeGinny(options.model, Limit(options.simulations, options.seconds), Random(options.random_seed))
    GtpEngine(game, ginny.choose).serve(sys.stdin.buffer, sys.stdout)


def match(options: Namespace) -> None:
    """Play two players against each other."""
    from mudcrack.arena.match import Match, play_match
    from mudcrack.arena.players import parse_player

    first, second = map(parse_player, options.players)
    wanted = Match((first, second), options.games, options.first, options.size, options.regular, options.opening)
    print(play_match(wanted, options.workers).summary(*options.players))


def train(options: Namespace) -> None:
    """Train a network by self-play on the regular board, and export it."""
    require_extra("train", "torch", "onnx", "tqdm")
    from mudcrack.training.run import Run
    from mudcrack.training.workers import open_workers

    run = Run(options.folder, options.set, options.start)
    with open_workers(options.workers, options.dask) as workers:
        run.train(options.games, workers, options.output)
    print(f"Wrote {options.output}. The learning curve is in {options.folder}.")
