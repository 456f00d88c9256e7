"""An exact solver: depth-first search with must-play, patterns and pairs. The network only orders the moves."""

from collections.abc import Sequence
from functools import reduce
from operator import and_

from mudcrack.board.graph import Board
from mudcrack.engine.budget import Budget
from mudcrack.engine.proof import Proof
from mudcrack.engine.solver.patterns import NearWin, Pattern, PatternBook
from mudcrack.engine.thinking import Network, Pause, Thinking, evaluate
from mudcrack.game.position import Position, members

MAX_ORDERINGS = 20_000


class _OutOfBudgetError(Exception):
    pass


class Solver:
    """For one board. What it learns serves every later question, so a proof that was cut off resumes quickly."""

    def __init__(self, board: Board, network: Network) -> None:
        self._network = network
        self._book = PatternBook(Position.start(board))
        self._orderings: dict[int, bytes] = {}

    def prove(self, position: Position, budget: Budget, share: float = 1.0) -> Thinking[Proof | None]:
        """None if this share of the budget ends first. Each move tried counts as a simulation."""
        try:
            return (yield from self._solve(position, budget, share)).proof
        except _OutOfBudgetError:
            return None

    def winning_cells(self, position: Position, budget: Budget) -> Thinking[tuple[int, int]]:
        """The cells that are proven to win, and those that the budget left undecided."""
        winning = position.wins()
        undecided = position.empty ^ winning
        for cell in (yield from self._ordering(position)):
            if undecided >> cell & 1:
                if not (proof := (yield from self.prove(position.play(cell), budget))):
                    continue
                undecided &= proof.carrier if proof.won else ~(1 << cell)
                winning |= 0 if proof.won else 1 << cell
        return winning, undecided

    def tightened(self, position: Position, proof: Proof, budget: Budget) -> Thinking[Proof]:
        """A proof from which no cell can be spared, if the budget lasts: each in turn is given to the loser."""
        for cell in members(proof.carrier):
            if not proof.carrier >> cell & 1:
                continue
            gift = position.empty & ~proof.carrier | 1 << cell
            harder = position.with_stones(0, gift) if proof.won else position.with_stones(gift, 0)
            if harder.is_decided():
                continue
            smaller = yield from self.prove(harder, budget)
            if smaller and smaller.won == proof.won:
                proof = smaller
        return proof

    def _solve(self, position: Position, budget: Budget, share: float) -> Thinking[NearWin | Pattern]:
        """A win for the player to move, or the pattern by which they lose."""
        yield Pause.TIME
        book, empty = self._book, position.empty
        patterns = book.fitting(position)
        if win := min(book.near_wins(patterns, position.own_links, empty), key=_size, default=None):
            return win
        refutations = unseen = sorted(book.near_wins(patterns, position.other_links, empty), key=_size)
        while True:
            for win in unseen:
                if not win.ends:
                    return win.rest
                if win.cells.bit_count() > 1:
                    return book.add(book.paired(win))
            if not (must_play := _must_play(refutations, empty)):
                return book.add(book.joined(_fewest(refutations, empty)))
            if budget.allowance(share) <= 0:
                raise _OutOfBudgetError
            budget.done += 1
            move = must_play.bit_length() - 1
            if must_play.bit_count() > 1:
                order = yield from self._ordering(position)
                move = next(cell for cell in order if must_play >> cell & 1)
            result = yield from self._solve(position.play(move), budget, share)
            if isinstance(result, Pattern):
                return next(book.near_wins([result], position.own_links, empty))
            unseen = [result]
            refutations.append(result)

    def _ordering(self, position: Position) -> Thinking[bytes]:
        if (key := position.key()) not in self._orderings:
            if len(self._orderings) >= MAX_ORDERINGS:
                self._orderings.clear()
            self._orderings[key] = (yield from evaluate(self._network, position)).moves
        return self._orderings[key]


def _size(win: NearWin) -> int:
    return win.rest.proof.carrier.bit_count()


def _must_play(refutations: Sequence[NearWin], empty: int) -> int:
    return reduce(and_, (win.carrier for win in refutations), empty)


def _fewest(refutations: list[NearWin], empty: int) -> list[NearWin]:
    """Enough of them to refute every move, the smallest preferred."""
    kept, left = [], empty
    for win in sorted(refutations, key=_size):
        if left & ~win.carrier:
            kept.append(win)
            left &= win.carrier
    for win in kept[::-1]:
        others = [other for other in kept if other is not win]
        if not _must_play(others, empty):
            kept = others
    return kept
