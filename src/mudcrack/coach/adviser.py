"""The one opinion of each position, which a review, a hint and Study all read and all deepen.

The figure for a move is the figure for the position that it leads to. So when a search of that position changes
its mind, the positions before it change theirs.
"""

from collections.abc import Sequence

from mudcrack.board.graph import Board
from mudcrack.engine.analysis.analyst import Analyst, is_rated
from mudcrack.engine.analysis.opinion import LINES, PROVEN_MARGIN, WIDEST_MARGIN, Choice, Opinion, Solution, margin_of
from mudcrack.engine.budget import Budget
from mudcrack.engine.network.evaluation import Evaluation
from mudcrack.engine.search.openings import Openings
from mudcrack.engine.thinking import BATCH, Network, Thinking
from mudcrack.game.position import Position
from mudcrack.game.rules import SWAP, Game
from mudcrack.game.tree import position_id

_MOST_POSITIONS = 4000
_LONGEST_LINE = 8


class Adviser:
    """For one board. A resigned game is judged as it stood."""

    def __init__(self, board: Board, network: Network, openings: Openings | None = None) -> None:
        self.board, self._network = board, network
        self.analyst = Analyst(board, network, openings)
        self.openings = self.analyst.openings
        self._evaluations: dict[int, Evaluation] = {}
        self._opinions: dict[str, Opinion] = {}
        self._searches: dict[str, list[float]] = {}  # the seconds of each
        self._searched_moves: dict[str, set[str]] = {}  # those that lead to a position with a search of its own

    def opinion(self, game: Game) -> Opinion | None:
        """What is known so far."""
        game = game.unresigned()
        if game.winner:
            return Opinion.at_the_end(game, game.winner)
        if is_rated(game) and self.openings.simulations:
            return self.analyst.on_openings()
        if searched := self._opinions.get(position_id(game)):
            return searched
        impression = self.first_impression(game)
        return None if impression is None else Opinion(game.to_move, impression)

    def searches(self, game: Game) -> int:
        return len(self._searches.get(position_id(game), ()))

    def seconds(self, game: Game) -> float:
        """How long the position has been searched. A search with no limit in time is not timed."""
        return sum(self._searches.get(position_id(game), ()))

    def first_impression(self, game: Game) -> float | None:
        """The network's margin for the player to move, once it has had a `glance`. No search ever changes it."""
        if game.winner and not game.resigned:
            return Opinion.at_the_end(game, game.winner).margin
        if game.opens_under_pie_rule:
            return 0.0
        position, sign = _quiet(game.position)
        if position.wins() or position.threats():
            margin = sign * (WIDEST_MARGIN if position.wins() else -WIDEST_MARGIN)
        elif evaluation := self._evaluations.get(position.key()):
            margin = sign * margin_of(evaluation.value)
        else:
            return None
        return abs(margin) if game.can_swap else margin

    def glance(self, games: Sequence[Game]) -> Thinking[list[float]]:
        """First impressions, at one evaluation each."""
        if len(self._evaluations) > _MOST_POSITIONS:
            self._evaluations.clear()
        quiet = [_quiet(game.position)[0] for game in games if game.resigned or not game.winner]
        new = {at.key(): at for at in quiet if not (at.key() in self._evaluations or at.wins() or at.threats())}
        keys = list(new)
        batches = [keys[first : first + BATCH] for first in range(0, len(keys), BATCH)]
        for first in range(0, len(batches), self._network.capacity):
            asked = batches[first : first + self._network.capacity]
            for batch, reply in [(batch, self._network.submit([new[key] for key in batch])) for batch in asked]:
                self._evaluations.update(zip(batch, (yield from reply.wait()), strict=True))
        return [self.first_impression(game) or 0.0 for game in games]

    def likely_moves(self, game: Game, count: int = LINES) -> list[str]:
        """The network's first choices, in a position that has had a glance."""
        position = game.position
        if urgent := position.wins() or position.threats():
            return [self.board.names[urgent.bit_length() - 1]]
        return [self.board.names[cell] for cell in self._evaluations[position.key()].moves[:count]]

    def examine(self, game: Game, budget: Budget) -> Thinking[Opinion]:
        """Searches only a position that has never been searched."""
        if self.searches(game) and (known := self.opinion(game)):
            return known
        return (yield from self.deepen(game, budget))

    def deepen(self, game: Game, budget: Budget) -> Thinking[Opinion]:
        game = game.unresigned()
        if (known := self.opinion(game)) and (game.winner or (known.proof and known.choices)):
            return known
        yield from self.glance([game])
        found = yield from self.analyst.opinion(game, budget)
        if is_rated(game):
            self._searches.setdefault(position_id(game), []).append(budget.spent)
            return found
        choices, proof = list(found.choices), found.proof
        if proof and not proof.move:
            choices = yield from self._defences(game, proof)
        self._keep(game, choices, proof, budget.spent)
        return self._opinions[position_id(game)]

    def judge(self, game: Game, move: str, budget: Budget) -> Thinking[Choice]:
        """A move, by a search of the position that it leads to."""
        after = game.play(move)
        found = yield from self.examine(after, budget)
        self._pass_back(after)
        before = self.opinion(game)
        return (before and before.choice(move)) or _as_choice(game, move, found)

    def _defences(self, game: Game, proof: Solution) -> Thinking[list[Choice]]:
        """In a lost position, only a cell that the winner needs asks them a question."""
        moves = sorted(self.likely_moves(game, len(self.board)), key=lambda move: move not in proof.cells)[:LINES]
        margins = yield from self.glance([game.play(move) for move in moves])
        return [Choice((move,), -margin) for move, margin in zip(moves, margins, strict=True)]

    def _keep(self, game: Game, choices: list[Choice], proof: Solution | None, seconds: float) -> None:
        if len(self._opinions) > _MOST_POSITIONS:
            self._opinions, self._searches, self._searched_moves = {}, {}, {}
        key, by_move = position_id(game), {choice.move: choice for choice in choices}
        for move in sorted(self._searched_moves.get(key, ())):
            found = _as_choice(game, move, self._opinions[position_id(game.play(move))])
            if found.result or move not in by_move:  # otherwise this search has gone on from that one
                by_move[move] = found
        self._searches.setdefault(key, []).append(seconds)
        self._opinions[key] = self._settled(game, list(by_move.values()), proof)
        self._pass_back(game)

    def _pass_back(self, game: Game) -> None:
        while (before := game.previous) and (found := self.opinion(game)):
            key, move = position_id(before), game.moves[-1]
            if not game.winner:
                self._searched_moves.setdefault(key, set()).add(move)
            if not (old := self._opinions.get(key)):
                return
            by_move = {choice.move: choice for choice in old.choices}
            if found.proof or not (old.proof and old.proof.move == move):  # an estimate never undoes a proof
                by_move[move] = _as_choice(before, move, found)
            self._opinions[key] = new = self._settled(before, list(by_move.values()), old.proof)
            if (new.margin, new.proof) == (old.margin, old.proof):
                return
            game = before

    def _settled(self, game: Game, choices: list[Choice], proof: Solution | None) -> Opinion:
        """Once a position is proven, its margin is the network's alone: how plain the win is."""
        if proof and not proof.move:
            choices = [choice._replace(margin=min(choice.margin, -PROVEN_MARGIN), result=-1) for choice in choices]
        elif proof := proof or self._win_among(game, choices):
            margin = max(self.first_impression(game) or 0.0, PROVEN_MARGIN)
            choices = [choice._replace(margin=margin) if choice.result > 0 else choice for choice in choices]
        choices.sort(key=lambda choice: choice.rank, reverse=True)
        return Opinion.among(game, choices, proof)

    def _win_among(self, game: Game, choices: list[Choice]) -> Solution | None:
        for choice in choices:
            if choice.result > 0 and (after := self.opinion(game.play(choice.move))) and after.proof:
                cells = {*after.proof.cells, choice.move} - {SWAP}
                return after.proof._replace(move=choice.move, cells=tuple(sorted(cells, key=self.board.cell)))
        return None


def _quiet(position: Position) -> tuple[Position, int]:
    """After the forced blocks, which the network has never been asked about; with -1 if the turn has changed."""
    sign = 1
    while not position.wins() and (threats := position.threats()).bit_count() == 1:
        position, sign = position.play(threats.bit_length() - 1), -sign
    return position, sign


def _as_choice(game: Game, move: str, after: Opinion) -> Choice:
    following = after.choices[0].moves if after.choices else ()
    return Choice((move, *following)[:_LONGEST_LINE], after.margin_for(game.to_move), after.result_for(game.to_move))
