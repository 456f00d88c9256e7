"""The root of a self-play search: sequential halving over a Gumbel sample of moves.

It improves a policy even with few simulations (Danihelka and others, 2022).
"""

from collections.abc import Generator
from math import exp, log
from random import Random
from typing import NamedTuple

from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.search.tree import Node
from mudcrack.game.position import Position

# The best and worst of the searched moves end this many logits apart, unless they are closer than the least gap.
LOGIT_SPAN = 6.0
LEAST_GAP = 0.15
PRIOR_TEMPERATURE = 1.2  # so that a preference which the search does not confirm fades


class SearchResult(NamedTuple):
    move: int
    policy: dict[int, float]  # empty if there is nothing to learn
    value: float


def improve(
    search: Search, moves: int, simulations: int, rng: Random
) -> Generator[list[Position], list[Evaluation], SearchResult]:
    """Spend the simulations on a sample of `moves` moves, a power of two."""
    root = search.root
    if not root.moves:
        yield from _simulate(search, [None])
    if not root.proof and root.position.threats():
        return SearchResult(root.moves[0], {}, root.value)

    logits = {move: log(prior + 1e-9) / PRIOR_TEMPERATURE for move, prior in zip(root.moves, root.priors, strict=True)}
    noise = {move: -log(rng.expovariate(1) + 1e-30) for move in logits}
    contenders = sorted(logits, key=lambda move: -logits[move] - noise[move])
    contenders = [move for move in contenders if root.must_play >> move & 1][:moves]
    rounds = moves.bit_length() - 1
    improved: dict[int, float] = {}
    for _ in range(rounds):
        for _ in range(max(1, simulations // rounds // max(2, len(contenders)))):
            yield from _simulate(search, list(contenders))
        if root.proof:
            return SearchResult(root.proof.move, {root.proof.move: 1.0} if root.proof.won else {}, root.value)
        improved = _improved_logits(root, logits)
        contenders = [move for move in contenders if move in improved] or list(improved)
        contenders.sort(key=lambda move: -improved[move] - noise[move])
        del contenders[max(1, min(moves, len(contenders)) // 2) :]

    top = max(improved.values())
    weights = {move: exp(logit - top) for move, logit in improved.items()}
    total = sum(weights.values())
    values = {edge.move: -edge.node.value for edge in root.edges if edge.node.visits}
    value = sum(weight * values.get(move, root.value) for move, weight in weights.items()) / total
    return SearchResult(contenders[0], {move: weight / total for move, weight in weights.items()}, value)


def _simulate(search: Search, moves: list[int | None]) -> Generator[list[Position], list[Evaluation], None]:
    batch = search.gather(len(moves), moves)
    search.absorb(batch, (yield batch.positions) if batch.leaves else [])


def _improved_logits(root: Node, logits: dict[int, float]) -> dict[int, float]:
    """Prior plus scaled utility for each unrefuted move. An unsearched move gets the prior-weighted mean."""
    searched = [edge for edge in root.edges if edge.node.visits]
    utilities = {edge.move: -edge.node.utility for edge in searched}
    mass = sum(edge.prior + 1e-9 for edge in searched)
    mean = sum((edge.prior + 1e-9) * utilities[edge.move] for edge in searched) / mass if searched else 0.0
    scale = LOGIT_SPAN / max(LEAST_GAP, max(utilities.values(), default=0) - min(utilities.values(), default=0))
    return {
        move: logit + scale * utilities.get(move, mean) for move, logit in logits.items() if root.must_play >> move & 1
    }
