"""A puzzle's themes: the ideas that the coach finds behind its winning moves."""

from mudcrack.coach.ideas import Idea
from mudcrack.coach.motifs import Motif, ideas_behind
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import Game
from mudcrack.puzzles.collection import THEMES

# Nearly every winning move also defends. That is its theme only if it does nothing more particular.
_DEFENCES = (Idea.CUT, Idea.MUST_PLAY)


def telling_motifs(game: Game, move: str, solver: Solver) -> Thinking[list[Motif]]:
    motifs = yield from ideas_behind(game, move, solver)
    particular = [motif for motif in motifs if motif.idea in THEMES and motif.idea not in _DEFENCES]
    return particular or [motif for motif in motifs if motif.idea in _DEFENCES] or motifs


def themes_of(game: Game, answers: list[str], solver: Solver) -> Thinking[list[Idea]]:
    ideas: set[Idea] = set()
    for answer in answers:
        ideas.update(motif.idea for motif in (yield from telling_motifs(game, answer, solver)))
    # If the other player did not threaten to win, every cell would win. So the last resort is always true.
    return [theme for theme in THEMES if theme in ideas] or [Idea.MUST_PLAY]
