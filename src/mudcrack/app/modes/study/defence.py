"""Playing against a proof: the person tries any defence, and the winner answers."""

from mudcrack.app.modes.advice.hint import Hint
from mudcrack.app.modes.advice.proofs import show_carrier
from mudcrack.app.modes.question import SOLVER_LEAST, SOLVER_SECONDS, Judge, Question, StartAgain
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study.commands import LeaveProof, ShowCarrier
from mudcrack.app.protocol.answering import Answering, Outcome, Ruling
from mudcrack.app.protocol.commands import Command, Undo
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.ui.widgets import button, checkbox, row
from mudcrack.engine.thinking import Thinking
from mudcrack.game.rules import Colour, Game
from mudcrack.game.tree import Path
from mudcrack.language import _
from mudcrack.picture.worksheet import state_text


class _Prover(Judge):
    def __init__(self, start: Game, loser: Colour, engines: Engines) -> None:
        super().__init__(start, loser)
        self._engines = engines

    def rule(self, line: Path, move: str) -> Thinking[Ruling]:
        yield from ()
        return Ruling(Outcome.PLAYED)

    def hint(self, line: Path) -> Thinking[Hint | None]:
        yield from ()
        return None

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        """Only ever a proven move. The solver knows the proof, unless the page has been loaded since."""
        game, adviser = self.game_after(line), self._engines.adviser(self.start.board)
        if game.winner:
            return None
        proof = None
        while not proof:
            proof = (yield from adviser.deepen(game, self._engines.budget(SOLVER_SECONDS, SOLVER_LEAST))).proof
        return (*line, proof.move) if proof.move else None

    def is_ready(self) -> bool:
        return self._engines.can_advise()


class Defence:
    """Its moves are no part of the study, unless the person keeps them."""

    def __init__(self, start: Game, loser: Colour, engines: Engines, state: Answering) -> None:
        self.question, self._engines = Question(_Prover(start, loser, engines), state), engines
        self.loser, self._shows_carrier = loser, False

    def act(self, command: Command) -> Effects | None:
        if isinstance(command, ShowCarrier):
            self._shows_carrier = command.value
            return []
        return self.question.act(command)

    def scene(self) -> Scene:
        scene, has_moved = self.question.scene(), bool(self.question.on_board)
        game, is_black = scene.game, self.loser is Colour.BLACK
        if game.winner:
            scene.status, scene.detail = state_text(game), _("Take moves back to try another defence.")
        else:
            scene.status = _("Defend as Black.") if is_black else _("Defend as White.")
            scene.detail = _("Try any defence, and the proof answers it.")
        scene.overlay.numbers = {game.cell_of(move): at for at, move in enumerate(self.question.on_board, 1)}
        if self._shows_carrier and game.to_move is self.loser and not game.winner:
            self._show_carrier(scene)
        scene.left = [button(_("Undo"), Undo() if has_moved else None, "quiet", icon="undo-2", aria_keyshortcuts="u")]
        scene.panel = [
            row(
                button(_("Start again"), StartAgain() if has_moved else None),
                button(_("Keep this line"), LeaveProof(keeps_line=True) if has_moved else None),
                button(_("Done"), LeaveProof(), "primary", aria_keyshortcuts="p"),
            ),
            checkbox(_("Shade the cells that the win needs"), ShowCarrier(self._shows_carrier)),
        ]
        return scene

    def _show_carrier(self, scene: Scene) -> None:
        """Of this position's proof, or else of the one that gave the last reply."""
        game, adviser = scene.game, self._engines.adviser_if_any(scene.game.board)
        opinions = (adviser.opinion(each) for each in (game, game.previous) if adviser and each)
        if proof := next((opinion.proof for opinion in opinions if opinion and opinion.proof), None):
            empty = tuple(cell for cell in proof.cells if cell in game.legal_moves())
            show_carrier(scene.overlay, game, proof._replace(cells=empty))
