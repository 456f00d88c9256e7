"""What to play when the game is proven lost. People err, so the moves are not all alike."""

from mudcrack.engine.budget import Budget
from mudcrack.engine.search import Search
from mudcrack.engine.thinking import BATCH, Network, Thinking
from mudcrack.engine.tree import Proof
from mudcrack.game.position import members


def resist(search: Search, proof: Proof, network: Network, budget: Budget) -> Thinking[int]:
    """Of the cells that the opponent's win needs, one that threatens, or else the one that the network likes best."""
    position = search.root.position
    if position.threats():
        return proof.move
    cells = sorted(members(proof.cells & position.empty), key=lambda cell: cell != proof.move)
    ease: dict[int, tuple[bool, float]] = {}
    while cells and (allowed := min(BATCH, budget.allowance(search.simulations + len(ease), 1.0))) > 0:
        options = {cell: position.play(cell) for cell in cells[:allowed]}
        del cells[:allowed]
        reply = network.submit(list(options.values()))
        while reply.evaluations is None:
            yield
        for (cell, after), evaluation in zip(options.items(), reply.evaluations, strict=True):
            ease[cell] = not after.threats(), evaluation.value
    return min(ease, key=ease.__getitem__, default=proof.move)
