"""Whatever a text names is on its board."""

import re

import pytest
from support.course import STEPS, around, bridges, completing_cells, links_three_sides

from mudcrack.game.exercise import Remark, first_question, is_guided, marked_side, remark, shaded_cells, texts
from mudcrack.game.goal import goal_at
from mudcrack.game.marks import Shape
from mudcrack.game.rules import Colour

SIDES = "left", "right", "bottom"
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "seven": 7, "eight": 8}


def drawn(node, shape):
    return [mark for mark in node.marks if mark.shape is shape]


def nearby(node):
    """The positions just before, at and after a text, and those that its crosses point to."""
    games = [each.game for each in (node.parent, node, *[*node.mainline()][:3]) if each]
    crosses = drawn(node, Shape.CROSS)
    return games + [node.game.edited({cross.cell: colour}, colour) for cross in crosses for colour in Colour]


def is_in_a_corner(game, cell):
    return sum(cell in side for side in game.board.sides) == 2


def row_of(game, side):
    """Of the black stone that is nearest to a side."""
    stones, cells, row = set(game.cells_of(Colour.BLACK)), set(game.board.sides[side]), 1
    while not cells & stones:
        cells, row = cells.union(*(game.board.neighbours[cell] for cell in cells)), row + 1
    return row


def side_in_question(node):
    goal = goal_at(node)
    return goal.side if goal else marked_side(node)


def has_intruded(node):
    return node.is_move and any(node.game.last_cell in cells for cells in bridges(node.parent.game, Colour.BLACK))


def needs_two(game):
    """Black, who is to move."""
    after = (game.play(move) for move in game.legal_moves())
    return not completing_cells(game, Colour.BLACK) and any(completing_cells(each, Colour.BLACK) for each in after)


CLAIMS = {
    r"highlighted": shaded_cells,
    r"(two|eight) highlighted cells": lambda node, count: len(shaded_cells(node)) == NUMBERS[count],
    r"(two|three) empty cells, highlighted": lambda node, count: len(shaded_cells(node)) == NUMBERS[count],
    r"highlighted cell has (?:only )?(\w+) walls": lambda node, count: (
        [len(node.game.board.neighbours[cell]) for cell in shaded_cells(node)] == [NUMBERS[count]]
    ),
    r"seven walls or more": lambda node: len(node.game.board.neighbours[node.variations[0].game.last_cell]) >= 7,
    r"(?:the|this) cross\b": lambda node: len(drawn(node, Shape.CROSS)) == 1,
    r"crosses\b(?! a)|Either cross": lambda node: len(drawn(node, Shape.CROSS)) == 2,
    r"square": lambda node: drawn(node, Shape.SQUARE),
    r"line ties|by a line": lambda node: drawn(node, Shape.LINE),
    r"three letters": lambda node: len(drawn(node, Shape.LABEL)) == 3,
    r"ringed stones": lambda node: goal_at(node).other is not None,
    r"ringed (?:stone|group)\b": goal_at,
    r"[Bb]ridge(?! to the side)": lambda node: any(bridges(game, colour) for game in nearby(node) for colour in Colour),
    r"chain of (two) bridges|(?i:(three)) bridges link": lambda node, *count: (
        len(bridges(node.game, Colour.BLACK)) == NUMBERS[next(filter(None, count)).lower()]
    ),
    r"White (?:steps|has stepped) into a bridge|tries the other bridge": has_intruded,
    r"bridges overlap|they share a cell": lambda node: set.intersection(*bridges(node.game, Colour.WHITE)),
    r"is on (?:the|its) (second|third) row": lambda node, row: (
        row_of(node.game, side_in_question(node)) == {"second": 2, "third": 3}[row]
    ),
    r"corner": lambda node: any(is_in_a_corner(game, cell) for game in nearby(node) for cell in game.owners()),
    r"White threatens|White would win|would join them and win": lambda node: node.game.with_turn(
        Colour.BLACK
    ).position.threats(),
    r"(Black|White) wins": lambda node, colour: node.game.winner == colour.lower(),
    r"(White|Black|You) needs? one stone": lambda node, who: completing_cells(
        node.game, Colour.WHITE if who == "White" else Colour.BLACK
    ),
    r"(?:Black needs|you need) two": lambda node: needs_two(node.game),
    r"Every link is safe|cannot stop the rest": lambda node: links_three_sides(node.game, Colour.BLACK),
    r"full-size": lambda node: node.game.board.size == 10,
}


def said(step):
    """Each text with its node. What is said of an answer is said of the first question."""
    question = first_question(step)
    remarks = remark(step.root, Remark.SOLVED), remark(question, Remark.CORRECTION)
    return [*((node, node.comment) for node in step.root.walk()), *((question, text) for text in remarks)]


@pytest.mark.parametrize("name", STEPS)
def test_what_a_text_names_is_there(name):
    for node, text in said(STEPS[name]):
        for pattern, holds in CLAIMS.items():
            if (found := re.search(pattern, text)) and "no bridge" not in text:
                assert holds(node, *found.groups()), text
        assert not re.search(r"\bstars?\b", text) or is_guided(STEPS[name])


@pytest.mark.parametrize("name", STEPS)
def test_a_side_that_is_marked_is_the_one_that_is_named(name):
    for node, text in said(STEPS[name]):
        named = [number for number, side in enumerate(SIDES) if f"{side} side" in text]
        assert not named or side_in_question(node) in (*named, None), text


@pytest.mark.parametrize("name", STEPS)
def test_a_line_ties_two_empty_cells_beside_one_group(name):
    for node, text in said(STEPS[name]):
        game = node.game
        for mark in drawn(node, Shape.LINE) if "runs across" not in text else ():
            crossed = [{cross.cell} for cross in drawn(node, Shape.CROSS)]
            groups = [*game.groups(Colour.BLACK), *game.groups(Colour.WHITE), *crossed]
            assert any({mark.cell, mark.target} <= around(game, group) for group in groups), text


@pytest.mark.parametrize("name", STEPS)
def test_a_step_has_words_that_fit_above_the_board_and_name_no_cell(name):
    step = STEPS[name]
    assert first_question(step).comment or step.root.comment
    assert len(remark(step.root, Remark.SOLVED)) <= 100
    for text in texts(step):
        assert len(text) <= 110, text
        assert not re.search(r"\b[a-j]\d", text), text


@pytest.mark.parametrize(
    ("term", "definition"),
    [
        ("stone", "A claimed cell is a stone"),
        ("group", "of one colour are a group"),
        ("threat", "This is a threat"),
        ("block", "To block is"),
        ("bridge", "This is a bridge"),
        ("chain", "make a chain"),
        ("intrusion", "This is called an intrusion"),
        ("row", "on the second row: one cell away"),
        ("double threat", "This is a double threat"),
        ("ladder", "is called a ladder"),
        ("escape", "It is an escape"),
        ("pie rule", "This is the pie rule"),
    ],
)
def test_a_term_is_defined_where_it_is_first_used(term, definition):
    every = (text for step in STEPS.values() for text in texts(step))
    assert definition in next(text for text in every if re.search(rf"\b{term}", text, re.IGNORECASE))
