"""The shortest way to win, when it is short enough to find exactly."""

from mudcrack.engine.budget import Budget
from mudcrack.engine.proof import Proof
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.game.position import Position, members

MOVES = 3  # of the winner's; one more would take the page seconds


def quickest_win(position: Position, proof: Proof, budget: Budget) -> Thinking[Proof]:
    """A win in as few moves as possible, if that is `MOVES` at most; or else the win that is given."""
    for moves in range(1, min(MOVES, proof.plies // 2) + 1):
        for cell in members(position.wins() or position.threats() or position.empty):
            if moves == MOVES and budget.allowance() <= 0:
                return proof
            yield Pause.TIME
            if carrier := _win_by(position, cell, moves):
                return Proof(True, carrier, 2 * moves - 1, cell)
    return proof


def _win_by(position: Position, cell: int, moves: int) -> int:
    """The carrier of a win within so many moves that begins with this cell, or 0."""
    if position.wins() >> cell & 1:
        return 1 << cell
    after = position.play(cell)
    # With one move left after this, nothing less than two threats will do.
    if moves == 1 or after.wins() or (moves == 2 and after.threats().bit_count() < 2):
        return 0
    carrier, defences = 1 << cell, after.empty
    while defences:
        defended = after.play(defences.bit_length() - 1)
        choices = defended.wins() if moves == 2 else defended.wins() or defended.threats() or defended.empty
        if not (found := next(filter(None, (_win_by(defended, reply, moves - 1) for reply in members(choices))), 0)):
            return 0
        carrier |= found
        defences &= found
    return carrier
