"""Monte Carlo tree search that hands out batches of positions and takes back their evaluations.

It knows nothing of who evaluates, so the page, the command line and self-play all share it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt

from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.search.tree import Edge, Node
from mudcrack.game.position import Position

EXPLORATION = 1.8
POLICY_TEMPERATURE = 1.4  # the policy is too sure of itself, and a short search would miss good moves that it doubts
FPU_REDUCTION = 0.2  # first-play urgency: an untried move is presumed this much worse than its position
VIRTUAL_LOSS = 0.3  # a descent that waits for the network counts as this much worse than the mean
MAX_NODES = 30_000  # the page must fit a phone

Path = list[tuple[Node, Edge]]


@dataclass
class Batch:
    """Descents under way. Each batch must be absorbed or abandoned."""

    leaves: list[Node] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)  # [leaf]
    collisions: list[Path] = field(default_factory=list)  # ended on a leaf that was already handed out
    simulations: int = 0  # descents that ended on a new leaf or on a proof

    @property
    def positions(self) -> list[Position]:
        return [leaf.position for leaf in self.leaves]


class Search:
    def __init__(self, position: Position, max_nodes: int = MAX_NODES, temperature: float = POLICY_TEMPERATURE) -> None:
        self.root = Node(position)
        self._max_nodes, self._temperature = max_nodes, temperature
        self._nodes = {position.key(): self.root}

    def __len__(self) -> int:
        return len(self._nodes)

    def __getstate__(self) -> dict[str, object]:
        """The fullest positions go first, so that pickling or copying never recurses down a long line."""
        nodes = sorted(self._nodes.items(), key=lambda item: item[1].position.empty.bit_count())
        return {"_nodes": dict(nodes)} | {name: value for name, value in vars(self).items() if name != "_nodes"}

    def known(self, position: Position) -> Node | None:
        return self._nodes.get(position.key())

    def move_root(self, position: Position) -> None:
        """Go to another position of the same board, keeping all that is known."""
        self.root = self._node(position)

    def advance_root(self, position: Position) -> None:
        """The same, but forget the positions that lack one of its stones, as they cannot arise from it."""
        self.move_root(position)
        claimed = position.own | position.other
        self._nodes = {key: node for key, node in self._nodes.items() if not node.position.empty & claimed}

    def gather(self, descents: int, through: Iterable[int | None] = ()) -> Batch:
        """Descend up to this many times; the first descents begin with the moves in `through`."""
        if len(self._nodes) > self._max_nodes:
            self._shed_small_branches()
        batch, first_moves = Batch(), iter(through)
        while batch.simulations < descents and not self.root.proof and len(batch.collisions) < descents:
            self._descend(batch, next(first_moves, None))
        return batch

    def absorb(self, batch: Batch, evaluations: Sequence[Evaluation]) -> None:
        self.abandon(batch)
        for leaf, path, evaluation in zip(batch.leaves, batch.paths, evaluations, strict=True):
            leaf.evaluate(evaluation.tempered(self._temperature))
            for node, edge in reversed(path):
                node.update(edge)

    def abandon(self, batch: Batch) -> None:
        for leaf in batch.leaves:
            leaf.pending = 0
        for path in batch.paths + batch.collisions:
            for node, edge in path:
                node.pending -= 1
                edge.pending -= 1

    def _descend(self, batch: Batch, first_move: int | None) -> None:
        node = self.root
        path: Path = []
        if first_move is not None and node.moves and node.must_play >> first_move & 1:
            edge = self._edge_for(node, first_move)
            path.append((node, edge))
            node = edge.node
        while node.moves and not node.proof:
            edge = self._select(node)
            path.append((node, edge))
            node = edge.node

        if node.proof:
            batch.simulations += 1
            for parent, edge in reversed(path):
                parent.update(edge)
            return
        for parent, edge in path:
            parent.pending += 1
            edge.pending += 1
        if node.pending:
            batch.collisions.append(path)
        else:
            batch.simulations += 1
            node.pending = 1
            batch.leaves.append(node)
            batch.paths.append(path)

    def _select(self, node: Node) -> Edge:
        """The PUCT rule. Untried moves come in order of prior, so only the first need be scored."""
        weight = EXPLORATION * sqrt(node.visits + node.pending)
        presumed = node.utility - FPU_REDUCTION
        best, best_score = None, -inf
        for edge in node.edges:
            child = edge.node
            if child.proof:  # found by another move order, and news to this node
                return edge
            score = -child.utility if child.visits else presumed
            if pending := edge.pending:
                score += (weight * edge.prior - VIRTUAL_LOSS * pending) / (1 + edge.visits + pending)
            else:
                score += weight * edge.prior / (1 + edge.visits)
            if score > best_score:
                best, best_score = edge, score
        if untried := node.untried:
            while not untried >> node.moves[node.cursor] & 1:
                node.cursor += 1
            if presumed + weight * node.priors[node.cursor] > best_score:
                return self._open(node, node.cursor)
        assert best, "a node without a proof has a move left"
        return best

    def _edge_for(self, node: Node, move: int) -> Edge:
        if node.untried >> move & 1:
            return self._open(node, node.moves.index(move))
        return next(edge for edge in node.edges if edge.move == move)

    def _open(self, node: Node, index: int) -> Edge:
        move = node.moves[index]
        edge = Edge(move, node.priors[index], self._node(node.position.play(move)))
        node.untried ^= 1 << move
        node.edges.append(edge)
        return edge

    def _node(self, position: Position) -> Node:
        key = position.key()
        if not (node := self._nodes.get(key)):
            node = self._nodes[key] = Node(position)
        return node

    def _keep_reachable(self) -> None:
        kept = {self.root.position.key(): self.root}
        frontier = [self.root]
        while frontier:
            for edge in frontier.pop().edges:
                if (key := edge.node.position.key()) not in kept:
                    kept[key] = edge.node
                    frontier.append(edge.node)
        self._nodes = kept

    def _shed_small_branches(self) -> None:
        """Halve the tree. A node that loses its branches keeps their mean, and may grow them again."""
        limit = 4
        while len(self._nodes) > self._max_nodes // 2 and limit <= 4 * self._max_nodes:
            for node in self._nodes.values():
                if (node.proof or node.visits <= limit) and not node.pending and node is not self.root:
                    node.edges, node.untried, node.cursor = [], node.must_play, 0
            self._keep_reachable()
            limit *= 2
