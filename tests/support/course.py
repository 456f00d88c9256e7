"""The course's steps, and what can be seen on their boards."""

from itertools import combinations

from mudcrack.course.files import course_studies, step_of
from mudcrack.game.position import members

STUDIES = course_studies()
STEPS = {step_of(step).id: step for study in STUDIES.values() for step in study.chapters}


def empty_cells(game):
    return set(members(game.position.empty))


def around(game, group):
    return {near for cell in group for near in game.board.neighbours[cell]} & empty_cells(game)


def bridges(game, colour):
    """For each two groups that share two empty cells or more, those cells."""
    shared = (around(game, one) & around(game, other) for one, other in combinations(game.groups(colour), 2))
    return [cells for cells in shared if len(cells) > 1]


def links_three_sides(game, colour):
    """By touching, by bridges and by two ways to a side, with no cell used twice."""
    groups = game.groups(colour)
    for first in groups:
        chain, free, sides = [first], empty_cells(game), 0
        for group in chain:
            for other in groups:
                if other not in chain and len(ways := around(game, group) & around(game, other) & free) > 1:
                    free -= set(sorted(ways)[:2])
                    chain.append(other)
        for side in game.board.sides:
            ways = max((around(game, group) & side & free for group in chain), key=len)
            if any(group & side for group in chain):
                sides += 1
            elif len(ways) > 1:
                free -= set(sorted(ways)[:2])
                sides += 1
        if sides == len(game.board.sides):
            return True
    return False


def completing_cells(game, colour):
    """The cells with which one stone links three sides."""
    mover = game.with_turn(colour)
    return {move for move in mover.legal_moves() if links_three_sides(mover.play(move), colour)}
