"""A puzzle: win a proven position against the most stubborn defence, until the win is plain."""

from dataclasses import replace

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.modes.advice.hint import Hint
from mudcrack.app.modes.advice.proofs import CROSS, show_carrier
from mudcrack.app.modes.advice.reasons import show_move
from mudcrack.app.modes.mode import Mode
from mudcrack.app.modes.pupil.commands import ShowRefutation
from mudcrack.app.modes.puzzle.choosing import chosen, collection_of
from mudcrack.app.modes.puzzle.sitting import Sitting
from mudcrack.app.modes.scene import Notice, Scene
from mudcrack.app.protocol.commands import AskHint, Command, Go, Leave, OpenStudy, ShowDialog, Undo
from mudcrack.app.protocol.effects import Effects, Sound
from mudcrack.app.protocol.places.puzzle import PuzzlePlace
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import Legend, button, checkbox, legend, paragraph, row, share_button, toggle
from mudcrack.app.ui.words import colour_text, listed
from mudcrack.engine.analysis.opinion import Solution
from mudcrack.engine.budget import Budget
from mudcrack.engine.solver.depth_first import Solver
from mudcrack.engine.solver.resistance import most_stubborn_defence
from mudcrack.engine.thinking import Thinking
from mudcrack.game.link import game_link, puzzle_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.language import _, sentences
from mudcrack.picture.markup import Element, element
from mudcrack.progress.missed import OWN
from mudcrack.puzzles.collection import GRADES, Puzzle, parse_date
from mudcrack.puzzles.themes import telling_motifs

_FORESIGHT, _TIDYING_SECONDS, _DEFENCE_SECONDS = 3000, 0.1, 0.25
_OWN_SECONDS, _OWN_LEAST = 4, 300  # a position from a game, unlike the collection's, may be too hard to prove
_FAR_ABOVE = 2  # grades


class ShowConnections(Command):
    value: bool


