"""The `match` command: its flags as a match, and what it prints and saves."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.arena.match import Match, Outcome
from mudcrack.arena.openings import Opening, read_openings, write_openings
from mudcrack.arena.players import parse_player
from mudcrack.board.seeds import BENT, DEFAULT_SIZE, SEEDS, SIZES, seed_text
from mudcrack.cli.arguments import seconds, within
from mudcrack.errors import MudcrackError
from mudcrack.files import write_whole

_USUAL_GAMES = 100
_PLAYERS = """\
A player is one of:
  ginny:OPTIONS      one of simulations=N, seconds=S and strength=N (5 if none is given),
                     and model=FILE, takes=always|never and workers=1|2|3 if wanted; joined by commas
  specialist:OPTIONS Terra, with the same options
  level1 … level5    the gentle opponents
  novice             a scripted beginner, with no network
  openspiel:OPTIONS  OpenSpiel's MCTS bot, on the regular board; one of the same three limits
  gtp:COMMAND        any GTP engine; {board} in the command becomes the board's seed

Example: mudcrack match ginny:simulations=400 ginny:simulations=100 --games 200"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = _PLAYERS
    parser.add_argument("players", nargs=2, metavar="PLAYER")
    parser.add_argument("--games", type=within(1, 10**6), help="two on each board; default: 100")
    parser.add_argument("--first", type=within(0, SEEDS - 1), default=1, metavar="SEED", help="the first board")
    parser.add_argument("--size", type=within(SIZES[0], SIZES[-1]), default=DEFAULT_SIZE, metavar="N")
    boards = parser.add_mutually_exclusive_group()
    boards.add_argument("--regular", action="store_true", help="play on the honeycomb")
    boards.add_argument("--bent", action="store_true", help="play on the bent board")
    boards.add_argument("--openings", type=Path, metavar="FILE", help="take the boards and first moves from this file")
    parser.add_argument("--save-openings", type=Path, metavar="FILE", help="write such a file")
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each game there as SGF")
    parser.add_argument("--timeout", type=seconds, metavar="S", help="a player that takes longer over a reply loses")
    parser.add_argument(
        "--opening",
        choices=("even", "random", "own"),
        default="even",
        help="near even and no pie rule (the default); or, with the pie rule, at random or Black's own choice",
    )
    parser.add_argument("--workers", type=within(1, 1024), metavar="N", help="games at once; default: one a core")


def run(options: Namespace) -> None:
    first, second = map(parse_player, options.players)
    match = Match((first, second), options.opening, options.first, options.timeout)
    openings = _openings(options)
    outcomes: list[Outcome] = []
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        for outcome in match.outcomes(openings, options.games or 2 * len(openings), options.workers):
            outcomes.append(outcome)
            if outcome.forfeit:
                print(outcome.forfeit, file=sys.stderr, flush=True)
            if options.save:
                write_whole(options.save / f"{outcome.number + 1:04}.sgf", outcome.sgf.encode())
    except KeyboardInterrupt:
        print(f"Stopped early. The score so far:\n{match.summary(outcomes)}", flush=True)
        raise
    except MudcrackError:
        if outcomes:
            print(f"The score so far:\n{match.summary(outcomes)}", flush=True)
        raise
    else:
        print(match.summary(outcomes))
    finally:
        if options.save_openings and outcomes:
            write_openings(
                options.save_openings, {game.number // 2: game.opening for game in sorted(outcomes)}.values()
            )


def _openings(options: Namespace) -> list[Opening]:
    if options.opening == "own" and (options.openings or options.save_openings):
        raise MudcrackError("with --opening own, Black chooses in each game, so there are no openings to read or save")
    pairs = ((options.games or _USUAL_GAMES) + 1) // 2
    if options.openings:
        openings = read_openings(options.openings)
        if options.games and len(openings) < pairs:
            raise MudcrackError(f"this openings file is enough for {2 * len(openings)} games, not {options.games}")
        return openings
    seeds = [None if options.regular else (options.first + pair) % SEEDS for pair in range(pairs)]
    return [Opening(BENT if options.bent else seed_text(options.size, seed)) for seed in seeds]
