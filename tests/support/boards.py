"""Boards that the generator never makes, and an independent way to tell who has won."""

import json
from itertools import combinations

from mudcrack.board.file import write_board
from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb


def described(board):
    return json.loads(write_board(board))


def edited(board, *, add=(), remove=()):
    near = [set(cells) for cells in board.neighbours]
    for walls, change in ((add, set.add), (remove, set.discard)):
        for a, b in (map(board.cell, wall.split("-")) for wall in walls):
            change(near[a], b)
            change(near[b], a)
    return Board.of(board.names, near, board.sides)


def without(board, name):
    kept = [cell for cell in range(len(board)) if cell != board.cell(name)]
    return renumbered(board, kept)


def renumbered(board, order, side_order=(0, 1, 2)):
    def moved(cells):
        return [order.index(cell) for cell in cells if cell in order]

    sides = [moved(board.sides[side]) for side in side_order]
    return Board.of([board.names[cell] for cell in order], [moved(board.neighbours[cell]) for cell in order], sides)


def random_y_board(cells, rng):
    """Any triangulation with the sides as a face: grown by splitting faces, then stirred by flipping edges."""
    faces = [frozenset(face) for face in combinations((-1, -2, -3), 3)]
    for cell in range(cells):
        face = faces.pop(rng.randrange(len(faces)))
        faces += [frozenset((*pair, cell)) for pair in combinations(sorted(face), 2)]
    for _ in range(4 * cells):
        edge = set(rng.sample(sorted(rng.choice(faces)), 2))
        pair = [face for face in faces if edge <= face]
        ends = set().union(*pair) - edge
        if len(pair) == 2 and not any(ends <= face for face in faces):
            faces = [face for face in faces if face not in pair] + [frozenset({*ends, end}) for end in sorted(edge)]

    def around(node):
        return {other for face in faces if node in face for other in face if other >= 0 and other != node}

    return Board.of((f"c{cell}" for cell in range(cells)), map(around, range(cells)), map(around, (-1, -2, -3)))


def has_y(board, cells):
    left = set(cells)
    while left:
        group = [left.pop()]
        for cell in group:
            group += board.neighbours[cell] & left
            left -= board.neighbours[cell]
        if all(side.intersection(group) for side in board.sides):
            return True
    return False


def always_one_winner(board):
    cells = range(len(board))
    colourings = ({cell for cell in cells if bits >> cell & 1} for bits in range(1 << len(board) - 1))
    return all(has_y(board, black) != has_y(board, set(cells) - black) for black in colourings)


OWN_BOARD = edited(honeycomb(5), remove=["b3-b4"], add=["a3-c4"])


def nested_board(rings):
    """Triangles of cells, one within another. Past a few rings, the inner cells are specks."""
    walls = set()
    for ring in range(rings):
        cells = [3 * ring + step for step in range(3)]
        walls |= set(combinations(cells, 2))
        if ring:
            walls |= {(cell - 3, cells[(step + turn) % 3]) for step, cell in enumerate(cells) for turn in (0, 1)}
    near = [{a + b - cell for a, b in walls if cell in (a, b)} for cell in range(3 * rings)]
    return Board.of((f"c{cell}" for cell in range(3 * rings)), near, ({0, 1}, {1, 2}, {2, 0}))
