"""A mistake or an idea, drawn on the position before the move. Cells that the words name show their names."""

from mudcrack.app.modes.advice.proofs import CROSS, STAR
from mudcrack.app.modes.scene import Scene
from mudcrack.app.ui.widgets import Legend
from mudcrack.coach.faults import Fault
from mudcrack.coach.ideas import Reason
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.motifs import Motif
from mudcrack.game.position import members
from mudcrack.game.rules import SWAP
from mudcrack.language import _
from mudcrack.picture.position import Mark

_FOLLOWING_SHOWN = 4
REGION = "region"


def show_region(scene: Scene, cells: int) -> None:
    scene.overlay.marks |= dict.fromkeys(members(cells & scene.game.position.empty), Mark(REGION, "", _("shaded")))


def show_idea(scene: Scene, idea: Motif | Fault, *, shaded: bool = True) -> None:
    show_region(scene, idea.cells if shaded else 0)
    stones = members(idea.stones & ~scene.game.position.empty)
    scene.overlay.marks |= dict.fromkeys(stones, Mark("selected", "", _("ringed")))
    scene.overlay.side = idea.side


def show_move(scene: Scene, move: str, kind: str, sign: str, meaning: str) -> Legend:
    cell = scene.game.cell_of(move)
    scene.overlay.marks[cell] = Mark(kind, sign, meaning)
    scene.overlay.named.add(cell)
    return [(kind, sign, meaning)]


def show_problem(scene: Scene, mistake: Mistake) -> Legend:
    """Cells that would give the better move away are not shaded, unless the words are about them."""
    if fault := mistake.fault:
        better = scene.game.cell_of(mistake.better[0].move)
        show_idea(scene, fault, shaded=fault.reason is Reason.OUTSIDE_MUST_PLAY or not fault.cells >> better & 1)
    reply = _show_reply(scene, fault) if fault else []
    return [*show_move(scene, mistake.played.move, "mistake", CROSS, _("played")), *reply]


def show_remedy(scene: Scene, mistake: Mistake) -> Legend:
    fault, best = mistake.fault, mistake.better[0]
    if idea := mistake.motif or fault:
        show_idea(scene, idea)
    following = _show_reply(scene, fault) if fault and fault.remedy else []
    if not idea:
        following = _show_following(scene, best.moves)
    legend = show_move(scene, mistake.played.move, "mistake", CROSS, _("played"))
    for other in mistake.better[1:]:
        show_move(scene, other.move, "second", "☆", _("as good"))
    scene.advised = scene.game.cell_of(best.move)
    return [*legend, *show_move(scene, best.move, "first", STAR, _("better")), *following]


def _show_reply(scene: Scene, fault: Fault) -> Legend:
    if fault.reply is None:
        return []
    return show_move(scene, scene.game.board.names[fault.reply], "threat", "!", _("your opponent's reply"))


def _show_following(scene: Scene, line: tuple[str, ...]) -> Legend:
    """In letters, which cannot be taken for the numbers of moves, and in the shade of whoever moves."""
    game = scene.game.play(line[0])
    for letter, move in zip("ABCD"[:_FOLLOWING_SHOWN], line[1:], strict=False):
        if move != SWAP:
            show_move(scene, move, f"stone-{game.to_move}", letter, _("what follows"))
        game = game.play(move)
    return [(f"stone-{scene.game.to_move.other}", "A", _("what follows"))] if set(line[1:]) - {SWAP} else []
