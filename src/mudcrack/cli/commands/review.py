"""The `review` command: the mistakes that the page would show one player, with their reasons."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.cli.arguments import GAME_HELP, seconds, within
from mudcrack.coach.adviser import Adviser
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.review import Review, reviewed_colour
from mudcrack.coach.verdict import SIMULATIONS
from mudcrack.coach.wording import cost_of, story_of
from mudcrack.engine.budget import Budget
from mudcrack.engine.native import native_network
from mudcrack.engine.thinking import finish
from mudcrack.game.opponents import Opponent
from mudcrack.game.position import members
from mudcrack.game.rules import Colour
from mudcrack.game.sources import read_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("--json", action="store_true")
    parser.add_argument(
        "--for",
        dest="colour",
        choices=list(map(str, Colour)),
        help="default: the person's colour, or else the loser's, or else that of whoever moved last",
    )
    limit = parser.add_mutually_exclusive_group()
    each = "for each position that is searched"
    limit.add_argument(
        "--simulations", type=within(1, 10**9), metavar="N", help=f"{each}; default: {SIMULATIONS}, as in the page"
    )
    limit.add_argument("--seconds", type=seconds, metavar="S", help=f"{each}, but never less than the default")


def run(options: Namespace) -> None:
    def effort() -> Budget:
        if options.seconds:
            return Budget(seconds=options.seconds, least=SIMULATIONS)
        return Budget(options.simulations or SIMULATIONS)

    record = read_game(options.game)
    colour = Colour(options.colour or reviewed_colour(record))
    review = Review(record, colour, Adviser(record.setup.board, native_network(Opponent.TERRA)), effort)
    finish(review.think())
    if options.json:
        print(json.dumps({"colour": colour, "mistakes": [_fields(mistake) for mistake in review.mistakes]}))
        return
    print(f"{colour.title()}'s mistakes:" if review.mistakes else f"No mistake of {colour.title()}'s was found.")
    for mistake in review.mistakes:
        print(f"\nMove {review.node_of(mistake).move_number}, {mistake.played.move}. {story_of(mistake)}")
        if cells := _cells(mistake):
            print(f"Cells: {' '.join(cells)}")
        print(f"What follows: {' '.join(mistake.follows)}. {cost_of(mistake)}")


def _fields(mistake: Mistake) -> dict[str, object]:
    return {
        "ply": mistake.ply,
        "played": mistake.played.move,
        "better": [choice.move for choice in mistake.better],
        "reason": mistake.reason,
        "cells": _cells(mistake),
        "side": mistake.fault and mistake.fault.side,
        "text": story_of(mistake),
        "follows": mistake.follows,
    }


def _cells(mistake: Mistake) -> list[str]:
    """The empty ones that the page shades, and the reply; or, if the reason has neither, the two moves."""
    if not (fault := mistake.fault):
        return []
    game, reply = mistake.game, [] if fault.reply is None else [fault.reply]
    moves = {game.cell_of(mistake.played.move), game.cell_of(mistake.better[0].move)}
    return game.board.named({*members(fault.cells), *reply} or moves)
