"""The solver's word on an exercise: whether a pupil's move wins, and whether the author's answers do."""

from typing import NamedTuple

from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.exercise import answers, questions
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import Game
from mudcrack.game.tree import Node


class AuthorsClaim(NamedTuple):
    """The author says that a move is right, or that it is wrong."""

    node: Node
    is_right: bool


def result_of(after: Game, solver: Solver, budget: Budget) -> Thinking[Solution | None]:
    """Who wins once a move has been made, and with which reply if that is the other player. None if unproven."""
    if after.winner:
        return Solution(after.winner, None, ())
    if after.handicap_left:  # the solver has the players alternate
        return None
    proof = yield from solver.prove(after.position, budget)
    return Solution.of(after, proof) if proof else None


def claims(chapter: Record) -> list[AuthorsClaim]:
    """Those that a proof could contradict. Only where every win is accepted does a wrong move have to lose."""
    if chapter.exercise not in (Exercise.WIN, Exercise.LINE):
        return []
    found = []
    for question in questions(chapter):
        right = answers(question)
        named = question.variations if chapter.exercise is Exercise.WIN else right
        found += [AuthorsClaim(node, node in right) for node in named if node.is_move]
    return found


def contradicts(result: Solution | None, claim: AuthorsClaim) -> bool:
    assert claim.node.parent
    return result is not None and (result.winner is claim.node.parent.game.to_move) != claim.is_right
