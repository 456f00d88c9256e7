"""SGF's values that name cells: lists and ranges of them, labels and arrows, and Morat's own names."""

import re
from contextlib import suppress

from sgfmill import sgf_grammar

from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.sgf_syntax import Properties, Tree, escaped, words

CELL = re.compile("([a-z])([1-9][0-9]?)", re.IGNORECASE | re.ASCII)


def read_cells(board: Board, value: str) -> list[int] | None:
    """A cell, or a range: the cells within the columns and rows of two corners. None if it is neither."""
    with suppress(MudcrackError):
        return [board.cell(value)]
    if not (corners := re.fullmatch(f"{CELL.pattern}:{CELL.pattern}", value.lower())):
        return None
    (left, right), (top, bottom) = sorted((corners[1], corners[3])), sorted((int(corners[2]), int(corners[4])))
    return [
        cell
        for cell, place in enumerate(map(CELL.fullmatch, board.names))
        if place and left <= place[1] <= right and top <= int(place[2]) <= bottom
    ]


def read_marks(board: Board, shape: Shape, value: bytes) -> list[Mark]:
    """Empty for a value that marks no cell of this board."""
    if shape is not Shape.LABEL and not shape.joins_cells:
        return [Mark(shape, cell) for cell in read_cells(board, words([value])[0]) or ()]
    first, second = words([part or b"" for part in sgf_grammar.parse_compose(value)])
    try:
        cell = board.cell(first)
        mark = Mark(shape, cell, text=second) if shape is Shape.LABEL else Mark(shape, cell, target=board.cell(second))
    except MudcrackError:
        return []
    return [mark] if second and mark.target != cell else []


def mark_properties(board: Board, marks: frozenset[Mark]) -> Properties:
    properties: Properties = {}
    for shape, cell, text, target in sorted(marks):
        value, second = escaped(board.names[cell], board.names[target] if shape.joins_cells else text)
        composed = sgf_grammar.compose(value, second.replace(b":", rb"\:")) if second else value
        properties.setdefault(shape, []).append(composed)
    return properties


def translate_from_morat(whole: Tree) -> None:
    """Morat calls the first player White, and counts rows along the left side."""

    def renamed(cell: re.Match[str]) -> str:
        return f"{cell[1].lower()}{int(cell[2]) + ord(cell[1].lower()) - ord('a')}"

    colours, waiting = str.maketrans("BW", "WB"), [whole]
    while waiting:
        tree = waiting.pop()
        waiting += tree.children
        for properties in tree.sequence:
            for name, values in [(name, properties.pop(name)) for name in list(properties)]:
                if name in ("B", "W", "AB", "AW", "AE", *Shape):
                    most = 1 if name == Shape.LABEL else 2
                    values = [CELL.sub(renamed, value.decode(), most).encode() for value in values]
                if name in ("PL", "RE"):
                    values = [value[:1].translate(bytes.maketrans(b"BW", b"WB")) + value[1:] for value in values]
                properties[name.translate(colours) if re.fullmatch("[AP]?[BW]", name) else name] = values
