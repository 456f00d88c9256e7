"""Reading a search: its moves in order of merit, and the line that it expects."""

from math import sqrt

from mudcrack.engine.search.tree import Edge, Node

UNCERTAINTY = 0.8  # a move counts for this much less than its utility, divided by the root of its visits
LONGEST_LINE = 8


def ranked(node: Node) -> list[Edge]:
    """By a lower confidence bound. Visits alone lag behind what a short search has found."""
    edges = [edge for edge in node.edges if edge.visits and not (edge.node.proof and edge.node.proof.won)]
    return sorted(edges, key=lambda edge: edge.node.utility + UNCERTAINTY / sqrt(edge.visits))


def best_move(node: Node) -> int:
    """Of a node that is evaluated or proven."""
    if node.proof:
        return node.proof.move
    return next((edge.move for edge in ranked(node)), next(move for move in node.moves if node.must_play >> move & 1))


def principal_variation(edge: Edge) -> list[int]:
    line, node = [edge.move], edge.node
    while len(line) < LONGEST_LINE and not node.proof and (edges := ranked(node)):
        line.append(edges[0].move)
        node = edges[0].node
    return [*line, node.proof.move] if node.proof else line