class PuzzleMode(Mode):
    def __init__(self, session: Session, place: PuzzlePlace) -> None:
        super().__init__(session)
        self._place = place = chosen(session, place)
        self._puzzle, self._is_own = Puzzle.parse(place.puzzle), place.name.startswith(OWN)
        self._game = self._puzzle.start().play_all(place.moves)
        self._verdict = place.verdict and Solution.from_json(self._game, list(place.verdict))  # won plainly, or refuted
        self._solver = Solver(self._game.board, session.engines.network(Opponent.GINNY))
        self._sitting = Sitting(session, place)
        self._hints_asked = 0
        self._hint: Hint | None = None
        self._foreseen: Game | None = None
        if self._sitting.attempt.is_daily and place.day == session.today.toordinal():
            session.profile.advance(puzzle_offered=place.day)

    def place(self) -> PuzzlePlace:
        return replace(self._place, moves=self._game.moves, verdict=self._verdict)

    @property
    def _awaits_judgement(self) -> bool:
        return len(self._game.moves) % 2 == 1 and not self._verdict

    @property
    def _solved(self) -> bool:
        return bool(self._verdict and self._verdict.winner is self._puzzle.to_move)

    def claim(self, cell: int) -> Effects:
        self._game, self._hint, self._hints_asked = self._game.play(self._game.board.names[cell]), None, 0
        return [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        match command:
            case AskHint() if not (self._verdict or self._awaits_judgement):
                self._hints_asked = (self._hints_asked + 1) % 3 if self._hint else min(self._hints_asked + 1, 2)
                self._sitting.note(hints=bool(self._hints_asked))
            case Undo() if self._verdict and not self._solved and self._game.previous:
                self._game, self._verdict = self._game.previous, None
                self._place = replace(self._place, shows_refutation=False)
            case ShowRefutation() if self._verdict and not self._place.shows_refutation:
                self._place = replace(self._place, shows_refutation=True)
                self._sitting.note(hints=1)
            case ShowConnections(wanted):
                self._place = replace(self._place, shows_connections=wanted)
                self._sitting.note(hints=wanted)
            case OpenStudy():
                self._sitting.note(hints=1)
                draft = write_sgf(Record.of(self._game))
                return [
                    Go(StudyPlace(None if not self._game.moves else self._game.moves, back=self.place(), draft=draft))
                ]
            case _:
                return None
        return []

    def task(self) -> Task | None:
        if self._verdict or not self.session.engines.is_ready(Opponent.GINNY):
            return None
        if self._awaits_judgement:
            return Task((self._game, "judge"), self._judge)
        if self._hints_asked and not self._hint:
            return Task((self._game, "hint"), self._find_hint)
        return None if self._foreseen is self._game else Task((self._game, "foresee"), self._foresee)

    def connections_wanted(self) -> Game | None:
        is_busy = self._awaits_judgement or self._verdict or self._hints_asked
        return self._game if self._place.shows_connections and not is_busy else None

    def _foresee(self) -> Thinking[None]:
        """While the person thinks, the solver learns what each move leads to."""
        yield from self._solver.winning_cells(self._game.position, Budget(_FORESIGHT))
        self._foreseen = self._game

    def _find_hint(self) -> Thinking[None]:
        game, move = self._game, self._puzzle.answers[0]
        if game.moves and (proof := (yield from self._solver.prove(game.position, Budget()))):
            move = game.board.names[proof.move]
        motifs = yield from telling_motifs(game, move, self._solver)
        self._hint = Hint(game, move, motifs[0] if motifs else None, result=1)

    def _judge(self) -> Thinking[Effects]:
        """One of the person's own ends with its first move."""
        game, solver, engines, person = self._game, self._solver, self.session.engines, self._puzzle.to_move
        if game.winner:
            return self._conclude(Solution(game.winner, None, ()))
        proof = yield from solver.prove(
            game.position, engines.budget(_OWN_SECONDS, _OWN_LEAST) if self._is_own else Budget()
        )
        if not proof:
            return self._conclude(Solution(person if game.moves[0] in self._puzzle.answers else person.other, None, ()))
        proof = yield from solver.tightened(game.position, proof, engines.budget(_TIDYING_SECONDS))
        if proof.won or proof.is_plain or self._is_own:
            return self._conclude(Solution.of(game, proof))
        cell = yield from most_stubborn_defence(game.position, proof, solver, engines.budget(_DEFENCE_SECONDS))
        self._game = game.play(game.board.names[cell])
        return [Sound("move")]

    def _conclude(self, verdict: Solution) -> Effects:
        self._verdict = verdict
        self._sitting.note(slips=not self._solved, solved=self._solved)
        return [Sound("win" if self._solved else "loss")]

    def scene(self) -> Scene:
        place, person = self._place, self._puzzle.to_move
        link = (
            game_link(Record.of(self._puzzle.start()), study=True) if self._is_own else puzzle_link(place.name, person)
        )
        scene = Scene(self._game, "", link, right=[button(_("Leave"), Leave(), "quiet")], notice=self._notice())
        buttons, entries = list[Element](), Legend()
        if self._verdict:
            scene.game = scene.game.with_turn(person)
            buttons, entries = (self._show_solved if self._solved else self._show_refuted)(scene, self._verdict)
        elif self._awaits_judgement:
            scene.state, scene.status = "thinking", _("Checking that move…")
        else:
            self._show_question(scene)
        following = PuzzlePlace(
            "due" if self._is_own and self._solved else "next", place.number, place.theme, place.grade
        )
        onward = button(_("Next puzzle"), Go(following), "primary" if self._solved else None)
        scene.panel += [
            row(*buttons, onward),
            row(
                element("h2", self._title()), button(_("All puzzles"), ShowDialog("puzzles"), "quiet"), style="heading"
            ),
            paragraph(sentences(self._about(), self._sitting.standing()), "small"),
            legend(entries),
            row(
                checkbox(_("Show connections"), ShowConnections(place.shows_connections)),
                button(_("Study"), OpenStudy()),
                style="heading",
            ),
        ]
        return scene

    def _show_question(self, scene: Scene) -> None:
        scene.take_moves()
        scene.left = [toggle(_("Hint"), AskHint(), bool(self._hints_asked), "quiet")]
        scene.status = sentences(
            colour_text(self._puzzle.to_move), _("Find a move that wins, whatever your opponent does.")
        )
        if moves := self._game.moves:
            scene.status = _("Right. Your opponent defends at the dot. Keep the win.")
            scene.spoken = _("The dot is on {cell}.", cell=moves[-1])
        if self._hint and self._hints_asked:
            self._hint.show(scene, with_cell=self._hints_asked > 1)

    def _show_solved(self, scene: Scene, verdict: Solution) -> tuple[list[Element], Legend]:
        scene.state, scene.celebrates = "over", True
        if scene.game.winner:
            scene.status = _("Solved! You have joined all three sides.")
        else:
            scene.status = _("Solved! Nothing can keep your group from the three sides now.")
        words = _(
            "Mudcrack Y puzzle {name}, grade {grade}: {signs}",
            name=self._place.name,
            grade=self._puzzle.grade,
            signs=self._sitting.signs(),
        )
        sharing = [] if self._is_own else [share_button(_("Share"), scene.link, words, text_matters=True)]
        return sharing, show_carrier(scene.overlay, scene.game, verdict)

    def _show_refuted(self, scene: Scene, verdict: Solution) -> tuple[list[Element], Legend]:
        """The refutation is often the answer too, so it is shown only if it is asked for."""
        buttons, entries = [button(_("Try again"), Undo(), "primary")], Legend()
        scene.state, scene.status = "over", _("That move loses.") if verdict.move else _("That is not the move.")
        if verdict.move and self._place.shows_refutation:
            entries = show_carrier(scene.overlay, scene.game, verdict)
            entries += show_move(scene, verdict.move, "threat", "!", _("your opponent's reply"))
            scene.status = _(
                "Your opponent replies at {cell}, and then wins within the shaded cells.", cell=verdict.move
            )
        elif verdict.move:
            buttons.append(button(_("Show why"), ShowRefutation()))
        show_move(scene, scene.game.moves[-1], "mistake", CROSS, _("played"))
        return buttons, entries

    def _title(self) -> str:
        if self._is_own:
            return _("A win that you missed")
        name = self._place.name
        return _("Puzzle of {date}", date=name) if parse_date(name) else _("Puzzle {number}", number=name)

    def _about(self) -> str:
        if self._is_own:
            return _("It comes back, less and less often, until you have it.")
        grade = _("Grade {grade} of {most} (model-labelled).", grade=self._puzzle.grade, most=GRADES[-1])
        themes = [_(theme.called) for theme in collection_of(self.session).themes(self._place.number)]
        return sentences(grade, _("Themes: {themes}.", themes=listed(themes))) if self._solved else grade

    def _notice(self) -> Notice | None:
        practice, today, attempt = Practice(self.session.profile), self.session.today.toordinal(), self._sitting.attempt
        if self._place.day < today and today not in practice.days():
            return Notice(_("There is a new puzzle today."), (button(_("Solve it"), Go(PuzzlePlace("today"))),))
        if attempt.is_daily and not attempt.solved_day and self._puzzle.grade >= practice.grade() + _FAR_ABOVE:
            easier = button(_("Try an easier one"), Go(PuzzlePlace("next")))
            return Notice(_("Today's puzzle is well above your grade."), (easier,))
        return None
