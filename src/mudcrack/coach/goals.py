"""A goal, played out and judged by proof: which moves keep it, how to test them, and how to punish the others."""

from collections.abc import Collection
from contextlib import suppress

from mudcrack.engine.connections.connection import Ends
from mudcrack.engine.connections.exact import Race, Result, TooHardError, Turn
from mudcrack.engine.thinking import Result as Found
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.goal import Goal
from mudcrack.game.position import cell_set, members
from mudcrack.game.rules import Game
from mudcrack.language import _

MOST_CELLS = 24  # in play
_MOST_POSITIONS = 100_000  # for one referee: a few seconds
_MOST_POSITIONS_FOR_A_REGION = 5_000
_MANY_ANSWERS = 4  # to an attack; it is no more testing than one with any more
_USUAL_CELLS = 14  # in a region that nobody has drawn


class GoalTooLargeError(MudcrackError):
    def __init__(self) -> None:
        super().__init__(_("this goal has too many cells in play to be proven"))


class Referee:
    """Of one goal, from the position in which it is set. Its methods take that game or any that goes on from it.

    Keep one for a whole exercise, as it remembers its proofs. Any method may raise `GoalTooLargeError`.
    """

    def __init__(self, game: Game, goal: Goal) -> None:
        goal.require_sound(game)
        self.goal, self.pupil = goal, goal.pupil(game)
        self._owner, self._region = goal.owner(game), cell_set(goal.open_cells(game))
        if self._region.bit_count() > MOST_CELLS:
            raise GoalTooLargeError
        self._race = _race(game, goal, self._region, _MOST_POSITIONS)

    def outcome(self, game: Game) -> bool | None:
        """True once the goal is reached, False once it is lost, and None while there is still play."""
        turn = self._turn(game)
        if self._is_over(turn):
            return self._race.is_joined(turn) != self.goal.keep_apart
        return game.winner is self.pupil if game.winner else None

    def holds(self, game: Game) -> Thinking[bool]:
        """Whether the pupil can force the goal, whoever is to move. After their move, whether it was right."""
        return (yield from self._result(self._turn(game))).joins != self.goal.keep_apart

    def answers(self, game: Game) -> Thinking[list[int]]:
        """Exactly the cells in play after which the player to move gets their way. The most direct comes first."""
        carriers = yield from _bounded(self._race.winning_moves(self._turn(game)))
        return sorted(carriers, key=lambda cell: carriers[cell].bit_count())

    def reply(self, game: Game, met: Collection[int] = ()) -> Thinking[int]:
        """For the player to move, while there is still play: a win if they have one, or else their most testing try.

        That is a threat that is not among those `met` here before, and leaves the fewest answers.
        """
        turn = self._turn(game)
        if (yield from self._result(turn)).joins is turn.joiner_moves:
            return (yield from self._winning_move(turn))
        tries = yield from self._tries(turn)
        tries = [cell for cell in tries if cell not in met] or tries
        best, fewest = tries[0], _MANY_ANSWERS
        for cell in tries:
            if fewest > 1:
                answers = yield from _bounded(self._race.winning_moves(turn.after(cell), enough=fewest))
                if len(answers) < fewest:
                    best, fewest = cell, len(answers)
        return best

    def punishment(self, game: Game) -> Thinking[list[int]]:
        """Both colours' moves until there is no more play. After a failing move, it begins with the refutation."""
        line = []
        while self.outcome(game) is None:
            turn = self._turn(game)
            wins = (yield from self._result(turn)).joins is turn.joiner_moves
            line.append((yield from self._winning_move(turn)) if wins else (yield from self._tries(turn))[0])
            game = game.play(game.board.names[line[-1]])
        return line

    def _turn(self, game: Game) -> Turn:
        claimed = cell_set(game.cells_of(self._owner)) & self._region
        return Turn(claimed, game.position.empty & self._region, game.to_move is self._owner)

    def _is_over(self, turn: Turn) -> bool:
        return self._race.is_joined(turn) or self._race.is_cut(turn)

    def _result(self, turn: Turn) -> Thinking[Result]:
        return _bounded(self._race.result(turn))

    def _winning_move(self, turn: Turn) -> Thinking[int]:
        if ending := [cell for cell in members(turn.free) if self._is_over(turn.after(cell))]:
            return ending[0]
        return next(iter((yield from _bounded(self._race.winning_moves(turn, enough=1)))))

    def _tries(self, turn: Turn) -> Thinking[list[int]]:
        """For the player who cannot get their way: the cells that the other's proof needs, the likeliest first."""
        _joins, carrier = yield from self._result(turn)
        return [cell for cell in self._race.promising(turn) if carrier >> cell & 1]


def with_region(game: Game, goal: Goal) -> Thinking[Goal]:
    """The goal with its cells chosen for it: those by which the ends can be joined by force, and the nearest others.

    It has none if the ends are cut off from each other.
    """
    goal.require_sound(game)
    empty = game.position.empty
    race = _race(game, goal, empty, _MOST_POSITIONS_FOR_A_REGION)
    detours = race.detours(Turn(0, empty, True))
    nearest = sorted(detours, key=detours.__getitem__)
    joiner_moves = goal.keep_apart or game.to_move is goal.owner(game)  # what is to be stopped must be a real threat
    needed = 0
    with suppress(TooHardError):
        for count in (_USUAL_CELLS, MOST_CELLS):
            joins, carrier = yield from race.result(Turn(0, cell_set(nearest[:count]), joiner_moves))
            if joins:
                needed = carrier
                break
    cells = sorted(nearest, key=lambda cell: not needed >> cell & 1)
    return goal._replace(cells=frozenset(cells[: max(_USUAL_CELLS, needed.bit_count())]))


def _race(game: Game, goal: Goal, region: int, most_positions: int) -> Race:
    ends = Ends(1 << goal.stone, 0 if goal.other is None else 1 << goal.other, goal.side)
    return Race(game.board, cell_set(game.cells_of(goal.owner(game))), region, ends, most_positions)


def _bounded(thinking: Thinking[Found]) -> Thinking[Found]:
    try:
        return (yield from thinking)
    except TooHardError:
        raise GoalTooLargeError from None
