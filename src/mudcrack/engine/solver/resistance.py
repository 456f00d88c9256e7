"""What to play when the game is proven lost. People err, so the moves are not all alike."""

from mudcrack.engine.budget import Budget
from mudcrack.engine.proof import Proof
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import BATCH, Network, Thinking
from mudcrack.game.position import Position, members


def trickiest_defences(position: Position, proof: Proof, network: Network, budget: Budget) -> Thinking[list[int]]:
    """Of the carrier's cells: first those that threaten, then those that the network likes best."""
    if position.threats():
        return [proof.move]
    cells = sorted(members(proof.carrier & position.empty), key=lambda cell: cell != proof.move)
    ease: dict[int, tuple[bool, float]] = {}
    while cells and (allowed := min(BATCH, budget.allowance())) > 0:
        options = {cell: position.play(cell) for cell in cells[:allowed]}
        del cells[:allowed]
        budget.done += len(options)
        evaluations = yield from network.submit(list(options.values())).wait()
        for (cell, after), evaluation in zip(options.items(), evaluations, strict=True):
            ease[cell] = not after.threats(), evaluation.value
    return sorted(ease, key=ease.__getitem__) or [proof.move]


def most_stubborn_defence(position: Position, proof: Proof, solver: Solver, budget: Budget) -> Thinking[int]:
    """The cell after which the win needs most. A cell of a pair only puts off the question, so it comes last."""
    needs: dict[int, tuple[int, int]] = {}
    for cell in members(position.threats() or proof.carrier & ~proof.paired or proof.carrier):
        refutation = yield from solver.prove(position.play(cell), budget)
        if refutation:
            needs[cell] = (refutation.carrier & ~refutation.paired).bit_count(), refutation.carrier.bit_count()
    return max(needs, key=needs.__getitem__, default=proof.move)
