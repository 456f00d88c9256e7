"""Four ideas, each learnt by making the moves on a tiny board."""

from typing import NamedTuple

from mudcrack.app.commands import Command, Go, Leave
from mudcrack.app.effects import Effects, Sound, TakeUp
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.scene import Scene
from mudcrack.app.places import LessonPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.widgets import button, row
from mudcrack.board.honeycomb import honeycomb
from mudcrack.game.opponents import LEVELS
from mudcrack.game.rules import SWAP, Colour, Game, Setup
from mudcrack.picture.markup import element
from mudcrack.picture.position import Mark

FIRST_GAME = Terms(opponent=LEVELS[0], size=7)
_BOARD = honeycomb(4)


class Step(NamedTuple):
    title: str
    task: str
    moral: str
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    marked: tuple[str, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    # Each right move and the reply to it. With none, the person claims cells until they win.
    script: tuple[tuple[str, str | None], ...] = ()
    correction: str = ""


STEPS = (
    Step(
        "Three sides",
        "Tap cells until one black group touches all three coloured sides. The marked cells would do.",
        "That is a Y: one group on all three sides wins.",
        marked=("b3", "a2", "c3", "b4"),
    ),
    Step(
        "Corners count twice",
        "Your group touches the left and the bottom. Win with one cell.",
        "A corner lies on two sides, and counts for both.",
        black=("a2", "a3", "a4"),
        white=("c3", "b3", "b2"),
        marked=("a1",),
        script=(("a1", None),),
        correction="That cell would not join your group to the right side. Try the marked corner.",
    ),
    Step(
        "The bridge",
        "Your centre has two ways to each side. White has taken one, on the left. Take the other.",
        "Two ways make a bridge, which cannot be cut. You can play elsewhere until it is attacked.",
        black=("b3",),
        white=("a2",),
        pairs=(("a2", "a3"), ("b2", "c3"), ("b4", "c4")),
        script=(("a3", "c3"), ("b2", "b4"), ("c4", None)),
        correction="Answer the attack: take the marked cell, the other way to that side.",
    ),
    Step(
        "Taking the first cell",
        "Now you are White, and Black has opened on the best cell. Tap it to take it over.",
        "White may take the first cell instead of replying: the pie rule. So a wise Black opens modestly.",
        marked=("b3",),
        script=((SWAP, None),),
        correction="That reply loses: you have seen what the centre can do. Tap Black's cell.",
    ),
)


class FirstGame(Command):
    pass


class Lesson(Mode):
    def __init__(self, session: Session, place: LessonPlace) -> None:
        super().__init__(session)
        self._index = place.step % len(STEPS)
        self._step = step = STEPS[self._index]
        black, white = (frozenset(map(_BOARD.cell, names)) for names in (step.black, step.white))
        self._game = Setup(_BOARD, black, white).start()
        if step.script and step.script[0][0] == SWAP:
            self._game = Game(_BOARD).play(step.marked[0])
        self._script, self._remark = list(step.script), step.task
        self._claimed: list[int] = []
        for cell in place.claimed:
            if cell in self.scene().open_cells:
                self.claim(cell)

    def place(self) -> LessonPlace:
        return LessonPlace(self._index, tuple(self._claimed))

    @property
    def _done(self) -> bool:
        return bool(self._game.winner or (self._step.script and not self._script))

    def claim(self, cell: int) -> Effects:
        game, move = self._game, move_at(self._game, cell)
        if not self._step.script or game.play(move).winner:
            self._game = game.play(move).with_turn(Colour.BLACK)
        elif move == self._script[0][0]:
            _, reply = self._script.pop(0)
            self._game = game.play_all([move, reply] if reply else [move])
            self._remark = "Good. Now White attacks another pair, at the dot. Answer it."
        else:
            self._remark = self._step.correction
            return []
        self._claimed.append(cell)
        return [Sound("win" if self._done else "move")]

    def act(self, command: Command) -> Effects | None:
        if not isinstance(command, FirstGame):
            return None
        self.session.profile.advance(knows_the_game=True, puzzle_offered=self.session.today.toordinal())
        return [TakeUp(self.session.new_game(FIRST_GAME))]

    def scene(self) -> Scene:
        step, game = self._step, self._game
        scene = Scene(game, step.moral if self._done else self._remark, "", celebrates=self._done)
        if not self._done:
            scene.take_moves()
            marked = [self._script[0][0]] if step.pairs else step.marked
            cells = scene.open_cells.intersection(map(_BOARD.cell, marked))
            scene.overlay.marks = {cell: Mark("selected", "", "marked") for cell in cells}
            pairs = [(_BOARD.cell(a), _BOARD.cell(b)) for a, b in step.pairs]
            scene.overlay.pairs = [pair for pair in pairs if scene.open_cells.intersection(pair)]
        onward = button("Next", Go(LessonPlace(self._index + 1)), "primary")
        if step is STEPS[-1]:
            onward = button(f"Play {FIRST_GAME.opponent.called}, a gentle opponent", FirstGame(), "primary")
        scene.right = [button("Leave", Leave(), "quiet", aria_label="Leave the lesson")]
        title = element("h2", f"Lesson {self._index + 1} of {len(STEPS)}: {step.title}")
        scene.panel = [title, row(onward if self._done else None)]
        return scene
