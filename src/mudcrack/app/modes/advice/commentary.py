"""What Study draws and says of a position or a mistake."""

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.advice.hint import RANKS
from mudcrack.app.modes.advice.proofs import STAR, Legend, explained, show_carrier, show_solution
from mudcrack.app.modes.scene import Scene
from mudcrack.app.words import chance_text, listed, player, spoken
from mudcrack.engine.analysis.opinion import Analysis
from mudcrack.engine.analysis.review import Mistake
from mudcrack.game.rules import SWAP, Colour
from mudcrack.game.tree import Node
from mudcrack.picture.position import Mark

_CROSS = "\u00d7"
_PUNISHMENT_SHOWN = 5


def whose(kept: KeptGame, colour: Colour) -> str:
    name = player(kept.record, colour, kept.mine)
    return "your" if kept.mine and kept.record.person is colour else f"{name.replace('Your', 'your')}'s"


def show_analysis(scene: Scene, kept: KeptGame, analysis: Analysis, adviser: str) -> Legend:
    game = scene.game
    if proof := analysis.proof:
        trial = "" if proof.move else " Try any defence."
        scene.status += f" {explained(proof, whose(kept, proof.winner))}{trial}"
        return show_solution(scene.overlay, game, proof)
    for kind, line in zip(RANKS, analysis.lines, strict=False):
        chance = chance_text(line.wins)
        scene.overlay.marks[game.cell_of(line.moves[0])] = Mark(kind, chance[:-1], f"{kind} choice, {chance} to win")
    leader = Colour.BLACK if analysis.black_wins >= 0.5 else Colour.WHITE
    scene.status += f" {adviser} puts {whose(kept, leader)} chances at {chance_text(analysis.wins(leader))}."
    return []


def story(kept: KeptGame, mistake: Mistake) -> str:
    mover, played = whose(kept, mistake.mover), spoken(str(mistake.node.move))
    start, better = f"Move {len(mistake.node.game.moves)}: {mover} {played}", mistake.before.best
    if mistake.threw_away_a_win:
        return f"{start} lost a proven win. {listed([*map(spoken, better[:4])])} would have kept it."
    before = (
        "a proven win" if mistake.before.proven is mistake.mover else chance_text(mistake.before.wins(mistake.mover))
    )
    after = "a forced loss" if mistake.allowed_a_forced_win else chance_text(mistake.after.wins(mistake.mover))
    return f"{start} turned {before} into {after}. Better: {spoken(better[0])}."


def forced_story(kept: KeptGame, node: Node, winner: Colour) -> str:
    return f"After move {len(node.game.moves)}, {whose(kept, winner)} win was forced."


def show_mistake(scene: Scene, kept: KeptGame, mistake: Mistake) -> Legend:
    """On the position before it."""
    game, marks, legend = scene.game, scene.overlay.marks, Legend()
    scene.status = story(kept, mistake)
    if mistake.after.proof and mistake.allowed_a_forced_win:
        if shaded := show_carrier(scene.overlay, game, mistake.after.proof._replace(pairs=())):
            legend.append((shaded[0][0], "", "a defence had to lie here"))
    elif mistake.after.lines:
        line = mistake.after.lines[0].moves[:_PUNISHMENT_SHOWN]
        colour = mistake.mover if SWAP in line else mistake.node.game.to_move
        legend.append((f"needed-{colour}", "1", f"what follows: {', '.join(map(spoken, line))}"))
        for number, move in enumerate((move for move in line if move != SWAP), 1):
            marks[game.board.cell(move)] = Mark(f"needed-{colour}", str(number), f"move {number} of what follows")
            colour = colour.other
    meaning = "keeps the win" if mistake.threw_away_a_win else "better"
    for move in mistake.before.best if mistake.threw_away_a_win else mistake.before.best[:1]:
        marks[game.cell_of(move)] = Mark("first", STAR, meaning)
    marks[game.cell_of(str(mistake.node.move))] = Mark("mistake", _CROSS, "played")
    return [("mistake", _CROSS, "played"), ("first", STAR, meaning), *legend]
