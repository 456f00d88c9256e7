"""Judges positions with the search and the solver together."""

from mudcrack.board.graph import Board
from mudcrack.engine.analysis.opinion import LINES, PROVEN_MARGIN, Analysis, Choice, Opinion, Solution, margin_of
from mudcrack.engine.budget import Budget
from mudcrack.engine.proof import Proof
from mudcrack.engine.search.driver import run_search
from mudcrack.engine.search.mcts import Search
from mudcrack.engine.search.openings import Openings
from mudcrack.engine.search.ranking import best_move, principal_variation, ranked
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.solver.quickest import quickest_win
from mudcrack.engine.thinking import Network, Thinking, evaluate
from mudcrack.game.position import Position, members
from mudcrack.game.rules import SWAP, Colour, Game

_SOLVER_SHARE = 0.5
_TIGHTENING_MOVES = 60  # a proof that is found as the budget ends is still tidied this much


def is_rated(game: Game) -> bool:
    """Whether its moves are judged by the ratings of openings alone."""
    return game.opens_under_pie_rule and not game.position.wins()


class Analyst:
    """For one board. It keeps what it has found, so asking again goes deeper."""

    def __init__(self, board: Board, network: Network, openings: Openings | None = None) -> None:
        self.board, self._network = board, network
        self.openings = openings or Openings(board, network)
        self.solver = Solver(board, network)
        self._search = Search(Position.start(board))

    def analyse(self, game: Game, budget: Budget) -> Thinking[Analysis]:
        opinion = yield from self.opinion(game, budget)
        return Analysis(opinion.black_wins, opinion.best, opinion.proof, budget.done, self.visits(game))

    def opinion(self, game: Game, budget: Budget) -> Thinking[Opinion]:
        """A resigned game is judged as it stood."""
        game = game.unresigned()
        if game.winner:
            return Opinion.at_the_end(game, game.winner)
        if game.handicap_left:
            return (yield from self._analyse_handicap(game, budget))
        if is_rated(game):
            if not self.openings.is_thorough:
                yield from self.openings.rate(budget)
            return self.on_openings()

        position, search = game.position, self._search
        search.move_root(position)
        root = search.root
        proof = yield from self.solver.prove(position, budget, _SOLVER_SHARE)
        if not proof:
            yield from run_search(search, self._network, budget)
        elif not root.proof:
            root.prove(proof)  # or a search of the position before would go on believing in this one
        if proof := proof or root.proof:
            return (yield from self._proven(game, proof, budget))

        edges = ranked(root)
        serious = [edge for edge in edges[:LINES] if edge.visits * 20 >= edges[0].visits]
        lines = [self._line(principal_variation(edge), -edge.node.value) for edge in serious]
        lines = lines or [self._line([best_move(root)], root.value)]
        lines[1:] = sorted(lines[1:], key=lambda line: -line.margin)
        if game.can_swap:
            swap = Choice((SWAP, *lines[0].moves), -lines[0].margin)
            lines = sorted([*lines, swap], key=lambda line: -line.margin)[:LINES]
        return Opinion.among(game, lines)

    def visits(self, game: Game) -> dict[str, int]:
        """How often the searches so far went through each legal move, unless they have refuted it."""
        node = self._search.known(game.position)
        by_cell = {edge.move: edge.visits for edge in (node.edges if node else ())}
        by_cell = self.openings.visits() if is_rated(game) else by_cell
        searched = {self.board.names[cell]: visits for cell, visits in by_cell.items()}
        return {move: searched.get(move, 0) for move in game.unresigned().legal_moves()}

    def solve(self, game: Game, budget: Budget) -> Thinking[Solution | None]:
        """With as few cells as the budget can show to be enough."""
        position = game.position
        if game.winner and not game.resigned:
            return Solution(game.winner, None, ())
        if game.handicap_left:
            return None
        if is_rated(game):  # White takes a winning opening, and beats any other
            return Solution(Colour.WHITE, None, game.board.names)
        if not (proof := (yield from self.solver.prove(position, budget))):
            return None
        return Solution.of(game, (yield from self.solver.tightened(position, proof, budget)))

    def winning_moves(self, game: Game, budget: Budget) -> Thinking[list[str]]:
        """Those that the budget lets it prove."""
        winning, _ = yield from self.solver.winning_cells(game.position, budget)
        return game.board.named(members(winning))

    def on_openings(self) -> Opinion:
        """Of the empty board under the pie rule, as the ratings stand: White gets the better side of any first stone.

        A corner comes last. It can look even only on a board where nothing is.
        """
        board, values = self.board, self.openings.values()
        cells = sorted(self.openings.evenest(), key=lambda cell: sum(cell in side for side in board.sides) > 1)
        choices = [
            Choice((board.names[cell], *[SWAP] * (values[cell] > 0)), margin_of(-abs(values[cell])))
            for cell in cells
            if cell in values
        ]
        return Opinion.among(Game(board), choices or [Choice((board.names[cells[0]],), 0.0)])

    def _proven(self, game: Game, proof: Proof, budget: Budget) -> Thinking[Opinion]:
        if proof.won and proof.plies <= 9:
            proof = yield from quickest_win(game.position, proof, budget)
        proof = yield from self.solver.tightened(game.position, proof, Budget(_TIGHTENING_MOVES))
        solution = Solution.of(game, proof)
        result = 1 if solution.winner is game.to_move else -1
        line = Choice((solution.move or self.board.names[proof.move],), result * PROVEN_MARGIN, result)
        return Opinion.among(game, [line], solution)

    def _analyse_handicap(self, game: Game, budget: Budget) -> Thinking[Opinion]:
        """The search has the players alternate. So it judges the position after the network has placed the rest."""
        placer, lines = game.to_move, []
        candidates = (yield from evaluate(self._network, game.position)).moves[:LINES]
        for number, cell in enumerate(candidates, 1):
            after = game.play(self.board.names[cell])
            while after.handicap_left and not after.winner:
                after = after.play(self.board.names[(yield from evaluate(self._network, after.position)).moves[0]])
            value = 1.0
            if not after.winner:
                self._search.move_root(after.position)
                yield from run_search(self._search, self._network, budget, number / len(candidates))
                value = self._search.root.value if after.to_move is placer else -self._search.root.value
            lines.append(Choice(after.moves[len(game.moves) :], margin_of(value)))
        return Opinion.among(game, sorted(lines, key=lambda line: -line.margin))

    def _line(self, cells: list[int], value: float) -> Choice:
        return Choice(tuple(self.board.names[cell] for cell in cells), margin_of(value))
