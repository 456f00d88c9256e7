"""A game's review: one analysis of each position that was played, made once and kept."""

from contextlib import suppress
from typing import Any

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.keeping.storage import REVIEW, Storage
from mudcrack.app.thinking.engines import Engines
from mudcrack.engine.analysis.opinion import Analysis, Line, Solution
from mudcrack.engine.analysis.review import SERIOUS, Mistake, mistakes
from mudcrack.engine.players.gentle import ignores_pie_rule
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import RESIGN, SWAP, Colour, Game
from mudcrack.game.tree import Node, position_id

_SECONDS, _ALTERNATIVES_SECONDS = 0.3, 1.0
_MOST_POSITIONS, _MOST_SHOWN = 200, 3


class Review:
    def __init__(self, kept: KeptGame, storage: Storage) -> None:
        self._kept, self._storage = kept, storage
        self.nodes = [node for node in kept.record.head.line() if node.move != RESIGN][-_MOST_POSITIONS:]
        stored = storage.read(REVIEW + kept.id)
        self.adviser = str(stored.get("adviser", ""))
        self._found: dict[Node, Analysis] = {}
        for node in self.nodes:
            with suppress(LookupError, TypeError, ValueError, AttributeError):  # it can be made again
                self._found[node] = _unpacked(node.game, stored["positions"][position_id(node.game)])

    def analysis(self, node: Node) -> Analysis | None:
        return self._found.get(node)

    @property
    def progress(self) -> float:
        return len(self._found) / len(self.nodes)

    def think_one_position(self, engines: Engines, keep: bool) -> Thinking[None]:
        """From the end backwards, so that each search starts with what the later ones found."""
        index = max(index for index, node in enumerate(self.nodes) if node not in self._found)
        node, board = self.nodes[index], self.nodes[index].game.board
        analyst = engines.analyst(board)
        found = yield from analyst.analyse(node.game, engines.budget(_SECONDS, len(board)))
        after = self._found.get(self.nodes[index + 1]) if self.nodes[index + 1 :] else None
        mover = node.game.to_move
        if found.proven is mover and after and after.proven is mover.other and not node.game.can_swap:
            winning = yield from analyst.winning_moves(node.game, engines.budget(_ALTERNATIVES_SECONDS))
            found = found._replace(lines=tuple(Line((move,), 1.0) for move in dict.fromkeys(found.best + winning)))
        self._found[node], self.adviser = found, engines.adviser.called
        if keep and self.progress == 1:
            positions = {position_id(node.game): _packed(found) for node, found in self._found.items()}
            self._storage.write(REVIEW + self._kept.id, {"adviser": self.adviser, "positions": positions})

    def mistakes(self) -> list[Mistake]:
        """Those worth telling, the costliest first. The person's own costliest is always among them, and leads."""
        record = self._kept.record
        everyone, person = mistakes(self.nodes, self.analysis), record.person
        if person is Colour.BLACK and ignores_pie_rule(record):  # then a strong opening is no mistake
            everyone = [mistake for mistake in everyone if SWAP not in mistake.before.best[:1] + mistake.after.best[:1]]
        own = [mistake for mistake in everyone if mistake.mover is person][:1]
        serious = [mistake for mistake in everyone if mistake.cost >= SERIOUS and mistake not in own]
        return (own + serious)[:_MOST_SHOWN] or everyone[:1]

    def point_of_no_return(self) -> Node | None:
        """The first position from which the game's winner had a proven win all the way."""
        winner, first = self.nodes[-1].game.winner, None
        for node in reversed(self.nodes[1:-1]):
            if not winner or not (found := self._found.get(node)) or found.proven is not winner:
                break
            first = node
        return first


def _packed(analysis: Analysis) -> list[object]:
    lines = [(line.moves, round(line.wins, 3)) for line in analysis.lines]
    return [round(analysis.black_wins, 3), lines, analysis.proof]


def _unpacked(game: Game, fields: list[Any]) -> Analysis:
    """Raises unless every move named is one of this game's board."""
    black_wins, lines, proof = fields
    solution = Solution.from_json(game, proof) if proof else None
    analysis = Analysis(float(black_wins), tuple(Line(tuple(moves), float(wins)) for moves, wins in lines), solution)
    for line in analysis.lines:
        for move in (line.moves[0], *line.moves):
            game.cell_of(move)
    if not (0 <= analysis.black_wins <= 1 and (analysis.lines or game.winner)):
        raise ValueError(fields)
    return analysis
