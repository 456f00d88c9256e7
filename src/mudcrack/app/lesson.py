"""Four ideas, each learnt by making the moves on a tiny board."""

from typing import NamedTuple

from mudcrack.app.parts import Scene, button
from mudcrack.board.honeycomb import honeycomb
from mudcrack.game.rules import SWAP, Colour, Game


class Step(NamedTuple):
    title: str
    task: str
    moral: str
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    person: Colour = Colour.BLACK
    # Each right move and the reply to it. With none, the person claims cells until they win.
    script: tuple[tuple[str, str | None], ...] = ()
    correction: str = ""


STEPS = (
    Step(
        "Three sides",
        "Claim cells until one black group touches all three coloured sides.",
        "That is a Y: one group on all three sides wins.",
    ),
    Step(
        "Corners count twice",
        "Your group touches the left and the bottom. Win with one cell.",
        "A corner lies on two sides, and counts for both.",
        black=("a2", "a3", "a4"),
        white=("c3", "b3", "b2"),
        script=(("a1", None),),
        correction="That cell would not join your group to the right side. Look at the top.",
    ),
    Step(
        "The two-way link",
        "Your centre has two ways to each side. When White takes one, take the other.",
        "A link with two ways cannot be cut. So you can play elsewhere until it is attacked.",
        black=("b3",),
        white=("a2",),
        script=(("a3", "c3"), ("b2", "b4"), ("c4", None)),
        correction="Answer the attack: take the other way from your centre to the side that White has just touched.",
    ),
    Step(
        "The pie rule",
        "Now you are White, and Black has opened on the best cell. Tap it to take it.",
        "White may take the first cell instead of replying, so a wise Black opens modestly.",
        black=("b3",),
        person=Colour.WHITE,
        script=((SWAP, None),),
        correction="That reply loses: you have seen what the centre can do. Tap Black's cell.",
    ),
)


class Lesson:
    def __init__(self, index: int = 0) -> None:
        self.index = index
        self._step = step = STEPS[index]
        game = Game(honeycomb(4), pie=step.person is Colour.WHITE)
        for colour, cells in ((Colour.BLACK, step.black), (Colour.WHITE, step.white)):
            for cell in cells:
                game = game.with_turn(colour).play(cell)
        self.game = game.with_turn(step.person)
        self._script = list(step.script)
        self._remark = step.task

    @property
    def done(self) -> bool:
        return bool(self.game.winner or (self._step.script and not self._script))

    def play(self, move: str) -> None:
        if not self._step.script or self.game.play(move).winner:
            self.game = self.game.play(move).with_turn(self._step.person)
        elif move != self._script[0][0]:
            self._remark = self._step.correction
        else:
            _, reply = self._script.pop(0)
            self.game = self.game.play_all([move, reply] if reply else [move])
            self._remark = f"Good. Now White attacks another link, at {reply}. Answer it."

    def scene(self) -> Scene:
        last = self.index + 1 == len(STEPS)
        onward = button("Play a game", "leave") if last else button("Next", "lesson", step=self.index + 1)
        scene = Scene(self.game, self._step.moral if self.done else self._remark, takes_moves=not self.done)
        scene.panel = {
            "title": f"Lesson {self.index + 1} of {len(STEPS)}: {self._step.title}",
            "buttons": [onward] * self.done + [button("Leave the lesson", "leave")] * (not (last and self.done)),
        }
        return scene
