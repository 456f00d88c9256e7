"""The `match` command: its flags as a match, and what it prints and saves."""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.arena.match import USUAL_GAMES, Match
from mudcrack.arena.openings import KINDS, Opening, OpeningsFile, read_openings
from mudcrack.arena.players import parse_player
from mudcrack.arena.results import GameFolder, Outcome
from mudcrack.board.file import open_board
from mudcrack.board.seeds import BENT, DEFAULT_SIZE, SEEDS, SIZES, parse_walls, seed_text
from mudcrack.cli.arguments import BOARD_HELP, add_workers, seconds, within
from mudcrack.errors import MudcrackError

_PLAYERS = """\
A player is one of:
  ginny:OPTIONS      one of simulations=N, seconds=S and strength=N (5 if none is given),
                     and model=FILE, takes=always|never and workers=1|2|3 if wanted; joined by commas
  specialist:OPTIONS Terra, with the same options
  level1 … level5    the gentle opponents
  novice             a scripted beginner, with no network
  montecarlo         claims the cell that matters most in random fills of the board
  openspiel:OPTIONS  OpenSpiel's MCTS bot, on the regular board; one of the same three limits
  gtp:COMMAND        any GTP engine; {board} in the command becomes the board's seed

Example: mudcrack match ginny:simulations=400 ginny:simulations=100 --games 200"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = _PLAYERS
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--games", type=within(1, 10**6), help="two on each board; default: 100")
    parser.add_argument("--first", type=within(0, SEEDS - 1), default=1, metavar="SEED", help="the first board")
    parser.add_argument("--size", type=within(SIZES[0], SIZES[-1]), metavar="N", help=f"default: {DEFAULT_SIZE}")
    boards = parser.add_mutually_exclusive_group()
    boards.add_argument("--walls", metavar="N", help="re-hung on each board; default: 40 at size 10")
    boards.add_argument("--board", help=f"play every game on this one: {BOARD_HELP}")
    boards.add_argument("--regular", action="store_true", help="play on the honeycomb")
    boards.add_argument("--bent", action="store_true", help="play on the bent board")
    boards.add_argument("--openings", type=Path, metavar="FILE", help="take the boards and first moves from this file")
    parser.add_argument("--save-openings", type=Path, metavar="FILE", help="add this match's openings to such a file")
    parser.add_argument("--json", action="store_true", help="print the score and every game as JSON")
    parser.add_argument("--save", type=Path, metavar="DIR", help="add each game to this folder, as SGF")
    parser.add_argument("--timeout", type=seconds, metavar="S", help="a player that takes longer over a reply loses")
    parser.add_argument(
        "--opening",
        choices=KINDS,
        default="even",
        help="near even and no pie rule (the default); or, with the pie rule, at random or Black's own choice",
    )
    add_workers(parser)


def run(options: Namespace) -> None:
    first, second = map(parse_player, options.players)
    match = Match((first, second), options.opening, options.first, options.timeout)
    openings = _openings(options)
    outcomes: list[Outcome] = []
    folder = options.save and GameFolder(options.save)
    listed = options.save_openings and OpeningsFile(options.save_openings)

    def report(heading: str = "") -> None:
        result = match.result(outcomes)
        print(json.dumps(result.as_json()) if options.json else f"{heading}{result}", flush=True)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for outcome in match.in_parallel(openings, options.games or 2 * len(openings), options.workers, options.dask):
            outcomes.append(outcome)
            if outcome.cause:
                print(outcome.cause, file=sys.stderr, flush=True)
            if folder:
                folder.add(outcome)
    except KeyboardInterrupt:
        report("Stopped early. The score so far:\n")
        raise
    except MudcrackError:
        if outcomes:
            report("The score so far:\n")
        raise
    else:
        report()
    finally:
        if listed and outcomes:
            played = {game.number // 2: Opening(str(game.board), game.moves[0]) for game in sorted(outcomes)}
            listed.add(played.values())


def _openings(options: Namespace) -> list[Opening]:
    if options.opening == "own" and (options.openings or options.save_openings):
        raise MudcrackError("with --opening own, Black chooses in each game, so there are no openings to read or save")
    pairs = ((options.games or USUAL_GAMES) + 1) // 2
    if options.openings:
        openings = read_openings(options.openings)
        if options.games and len(openings) < pairs:
            raise MudcrackError(f"this openings file is enough for {2 * len(openings)} games, not {options.games}")
        return openings
    if options.board is not None:
        board = open_board(options.board)
        if options.size not in (None, board.size):
            raise MudcrackError(f"this board has size {board.size}: a seed states its own size, as in 7:4711")
        if options.save_openings and not board.seed:
            raise MudcrackError("an openings file names boards by their seeds, and this board has none")
        return [Opening(board)] * pairs
    size = options.size or DEFAULT_SIZE
    walls = None if options.walls is None else parse_walls(options.walls, size)
    seeds = [None if options.regular else (options.first + pair) % SEEDS for pair in range(pairs)]
    return [Opening(BENT if options.bent else seed_text(size, seed, walls)) for seed in seeds]
