"""`mudcrack puzzle`: print a puzzle."""

import json
from argparse import ArgumentParser, Namespace

from mudcrack.game.link import puzzle_link
from mudcrack.picture.position import position_svg
from mudcrack.puzzles.collection import GRADES, Collection
from mudcrack.resources import puzzles_text


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="N", help="a number from 1, or a date such as 2027-01-31")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="with its answers")
    form.add_argument("--svg", action="store_true", help="as a picture")


def run(options: Namespace) -> None:
    collection = Collection(puzzles_text())
    number = collection.number(options.name.strip())
    found, themes = collection[number], collection.themes(number)
    if options.json:
        print(json.dumps({"number": number, **found._asdict(), "themes": themes}))
    elif options.svg:
        print(position_svg(found.start(), names=True), end="")
    else:
        print(f"Puzzle {number}, grade {found.grade} of {GRADES[-1]}: {found.to_move.title()} to move and win.")
        print(f"Board: {found.board}\nBlack: {' '.join(found.black)}\nWhite: {' '.join(found.white)}")
        print(f"Themes: {', '.join(themes)}")
        print(f"Link: #{puzzle_link(str(number))}")
