"""The `match` command: its flags as a match, and what it prints and saves."""

import signal
import sys
from argparse import Namespace

from mudcrack.arena.match import Match, Outcome
from mudcrack.arena.openings import Opening, read_openings, write_openings
from mudcrack.arena.players import parse_player
from mudcrack.board.seeds import BENT, SEEDS, seed_text
from mudcrack.errors import MudcrackError
from mudcrack.files import write_whole

_USUAL_GAMES = 100


def run_match(options: Namespace) -> None:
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
