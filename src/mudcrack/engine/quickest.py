"""The shortest way to win, when it is short enough to find exactly."""

from mudcrack.game.position import Position, members

MOVES = 3  # of the winner's; one more would take the page seconds


def quickest_win(position: Position) -> int | None:
    """A cell that wins in as few moves as possible, if a win needs no more than `MOVES`."""
    for moves in range(1, MOVES + 1):
        if found := _win_within(position, moves):
            return found[0]
    return None


def _win_within(position: Position, moves: int) -> tuple[int, int] | None:
    """A winning first move, and the cells that the win needs."""
    if wins := position.wins():
        return wins.bit_length() - 1, 1 << wins.bit_length() - 1
    if moves == 1:
        return None
    for cell in members(position.threats() or position.empty):
        after = position.play(cell)
        # With one move left after this, nothing less than two threats will do.
        if after.wins() or (moves == 2 and after.threats().bit_count() < 2):
            continue
        needed, defences = 1 << cell, after.empty
        while defences and (found := _win_within(after.play(defences.bit_length() - 1), moves - 1)):
            needed |= found[1]
            defences &= found[1]
        if not defences:
            return cell, needed
    return None
