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
from mudcrack.app.modes.mode import move_at
from mudcrack.app.modes.scene import Scene
from mudcrack.app.protocol.answering import UNANSWERED, Answering, Help, Outcome, Ruling
from mudcrack.app.protocol.commands import AskHint, Command, Undo
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, toggle
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.rules import Colour, Game
from mudcrack.game.tree import Path
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.worksheet import state_text

SOLVER_SECONDS, SOLVER_LEAST = 4, 300  # for a position that may be too hard; a slow device still tries this many moves
STEP_SECONDS = 0.6  # between moves that play themselves
_LINES_REMEMBERED = 24

Event = Literal["slip", "help", "solved"]
Note = Callable[[Event], None]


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

    def glance(self, line: Path, move: str) -> Ruling | None:
        """A ruling that takes no thought, and so is given with the tap."""
        return None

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

    def choices(self, game: Game) -> list[str]:
        """The moves that may be tried."""
        return game.legal_moves()

    def explain(self, scene: Scene, state: Answering) -> None:  # noqa: B027 (most judges add nothing)
        """Adds what only this judge can draw or say."""

    def pause(self, line: Path) -> float:
        """Seconds for which the end of this line is in view before the next step plays itself."""
        return STEP_SECONDS

    def is_ready(self) -> bool:
        """Whether it can think now. It may ask for what it lacks."""
        return True


class Question:
    """A mode passes it clicks and commands, runs its task, keeps `state` in its place, and adds to its scene."""

    def __init__(
        self, judge: Judge, state: Answering = UNANSWERED, note: Note = lambda _event: None, *, is_guided: bool = False
    ) -> None:
        """A state that no longer fits starts afresh. `note` hears of what a record of progress would count.

        In a guided question a right cell is always starred, and that counts as no help.
        """
        self.judge, self.state, self._note = judge, state, note
        self._is_guided = is_guided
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
    def last_asked(self) -> Path | None:
        """The line before the person's last move that stands."""
        line = self.state.line
        return next(filter(self.judge.asks, (line[:length] for length in reversed(range(len(line))))), None)

    @property
    def hint(self) -> Hint | None:
        """The one that is on screen."""
        return self._hints.get(self.state.line) if self.state.help and self.phase is Phase.ASKING else None

    def claim(self, cell: int) -> Effects:
        move = move_at(self.judge.game_after(self.state.line), cell)
        self.state = replace(self._taken_back(), tried=move)
        ruling = self.judge.glance(self.state.line, move)
        return (self._apply(ruling) if ruling else []) or [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        state, phase = self.state, self.phase
        match command:
            case TryAgain() if phase is Phase.REFUSED:
                self.state = replace(self._taken_back(), line=state.line[:-1] if self.judge.varies else state.line)
            case Undo() if state.tried:
                self.state = self._taken_back()
            case Undo() if not self.is_solved:
                self._step_back()
            case AskHint() if self._takes_a_move:
                self._give(Help((state.help + 1) % len(Help)))
            case ShowAnswer() if self._takes_a_move:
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
        wants_hint = (state.help or self._is_guided) and state.line not in self._hints
        if phase is Phase.ASKING and wants_hint and judge.is_ready():
            return Task((state.line, "hint"), self._find_hint)
        return None

    def _taken_back(self) -> Answering:
        return replace(self.state, tried="", ruling=None, shown=0, help=Help.NONE)

    def _step_back(self) -> None:
        if (asked := self.last_asked) is not None:
            self.state = replace(self._taken_back(), line=asked, ended=False)

    def _give(self, wanted: Help) -> None:
        if wanted > self.state.help:
            self._note("help")
        self.state = replace(self._taken_back(), help=wanted)

    def _rule(self) -> Thinking[Effects]:
        return self._apply((yield from self.judge.rule(self.state.line, self.state.tried)))

    def _apply(self, ruling: Ruling) -> Effects:
        state = self.state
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
        scene = Scene(judge.game_after(self.on_board), self._verdict_text() or prompt or state_text(asked), "")
        if self.outcome not in (None, Outcome.PLAYED) or self.is_solved:
            scene.verdict = "wrong" if phase is Phase.REFUSED else "right"
        if phase is Phase.ENDED:
            scene.state, scene.celebrates = "over", self.is_solved
        elif self._takes_a_move:
            scene.open_cells = {asked.cell_of(move) for move in judge.choices(asked) if move != state.tried}
        else:
            scene.state = "thinking"
        if phase is Phase.REFUSED:
            meaning = Meaning.MISTAKE if self.outcome is Outcome.WRONG else Meaning.SELECTED
            scene.overlay.mark(meaning, asked.cell_of(state.tried), says=_("your try"))
            scene.overlay.numbers = self._numbered_punishment(scene.game)
        elif phase is Phase.ASKING and self.outcome is Outcome.RIGHT:
            scene.detail = _("Find the next move.")
        judge.explain(scene, state)
        if phase in (Phase.REFUSED, Phase.ENDED):  # the stone beside the verdict is the person's
            scene.game = scene.game.with_turn(judge.person)
        if hint := self.hint:
            self._show_hint(scene, hint)
        elif self._is_guided and phase is Phase.ASKING and (guide := self._hints.get(state.line)):
            scene.advised = asked.cell_of(guide.move)
            scene.overlay.mark(Meaning.BEST, scene.advised, says=_("tap here"))
        return scene

    @property
    def _takes_a_move(self) -> bool:
        return self.phase in (Phase.ASKING, Phase.REFUSED)

    def _numbered_punishment(self, game: Game) -> dict[int, int]:
        """One move needs no number, as the last is marked in any case."""
        steps = self.on_board[len(self.state.line) + 1 :]
        moves = [step for step in steps if step in game.board.names]
        return {game.cell_of(move): number for number, move in enumerate(moves, 1)} if len(moves) > 1 else {}

    def _verdict_text(self) -> str:
        ruling = self.state.ruling
        if self.is_solved:
            return _("Solved!")
        if not ruling or ruling.outcome is Outcome.PLAYED:
            return _("Checking that move…") if self.phase is Phase.JUDGING and self.judge.is_slow else ""
        if ruling.outcome is Outcome.WRONG:
            if ruling.proof:
                return _("That move loses.")
            return _("That does not work.") if ruling.punishment else _("That is not the move.")
        return _("Right.") if ruling.outcome is Outcome.RIGHT else _("Better, but there is a stronger move.")

    def _show_hint(self, scene: Scene, hint: Hint) -> None:
        hint.show(scene, with_cell=self.state.help is Help.ANSWER)
        scene.panel = []
        highlighted = scene.overlay.meanings.get(Meaning.REGION, {})
        for cell in highlighted.keys() - scene.open_cells:
            del highlighted[cell]

    def hint_button(self) -> Element:
        sends = AskHint() if self._takes_a_move else None
        return toggle(_("Hint"), sends, bool(self.state.help), "quiet", icon="lightbulb", aria_keyshortcuts="h")

    def buttons(self) -> list[Element]:
        """The answer is offered to someone who has slipped, or has had the hint."""
        state, buttons = self.state, []
        if self.phase is Phase.REFUSED:
            buttons.append(button(_("Try again"), TryAgain(), "primary", icon="rotate-ccw"))
        if self._takes_a_move and (state.slips or state.help) and state.help is not Help.ANSWER and not self._is_guided:
            buttons.append(button(_("Show the answer"), ShowAnswer(), icon="eye"))
        if state.ended:
            buttons.append(button(_("Start again"), StartAgain(), icon="rotate-ccw"))
        return buttons
