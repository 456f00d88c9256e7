"""Which moves of a game were mistakes, by the analysis of the positions before and after each."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.game.rules import RESIGN, Colour
from mudcrack.game.tree import Node

NOTICEABLE, SERIOUS = 0.03, 0.25  # losses of winning chance


class Mistake(NamedTuple):
    node: Node  # after the move
    mover: Colour
    before: Analysis
    after: Analysis

    @property
    def cost(self) -> float:
        return self.before.wins(self.mover) - self.after.wins(self.mover)

    @property
    def threw_away_a_win(self) -> bool:
        return self.before.proven is self.mover and self.after.proven is self.mover.other

    @property
    def allowed_a_forced_win(self) -> bool:
        return self.after.proven is self.mover.other


def mistakes(nodes: Iterable[Node], analysis_of: Callable[[Node], Analysis | None]) -> list[Mistake]:
    """The costliest first. The engine's own choice is never one."""
    found = []
    for node in nodes:
        if not node.parent or node.move in (None, RESIGN):
            continue
        before, after = analysis_of(node.parent), analysis_of(node)
        if before and after:
            mistake = Mistake(node, node.parent.game.to_move, before, after)
            if mistake.cost >= NOTICEABLE and node.move not in before.best[:1]:
                found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.cost)
