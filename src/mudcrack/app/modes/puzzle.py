"""A puzzle: win a proven position against the most stubborn defence, until the win is plain."""

from mudcrack.app.commands import AskHint, Command, Go, Leave, OpenStudy, Retry
from mudcrack.app.effects import Effects, Say, Sound
from mudcrack.app.modes.advice.proofs import STAR, explained, show_carrier
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.places import PlayPlace, PuzzlePlace, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, legend, paragraph, row, share_button
from mudcrack.app.words import counted, sentence
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.solver.resistance import most_stubborn_defence
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.link import puzzle_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.picture.markup import Element, element
from mudcrack.picture.position import Mark
from mudcrack.puzzles.collection import GRADES, Collection, Puzzle, grade_of, parse_date

_FORESIGHT, _TIDYING_SECONDS, _DEFENCE_SECONDS = 3000, 0.1, 0.25
_STEPS_TO_A_GRADE = 2
PUZZLES = "puzzles"  # the download


class TryAgain(Command):
    pass


class NextPuzzle(Command):
    pass


class PuzzleMode(Mode):
    def __init__(self, session: Session, place: PuzzlePlace) -> None:
        super().__init__(session)
        self._name = str(session.today) if place.name == "today" else place.name
        self._number, self._slips, self._hinted, self._scored = place.number, place.slips, place.hinted, place.scored
        self._puzzle: Puzzle | None = None
        self._verdict: Solution | None = None  # once the win is plain, or the move is refuted
        self._hint: int | None = None
        self._wants_hint = False
        self._foreseen: Game | None = None
        if place.puzzle:
            self._set(Puzzle.parse(place.puzzle), list(place.moves))
            self._verdict = Solution.from_json(self._game, list(place.verdict)) if place.verdict else None

    def _set(self, puzzle: Puzzle, moves: list[str]) -> None:
        self._puzzle, self._game = puzzle, puzzle.start().play_all(moves)
        self._solver = Solver(self._game.board, self.session.engines.network(Opponent.GINNY))

    def place(self) -> PuzzlePlace:
        if not self._puzzle:
            return PuzzlePlace(self._name, self._number)
        play = str(self._puzzle), self._game.moves, self._verdict
        return PuzzlePlace(self._name, self._number, *play, self._slips, self._hinted, self._scored)

    def claim(self, cell: int) -> Effects:
        self._game, self._hint, self._wants_hint = self._game.play(self._game.board.names[cell]), None, False
        return [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        match command:
            case AskHint():
                self._wants_hint = self._hinted = True
            case TryAgain():
                if self._verdict and not self._solved and self._game.previous:
                    self._game, self._verdict = self._game.previous, None
            case OpenStudy() if self._puzzle:
                self._hinted |= not self._solved
                draft = write_sgf(Record.of(self._game))
                return [Go(StudyPlace(back=self.place(), id=self.session.library.new_id(), draft=draft))]
            case NextPuzzle():
                if self._slips and not self._scored:
                    self._score(-1)
                return [Go(PuzzlePlace("next", self._number))]
            case _:
                return None
        return []

    def task(self) -> Task | None:
        engines = self.session.engines
        if not self._puzzle:
            return Task(self, self._find) if engines.downloads.want(PUZZLES) else None
        if self._verdict or not engines.is_ready(Opponent.GINNY):
            return None
        if self._awaits_judgement:
            return Task((self._game, "judge"), self._judge)
        if self._wants_hint and self._hint is None:
            return Task((self._game, "hint"), self._find_hint)
        return None if self._foreseen is self._game else Task((self._game, "foresee"), self._foresee)

    def _find(self) -> Thinking[Effects]:
        yield from ()
        collection = Collection(self.session.engines.downloads.texts[PUZZLES])
        try:
            if self._name == "next":
                self._name = str(self._next_number(len(collection)))
            self._number = collection.number(self._name)
            self._set(collection[self._number], [])
        except MudcrackError as error:
            return [Say(sentence(str(error))), Go(PlayPlace())]
        return []

    def _next_number(self, count: int) -> int:
        """The next unsolved one of the grade that the person has reached."""
        progress = self.session.profile.progress
        grade, solved = GRADES[0] + progress.puzzle_skill // _STEPS_TO_A_GRADE, set(progress.solved)
        onwards = [(self._number + step) % count + 1 for step in range(count)]
        return min(onwards, key=lambda number: (number in solved, abs(grade_of(number) - grade)))

    def _foresee(self) -> Thinking[None]:
        """While the person thinks, the solver learns what each move leads to."""
        yield from self._solver.winning_cells(self._game.position, Budget(_FORESIGHT))
        self._foreseen = self._game

    def _find_hint(self) -> Thinking[None]:
        proof = yield from self._solver.prove(self._game.position, Budget())
        self._hint = proof.move if proof else None

    def _judge(self) -> Thinking[Effects]:
        game, solver, session = self._game, self._solver, self.session
        if game.winner:
            return self._succeed(Solution(game.winner, None, ()))
        proof = yield from solver.prove(game.position, Budget())
        assert proof, "it has no limit"
        proof = yield from solver.tightened(game.position, proof, session.engines.budget(_TIDYING_SECONDS))
        if proof.won:
            self._verdict = Solution.of(game, proof)
            self._slips += 1
            return [Sound("loss")]
        if proof.is_plain:
            return self._succeed(Solution.of(game, proof))
        cell = yield from most_stubborn_defence(game.position, proof, solver, session.engines.budget(_DEFENCE_SECONDS))
        self._game = game.play(game.board.names[cell])
        return [Sound("move")]

    def _succeed(self, solution: Solution) -> Effects:
        self._verdict, profile = solution, self.session.profile
        if self._scored:
            return []
        progress, today = profile.progress, self.session.today
        self._score(0 if self._number in progress.solved else -1 if self._slips or self._hinted else 1)
        profile.advance(solved=sorted({*progress.solved, self._number}))
        if parse_date(self._name) == today and progress.streak_day != today.toordinal():
            profile.advance(streak=self._streak + 1, streak_day=today.toordinal())
        return [Sound("win")]

    def _score(self, steps: int) -> None:
        skill = self.session.profile.progress.puzzle_skill + steps
        self.session.profile.advance(puzzle_skill=max(0, min(skill, len(GRADES) * _STEPS_TO_A_GRADE - 1)))
        self._scored = True

    @property
    def _streak(self) -> int:
        progress = self.session.profile.progress
        return progress.streak if self.session.today.toordinal() - progress.streak_day <= 1 else 0

    @property
    def _awaits_judgement(self) -> bool:
        return len(self._game.moves) % 2 == 1 and not self._verdict

    @property
    def _solved(self) -> bool:
        return bool(self._verdict and self._verdict.winner is self._game.setup.to_move)

    def scene(self) -> Scene:
        leave = button("Leave", Leave(), "quiet", aria_label="Leave the puzzle")
        if not (puzzle := self._puzzle):
            return self._loading_scene(leave)
        game, colour = self._game, puzzle.to_move.title()
        scene = Scene(game, "", puzzle_link(self._name, puzzle.to_move), right=[leave])
        actions = [
            button("Study", OpenStudy()),
            button("Next puzzle", NextPuzzle(), "primary" if self._solved else None),
        ]
        entries = show_carrier(scene.overlay, game, self._verdict) if self._verdict else []
        if self._verdict and self._solved:
            scene.state, scene.celebrates = "over", True
            why = f"{explained(self._verdict, 'your')} Each cell of a pair answers the other."
            scene.status = f"Solved! {'You have joined all three sides.' if game.winner else why}"
            actions.insert(0, share_button("Share", scene.link, self._result(puzzle), text_matters=True))
        elif self._verdict:
            refutation = game.cell_of(str(self._verdict.move))
            scene.overlay.marks[refutation] = Mark("mistake", STAR, "refutes it")
            scene.status = f"That loses. {explained(self._verdict)}"
            scene.spoken = f"The star is on {self._verdict.move}."
            actions.insert(0, button("Try again", TryAgain(), "primary"))
        elif self._awaits_judgement:
            scene.state, scene.status = "thinking", "Checking your move…"
        else:
            scene.take_moves()
            scene.left = [button("Hint", AskHint(), "quiet")]
            scene.status = f"You are {colour}. Find a move that wins, whatever {puzzle.to_move.other.title()} does."
            if game.moves:
                scene.status = f"Right. {puzzle.to_move.other.title()} defends at the dot. Keep the win."
                scene.spoken = f"The dot is on {game.moves[-1]}."
            if self._hint is not None:
                scene.advised, scene.overlay.marks[self._hint] = self._hint, Mark("first", STAR, "wins")
                scene.status = f"{STAR} wins. Can you see why?"
        daily = f"Puzzle of {self._name}" if parse_date(self._name) else f"Puzzle {self._number}"
        streak = f" Streak: {counted(self._streak, 'day')}." if self._streak else ""
        about = paragraph(f"Grade {puzzle.grade} of {GRADES[-1]} (model-labelled).{streak}", "small")
        scene.panel = [row(*actions), element("h2", daily), about, legend(entries)]
        return scene

    def _loading_scene(self, leave: Element) -> Scene:
        scene = Scene(
            Game(self.session.kept.record.setup.board), "Fetching the puzzles…", "", "thinking", right=[leave]
        )
        if fault := self.session.engines.downloads.faults.get(PUZZLES):
            scene.state, scene.status = "failed", f"The puzzles cannot be loaded: {fault}."
            scene.notice = Notice("Your games are safe.", (button("Try again", Retry()),))
        return scene

    def _result(self, puzzle: Puzzle) -> str:
        """It names no cell."""
        tries = "\U0001f7e5" * min(self._slips, 9) + "\U0001f4a1" * self._hinted + "\U0001f7e9"
        streak = f", streak {self._streak}" if parse_date(self._name) and self._streak else ""
        return f"Mudcrack Y puzzle {self._name}, grade {puzzle.grade}: {tries}{streak}"
