"""Records drawn at random, and what must survive their being written and read."""

import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from mudcrack import Game, Record, open_board
from mudcrack.board.graph import Board
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.opponents import ENGINES
from mudcrack.game.record import Aid
from mudcrack.game.rules import Colour, Handicap
from support.boards import OWN_BOARD
from support.games import played_at_random

RELEASED = json.loads((Path(__file__).parents[1] / "samples" / "records.json").read_text())
AWKWARD_NAMES = Board(
    ("x,y", "a]b", "c\\", "é #&=", "5%", "A+B", "p  q", "n", "N", *OWN_BOARD.names[9:]),
    OWN_BOARD.neighbours,
    OWN_BOARD.sides,
)
BOARDS = [open_board("regular"), open_board("7:4711"), open_board("0"), OWN_BOARD, AWKWARD_NAMES]


def facts(record):
    game = record.game
    return game.setup, game.moves, game.to_move, game.winner, record.person, record.opponent, record.aids, record.kind


def facts_as_released(record):
    game = record.game
    return [list(game.moves), game.winner, record.person, sorted(record.aids), game.setup.handicap.cells]


def with_stones_changed(game, rng):
    cells = rng.sample(range(len(game.board)), rng.randint(0, 4))
    return game.edited({cell: rng.choice([None, *Colour]) for cell in cells}, rng.choice(list(Colour)))


def some_mark(board, rng):
    shape, (cell, target) = rng.choice(list(Shape)), rng.sample(range(len(board)), 2)
    text = rng.choice(["A", "1:2]", "表"]) if shape is Shape.LABEL else ""
    return Mark(shape, cell, text, target if shape.joins_cells else -1)


@st.composite
def lines(draw):
    rng = Random(draw(st.integers()))
    game = Game(draw(st.sampled_from(BOARDS)), handicap=Handicap(rng.choice(list(Colour)), draw(st.integers(0, 3))))
    if draw(st.booleans()):
        game = with_stones_changed(game, rng)
    game = played_at_random(game, rng, draw(st.integers(0, 60)))
    if not game.winner and draw(st.booleans()):
        game = game.resign(rng.choice(list(Colour)))
    record = Record.of(game)
    record.person, record.aids = rng.choice([None, *Colour]), draw(st.frozensets(st.sampled_from(Aid)))
    if record.person:
        record.opponent = rng.choice(ENGINES)
    record.is_study = rng.random() < 0.3
    return record


@st.composite
def trees(draw):
    record, rng = draw(lines()), Random(draw(st.integers()))
    record.played = record.head
    return worked_on(record, rng, draw(st.integers(0, 12)))


def worked_on(record, rng, edits):
    for _ in range(edits):
        node = rng.choice(list(record.root.walk()))
        if rng.random() < 0.2:
            node = node.add_setup(with_stones_changed(node.game, rng))
        elif not node.game.winner:
            node = node.add_variation(rng.choice(node.game.legal_moves()))
        node.comment = rng.choice(["", "", "a]b\\", "(;B[a1])\n\n表 é"])
        if rng.random() < 0.3:
            node.marks |= {some_mark(node.game.board, rng)}
        if rng.random() < 0.2:
            node.promote()
    return record
