"""A mistake or an idea, drawn on the board. The answer adds marks to the problem's, and changes none."""

from mudcrack.app.modes.scene import Scene
from mudcrack.coach.faults import Fault
from mudcrack.coach.ideas import Reason
from mudcrack.coach.mistakes import Mistake
from mudcrack.coach.motifs import Motif
from mudcrack.coach.wording import shading_of
from mudcrack.game.position import members
from mudcrack.language import _
from mudcrack.picture.overlay import Meaning


def show_region(scene: Scene, cells: int, says: str) -> None:
    scene.overlay.mark(Meaning.REGION, *members(cells & scene.game.position.empty), says=says)


def show_idea(scene: Scene, idea: Motif | Fault, *, highlighted: bool = True) -> None:
    show_region(scene, idea.cells if highlighted else 0, shading_of(idea))
    scene.overlay.mark(Meaning.STONES, *members(idea.stones & ~scene.game.position.empty))
    scene.overlay.side = idea.side


def show_problem(scene: Scene, mistake: Mistake) -> None:
    """Cells that would give the better move away are not marked, unless the words are about them."""
    game = mistake.game
    if fault := mistake.fault:
        better = game.cell_of(mistake.better[0].move)
        show_idea(scene, fault, highlighted=fault.reason is Reason.OUTSIDE_MUST_PLAY or not fault.cells >> better & 1)
        if fault.names_reply and fault.reply is not None:
            scene.overlay.mark(Meaning.THREAT, fault.reply, says=_("the opponent's reply"))
    scene.overlay.mark(Meaning.MISTAKE, game.cell_of(mistake.played.move), says=_("played"))


def show_remedy(scene: Scene, mistake: Mistake) -> None:
    show_problem(scene, mistake)
    if idea := mistake.fault or mistake.motif:
        show_idea(scene, idea)
    scene.advised, *others = (mistake.game.cell_of(choice.move) for choice in mistake.better)
    scene.overlay.mark(Meaning.BEST, scene.advised, says=_("better"))
    scene.overlay.mark(Meaning.GOOD, *others)
