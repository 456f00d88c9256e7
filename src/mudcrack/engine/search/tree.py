"""The nodes of the search: their statistics, and the proofs that replace them.

Values are always for the player to move at the node. Move orders that reach one position share its
node, so a node's value is the mean of its own evaluation and its edges', weighted by *edge* visits.
"""

from collections.abc import Sequence

from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.proof import Proof
from mudcrack.game.position import Position

# A win on a full board is worth this much less than one on an empty board. So the winner
# finishes directly, and the loser makes them work for it.
LENGTH_PENALTY = 0.25


def utility(value: float, position: Position, plies: float) -> float:
    """What the search maximises: the value, shrunk by how full the board will be at the end."""
    return value * (1 - LENGTH_PENALTY + LENGTH_PENALTY * (position.empty.bit_count() - plies) / position.grid.cells)


class Edge:
    __slots__ = ("move", "node", "pending", "prior", "utility_share", "value_share", "visits")

    def __init__(self, move: int, prior: float, node: "Node") -> None:
        self.move = move
        self.prior = prior
        self.node = node
        self.visits = 0
        self.pending = 0  # descents through here that still wait for the network
        # What this edge now adds to the sums of the node that it leaves.
        self.utility_share = 0.0
        self.value_share = 0.0


class Node:
    __slots__ = (
        "cursor",
        "edges",
        "moves",
        "must_play",
        "pending",
        "position",
        "priors",
        "proof",
        "refutation",
        "untried",
        "utility",
        "utility_sum",
        "value",
        "value_sum",
        "visits",
    )

    def __init__(self, position: Position) -> None:
        self.position = position
        self.moves = b""  # empty until evaluated
        self.priors: Sequence[float] = ()
        self.cursor = 0  # no move before this index is untried
        self.must_play = self.untried = position.empty  # a move outside the must-play is proven to lose
        self.edges: list[Edge] = []  # only to moves that are not refuted
        self.visits = self.pending = 0
        self.utility = self.value = self.utility_sum = self.value_sum = 0.0
        self.proof: Proof | None = None
        self.refutation: Proof | None = None  # covers every move outside `must_play`

        if wins := position.wins():
            self.prove(Proof.in_one(wins))
        elif threats := position.threats():
            block = threats.bit_length() - 1
            self.moves, self.priors = bytes([block]), (1.0,)
            self._refute(block, 1 << block, 1)
            if second := threats ^ 1 << block:
                self._refute(block, second & -second, 1)

    def evaluate(self, evaluation: Evaluation) -> None:
        self.moves, self.priors, value, length = evaluation
        self.visits = 1
        self.value = self.value_sum = value
        self.utility = self.utility_sum = utility(value, self.position, length * len(self.moves))

    def update(self, edge: Edge) -> None:
        """Count one more visit of an edge, and take in what is now known of its far end."""
        if self.proof or not self.must_play >> edge.move & 1:
            return
        child = edge.node
        if proof := child.proof:
            if proof.won:
                self._refute(edge.move, proof.carrier, proof.plies)
            else:
                self.prove(proof.before(edge.move))
            return
        edge.visits = visits = edge.visits + 1
        utility_share, value_share = -visits * child.utility, -visits * child.value
        self.utility_sum += utility_share - edge.utility_share
        self.value_sum += value_share - edge.value_share
        edge.utility_share, edge.value_share = utility_share, value_share
        self.visits = total = self.visits + 1
        self.utility, self.value = self.utility_sum / total, self.value_sum / total

    def _refute(self, move: int, carrier: int, plies: int) -> None:
        """The opponent, if next to move, wins within this carrier. So every move outside it loses."""
        known = self.refutation or Proof(False, 0, 0, move)
        longest = move if plies + 1 > known.plies else known.move
        self.refutation = Proof(False, known.carrier | carrier, max(known.plies, plies + 1), longest)
        self.must_play &= carrier
        self.untried &= carrier
        if not self.must_play:
            self.prove(self.refutation)
            return
        for edge in self.edges:
            if not carrier >> edge.move & 1:
                self.visits -= edge.visits
                self.utility_sum -= edge.utility_share
                self.value_sum -= edge.value_share
        self.edges = [edge for edge in self.edges if carrier >> edge.move & 1]
        if self.visits:
            self.utility, self.value = self.utility_sum / self.visits, self.value_sum / self.visits

    def prove(self, proof: Proof) -> None:
        self.proof = proof
        self.value = 1.0 if proof.won else -1.0
        self.utility = utility(self.value, self.position, proof.plies)
