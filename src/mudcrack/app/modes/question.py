"""Ask for a move and judge it. Reviews, puzzles, exercises, goals and proofs differ only in their `Judge`.

A move that stands is replied to, and the next is asked for. One that does not is punished on the board, a step at a
time, and stays there until it is taken back or another cell is tried.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Literal

from mudcrack.app.modes.advice.hint import Hint
from mudcrack.app.modes.advice.proofs import CROSS
from mudcrack.app.modes.mode import move_at
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.commands import AskHint, Command, Undo
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.protocol.places import Path
from mudcrack.app.protocol.places.question import UNANSWERED, Answering, Help, Outcome, Ruling
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, toggle
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.rules import Colour, Game
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.position import Mark
from mudcrack.picture.worksheet import state_text

SOLVER_SECONDS, SOLVER_LEAST = 4, 300  # for a position that may be too hard; a slow device still tries this many moves
STEP_SECONDS = 0.6  # between moves that play themselves
_LINES_REMEMBERED = 24

Event = Literal["slip", "help", "solved"]


class TryAgain(Command):
    pass


class ShowAnswer(Command):
    pass


class StartAgain(Command):
    pass


class Phase(Enum):
    ASKING = auto()
    JUDGING = auto()
    REPLYING = auto()
    REFUSED = auto()  # while the punishment is played out, and after
    ENDED = auto()


class Judge(ABC):
    """A line is the steps from `start`: moves, unless `game_after` knows of others."""

    varies = False  # whether a second try meets another reply
    is_slow = False  # whether the person should be told that a move is being checked

    def __init__(self, start: Game, person: Colour | None = None) -> None:
        self.start, self.person = start, person or start.to_move

    @abstractmethod
    def rule(self, line: Path, move: str) -> Thinking[Ruling]: ...

    @abstractmethod
    def hint(self, line: Path) -> Thinking[Hint | None]:
        """None if no right move is known."""

    def reply(self, line: Path, met: tuple[Path, ...]) -> Thinking[Path | None]:
        """The line as it goes on, which may branch off earlier. None ends the question."""
        yield from ()
        return None

    def game_after(self, line: Path) -> Game:
        """Raises `MudcrackError` for a line that does not fit."""
        return self.start.play_all(line)

    def asks(self, line: Path) -> bool:
        """Whether the person is to move."""
        game = self.game_after(line)
        return game.to_move is self.person and not game.winner

    def pause(self, line: Path) -> float:
        """Seconds for which the end of this line is in view before the next step plays itself."""
        return STEP_SECONDS

    def is_ready(self) -> bool:
        """Whether it can think now. It may ask for what it lacks."""
        return True


class Question:
    """A mode passes it clicks and commands, runs its task, keeps `state` in its place, and adds to its scene."""

    def __init__(
        self, judge: Judge, state: Answering = UNANSWERED, note: Callable[[Event], None] | None = None
    ) -> None:
        """A state that no longer fits starts afresh. `note` hears of what a record of progress would count."""
        self.judge, self.state = judge, state
        self._note = note or (lambda _event: None)
        self._hints: dict[Path, Hint | None] = {}
        try:
            judge.game_after((*self.on_board, *(state.ruling.punishment[state.shown :] if state.ruling else ())))
        except MudcrackError:
            self.state = UNANSWERED

    @property
    def phase(self) -> Phase:
        if self.state.ended:
            return Phase.ENDED
        if self.state.tried:
            return Phase.REFUSED if self.state.ruling else Phase.JUDGING
        return Phase.ASKING if self.judge.asks(self.state.line) else Phase.REPLYING

    @property
    def outcome(self) -> Outcome | None:
        """Of the last move, until it is taken back."""
        return self.state.ruling.outcome if self.state.ruling else None

    @property
    def is_solved(self) -> bool:
        return self.state.ended and self.outcome is not Outcome.PLAYED

    @property
    def is_punishing(self) -> bool:
        return bool(self.state.ruling and self.state.shown < len(self.state.ruling.punishment))

    @property
    def on_board(self) -> Path:
        """The line, then any move that is tried, and as much of its punishment as has been played."""
        state = self.state
        punishment = state.ruling.punishment[: state.shown] if state.ruling else ()
        return (*state.line, state.tried, *punishment) if state.tried else state.line

    @property
    def hint(self) -> Hint | None:
        """The one that is on screen."""
        return self._hints.get(self.state.line) if self.state.help and self.phase is Phase.ASKING else None

    def claim(self, cell: int) -> Effects:
        move = move_at(self.judge.game_after(self.state.line), cell)
        self.state = replace(self._taken_back(), tried=move)
        return [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        state, phase = self.state, self.phase
        takes_help = phase in (Phase.ASKING, Phase.REFUSED)
        match command:
            case TryAgain() if phase is Phase.REFUSED:
                self.state = replace(self._taken_back(), line=state.line[:-1] if self.judge.varies else state.line)
            case Undo() if state.tried:
                self.state = self._taken_back()
            case Undo() if not self.is_solved:
                self._step_back()
            case AskHint() if takes_help:
                self._give(Help((state.help + 1) % len(Help)))
            case ShowAnswer() if takes_help:
                self._give(Help.ANSWER)
            case StartAgain():
                self.state = Answering(slips=state.slips, met=state.met)
            case TryAgain() | Undo() | AskHint() | ShowAnswer():  # pressed twice, or too late
                pass
            case _:
                return None
        return []

    def task(self) -> Task | None:
        state, phase, judge = self.state, self.phase, self.judge
        if self.is_punishing:
            return Task(state, self._punish, judge.pause(self.on_board))
        if phase is Phase.JUDGING and judge.is_ready():
            return Task(state, self._rule)
        if phase is Phase.REPLYING and judge.is_ready():
            return Task(state, self._reply, judge.pause(state.line))
        if phase is Phase.ASKING and state.help and state.line not in self._hints and judge.is_ready():
            return Task((state.line, "hint"), self._find_hint)
        return None

    def _taken_back(self) -> Answering:
        return replace(self.state, tried="", ruling=None, shown=0, help=Help.NONE)

    def _step_back(self) -> None:
        """To where the person was last asked."""
        line = self.state.line
        if earlier := [line[:length] for length in range(len(line)) if self.judge.asks(line[:length])]:
            self.state = replace(self._taken_back(), line=earlier[-1], ended=False)

    def _give(self, wanted: Help) -> None:
        if wanted > self.state.help:
            self._note("help")
        self.state = replace(self._taken_back(), help=wanted)

    def _rule(self) -> Thinking[Effects]:
        state = self.state
        ruling = yield from self.judge.rule(state.line, state.tried)
        if ruling.outcome.stands:
            self.state = replace(state, line=(*state.line, state.tried), tried="", ruling=ruling)
            return self._end() if ruling.ends else []
        self.state = replace(state, ruling=ruling, slips=state.slips + 1)
        self._note("slip")
        return []

    def _reply(self) -> Thinking[Effects]:
        state = self.state
        if (line := (yield from self.judge.reply(state.line, state.met))) is None:
            return self._end()
        met = (*(other for other in state.met if other != line), line)
        self.state = replace(state, line=line, met=met[-_LINES_REMEMBERED:])
        return [Sound("move")]

    def _punish(self) -> Thinking[Effects]:
        yield from ()
        self.state = replace(self.state, shown=self.state.shown + 1)
        return [Sound("move")]

    def _find_hint(self) -> Thinking[None]:
        line = self.state.line
        self._hints[line] = yield from self.judge.hint(line)

    def _end(self) -> Effects:
        self.state = replace(self.state, ended=True)
        if not self.is_solved:
            return []
        self._note("solved")
        return [Sound("win")]

    def scene(self, prompt: str = "") -> Scene:
        """It has no link and no panel. Its status is in plain words, which a mode may better."""
        state, phase, judge = self.state, self.phase, self.judge
        asked = judge.game_after(state.line)
        scene = Scene(judge.game_after(self.on_board), self._status(prompt or state_text(asked)), "")
        if self.outcome not in (None, Outcome.PLAYED) or self.is_solved:
            scene.verdict = "wrong" if phase is Phase.REFUSED else "right"
        if phase is Phase.ENDED:
            scene.state, scene.celebrates = "over", self.is_solved
        elif phase in (Phase.JUDGING, Phase.REPLYING):
            scene.state = "thinking"
        else:
            scene.open_cells = {asked.cell_of(move) for move in asked.legal_moves() if move != state.tried}
        if phase is Phase.REFUSED:
            sign = CROSS if self.outcome is Outcome.WRONG else "?"
            scene.overlay.marks[asked.cell_of(state.tried)] = Mark("mistake", sign, _("tried"))
        if hint := self.hint:
            hint.show(scene, with_cell=state.help is Help.ANSWER)
            scene.panel = []
        return scene

    def _status(self, prompt: str) -> str:
        match self.phase, self.outcome:
            case Phase.JUDGING, _ if self.judge.is_slow:
                return _("Checking that move…")
            case Phase.REFUSED, Outcome.BETTER:
                return _("That is better, but there is a stronger move.")
            case Phase.REFUSED, _:
                return (
                    _("That move loses.")
                    if self.state.ruling and self.state.ruling.proof
                    else _("That is not the move.")
                )
            case Phase.ENDED, _ if self.is_solved:
                return _("Solved.")
            case Phase.REPLYING, Outcome.RIGHT:
                return _("Right.")
            case Phase.ASKING, Outcome.RIGHT:
                return _("Right. Find the next move.")
        return prompt

    def hint_button(self) -> Element:
        can_ask = self.phase in (Phase.ASKING, Phase.REFUSED)
        return toggle(_("Hint"), AskHint() if can_ask else None, bool(self.state.help), "quiet")

    def buttons(self) -> list[Element]:
        """The answer is offered to someone who has slipped, or has had the hint."""
        state, phase = self.state, self.phase
        if phase is Phase.ENDED:
            return [button(_("Start again"), StartAgain())]
        is_stuck = (state.slips or state.help) and state.help is not Help.ANSWER
        return [
            *([button(_("Try again"), TryAgain(), "primary")] if phase is Phase.REFUSED else []),
            *(
                [button(_("Show the answer"), ShowAnswer())]
                if is_stuck and phase in (Phase.ASKING, Phase.REFUSED)
                else []
            ),
        ]
