"""Exploring a game or a study, and writing on it."""

from dataclasses import replace

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study import commands, moves, panel
from mudcrack.app.modes.study.analysis import AnalysisView
from mudcrack.app.modes.study.chapters import act_on_chapters, chapters_aside, chapters_panel
from mudcrack.app.modes.study.checking import Checker
from mudcrack.app.modes.study.defence import Defence
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.evaluation import Evaluation
from mudcrack.app.modes.study.exercises import act_on_exercise, show_goal
from mudcrack.app.modes.study.goal_tool import GOAL, GoalTool
from mudcrack.app.modes.study.making import ExerciseMaker
from mudcrack.app.modes.study.sharing import offer_to_send, sharing_panel
from mudcrack.app.modes.study.tools import Pen, Stones, Tool
from mudcrack.app.protocol.answering import UNANSWERED, Answering
from mudcrack.app.protocol.commands import Command, Go, OpenReview, OpenStudy, Prefer, Undo
from mudcrack.app.protocol.effects import Effects, Print, Sound, TakeUp
from mudcrack.app.protocol.places import PlayPlace, PupilPlace, ReviewPlace, Section, StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, checkbox, row
from mudcrack.app.ui.words import outcome
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.record import Aid, Exercise, Record
from mudcrack.game.rules import Colour, Game
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.study import Study
from mudcrack.language import _, sentences
from mudcrack.picture.marks import spoken_marks
from mudcrack.picture.markup import Element
from mudcrack.picture.worksheet import state_text, worksheet


class StudyMode(Mode):
    def __init__(self, session: Session, place: StudyPlace) -> None:
        super().__init__(session, place.back)
        kept = _subject(session, place)
        self._editor = editor = Editor(session, kept, place.chapter, place.path, place.line)
        if place.path is None and not place.id:
            editor.go_to(editor.record.head)
        self._evaluation, self._checker = Evaluation(session.engines, editor), Checker(session.engines)
        self._section: Section = place.section or ("edit" if editor.record.exercise or place.is_new else "analysis")
        self._viewpoint, self._shows_map = place.viewpoint, place.shows_map
        self._maker = ExerciseMaker(session, editor, place.homework)
        self._tool: Tool | None = None
        self._defence: Defence | None = None
        self._pick_tool(place.tool)
        if place.defence and tuple(editor.node.path()) == place.path:
            self._defend(*place.defence)

    def entered(self) -> None:
        kept = self._editor.kept
        if kept.mine and not (kept.is_study or kept.record.game.winner or Aid.STUDY in kept.record.aids):
            kept.record.aids |= {Aid.STUDY}
            self.session.save(kept)

    def place(self) -> StudyPlace:
        editor, kept, defence = self._editor, self._editor.kept, self._defence
        here = StudyPlace(
            tuple(editor.node.path()),
            tuple(editor.end.path()),
            self._tool.name if self._tool else "",
            self.back,
            chapter=editor.chapter,
            section=self._section,
            homework=self._maker.homework,
            viewpoint=self._viewpoint,
            shows_map=self._shows_map,
            defence=(defence.loser, defence.question.state) if defence else None,
        )
        if kept is self.session.kept:
            return here
        return replace(here, id=kept.id, draft="" if kept.id in self.session.library else write_study(kept.study))

    def subject(self) -> KeptGame:
        return self._editor.kept

    def study(self) -> Study:
        return self._editor.kept.study

    def claim(self, cell: int) -> Effects:
        if self._defence:
            return self._defence.question.claim(cell)
        if self._tool:
            return self._tool.tap(cell)
        self._editor.play(move_at(self._editor.node.game, cell))
        return [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        node, tool, first = self._editor.node, self._tool, self._defence or self._tool
        if first and (effects := first.act(command)) is not None:
            return effects
        tried = (act(command) for act in (self._edit, self._look, self._lead_elsewhere))
        effects = next((each for each in tried if each is not None), None)
        if self._editor.node is not node:  # what was under way belongs to the other position
            self._defence = None
            if tool and tool is self._tool:
                self._pick_tool(tool.name)
        return effects

    def _edit(self, command: Command) -> Effects | None:
        editor = self._editor
        match command:
            case commands.PlayMove(move) if move in editor.node.game.legal_moves():
                editor.play(move)
                return [Sound("move")]
            case Undo():
                editor.undo()
            case commands.RedoEdit():
                editor.redo()
            case commands.Promote():
                editor.promote()
            case commands.DeleteLine():
                editor.delete_line()
            case commands.Comment(path, text):
                editor.comment(path, text)
            case commands.MakeExercise() if not editor.node.game.winner:
                return self._make_exercise()
            case commands.SetExercise("goal") if editor.kept.is_study:
                act_on_exercise(editor, command)
                self._section = "edit"
                self._pick_tool(GOAL)
            case _:
                effects = act_on_exercise(editor, command) if editor.kept.is_study else None
                return act_on_chapters(self.session, editor, command) if effects is None else effects
        return []

    def _look(self, command: Command) -> Effects | None:
        editor = self._editor
        match command:
            case commands.GoToPly(ply, variation):
                editor.go_to_ply(ply, variation)
            case commands.Step(by):
                editor.go_to_ply(len(editor.node.line()) - 1 + by)
            case commands.OpenChapter(index, section):
                editor.open_chapter(index)
                self._section = section or self._section
            case commands.ShowSection(section):
                self._section = section
            case commands.PickTool(name):
                if name in Stones.NAMES and editor.record.exercise and editor.node not in editor.beginning.line():
                    editor.go_to(editor.beginning)
                self._pick_tool(name)
            case commands.ShowMap(shows):
                self._shows_map = shows
            case commands.TakeViewpoint(colour):
                self._viewpoint = colour
            case commands.ChooseHomework(study_id):
                self._maker.homework = study_id
            case commands.PlayProof():
                if (opinion := self._evaluation.opinion(editor.node)) and opinion.proof:
                    self._defend(opinion.proof.winner.other, UNANSWERED)
            case commands.LeaveProof(keeps_line):
                if self._defence and keeps_line:
                    editor.play(*self._defence.question.on_board)
                self._defence = None
            case _:
                return None
        return []

    def _lead_elsewhere(self, command: Command) -> Effects | None:
        session, kept = self.session, self._editor.kept
        match command:
            case commands.PlayOn() if not self._editor.node.game.winner:
                return self._play_on()
            case commands.Preview():
                session.library.save(kept)
                return [Go(PupilPlace(kept.id, self._editor.chapter, back=self.place()))]
            case commands.ShareStudy():
                return [offer_to_send(self._editor, self._checker)]
            case commands.PrintWorksheet():
                return [Print(worksheet(kept.study))]
            case OpenReview() if kept.id in session.library:
                return [Go(ReviewPlace(kept.id, back=self.place()))]
            case OpenStudy():
                return []
        return None

    def _pick_tool(self, name: str) -> None:
        tools = dict.fromkeys(Stones.NAMES, Stones) | dict.fromkeys(Pen.NAMES, Pen)
        kind = GoalTool if name == GOAL and self._editor.record.exercise else tools.get(name)
        self._tool = kind(self._editor, name) if kind else None

    def _defend(self, loser: Colour, state: Answering) -> None:
        self._defence = Defence(self._evaluation.game(self._editor.node), loser, self.session.engines, state)

    def _make_exercise(self) -> Effects:
        """Any win is accepted only where there is proven to be one."""
        opinion = self._evaluation.opinion(self._editor.node)
        is_won = opinion and opinion.result_for(opinion.mover) > 0
        if place := self._maker.make(Exercise.WIN if is_won else Exercise.LINE):
            return [Go(replace(place, back=self.place()))]
        self._section = "edit"
        return []

    def _play_on(self) -> Effects:
        game = self._editor.node.game
        aids = frozenset({Aid.STUDY, Aid.UNDO} if game.moves and not self._editor.kept.is_study else {Aid.STUDY})
        record = replace(Record.of(game), person=self._own_colour or game.to_move, opponent=self._partner, aids=aids)
        back = self.back if not isinstance(self.back, ReviewPlace | PlayPlace) else getattr(self.back, "back", None)
        return [TakeUp(self.session.library.new(record)), Go(PlayPlace(back=back))]

    @property
    def _own_colour(self) -> Colour | None:
        return None if self._editor.kept.is_study else self._editor.record.person

    @property
    def _partner(self) -> Opponent:
        opponent = self._editor.record.opponent
        return opponent if self._own_colour and opponent in ENGINES else self.session.usual_engine

    def task(self) -> Task | None:
        editor, section = self._editor, self._section
        if self._defence:
            return self._defence.question.task()
        if self._tool and (task := self._tool.task()):
            return task
        if self._tool and self._tool.name != GOAL:
            return None
        if section == "share":
            return self._checker.survey(editor.kept)
        evaluates = self.session.profile.preferences.evaluation and not self._tool and section in ("analysis", "edit")
        is_analysing = evaluates and section == "analysis"
        if is_analysing and self._shows_map and (task := self._evaluation.map_task()):
            return task
        return self._checker.task(editor.outline) or (
            self._evaluation.task(with_map=is_analysing and self._shows_map) if evaluates else None
        )

    def progress(self) -> float | None:
        """Of the search for mistakes."""
        is_analysing = self._section == "analysis" and not (self._tool or self._defence)
        if not (is_analysing and self.session.profile.preferences.evaluation and self.session.engines.pool.workers):
            return None
        left = len(self._evaluation.unjudged())
        return 1 - left / len(self._evaluation.near()[1]) if left > 1 else None

    def connections_wanted(self) -> Game | None:
        game = self._editor.node.game
        is_busy = self._tool or self._defence or self._shows_map or self._section != "analysis"
        return game if self.session.profile.preferences.study_connections and not (is_busy or game.winner) else None

    def scene(self) -> Scene:
        editor, node, game = self._editor, self._editor.node, self._editor.node.game
        link = editor.kept.link(game, chapter=editor.record, study=True)
        if self._defence:
            return replace(self._defence.scene(), link=link)
        preferences = self.session.profile.preferences
        scene = Scene(game, self._status(), link)
        scene.topic = f"{editor.kept.id} {editor.chapter} {bool(editor.record.exercise)} {bool(self._tool)}"
        scene.left, scene.right = panel.undoing(editor), [panel.closing(self.back)]
        scene.overlay.names_empty_cells, scene.overlay.drawn = True, node.marks
        scene.spoken = spoken_marks(game.board.names, node.marks)
        if preferences.move_numbers:
            scene.overlay.numbers = moves.numbers(node, editor.beginning if editor.record.exercise else None)
        scene.switches = [
            checkbox(_("Show connections"), Prefer("study_connections", preferences.study_connections)),
            checkbox(_("Evaluation"), Prefer("evaluation", preferences.evaluation)),
            checkbox(_("Move numbers"), Prefer("move_numbers", preferences.move_numbers)),
        ]
        if self._tool:
            scene.open_cells = set(range(len(game.board)))
            show_goal(scene, node)
            self._tool.show(scene)
            if self._tool.name == GOAL and scene.overlay.aim:
                scene.panel.append(panel.warnings(self._checker, editor))
        else:
            scene.take_moves()
            scene.panel = self._panel(scene)
        if self._tool or self._section in ("edit", "share"):
            scene.aside = chapters_aside(editor)
        return scene

    def _status(self) -> str:
        editor, node = self._editor, self._editor.node
        is_the_end = node is editor.record.head and node.game.winner and not editor.kept.is_study
        state = outcome(editor.record, editor.kept.mine) if is_the_end else state_text(node.game)
        return sentences(_("Move {number}.", number=number), state) if (number := node.move_number) else state

    def _panel(self, scene: Scene) -> list[Element]:
        editor = self._editor
        match self._section:
            case "analysis":
                parts = panel.analysis(scene, editor, self._analysis(), self._checker, self._ways_on())
            case "edit":
                parts = panel.edit(scene, editor, self._analysis(), self._checker, self._maker)
            case "chapters":
                parts = chapters_panel(editor)
            case "share":
                parts = sharing_panel(editor, self._checker, scene.link)
        return [panel.sections(self._section), *parts]

    def _analysis(self) -> AnalysisView | None:
        if not self.session.profile.preferences.evaluation:
            return None
        viewpoint = self._viewpoint or self._own_colour or Colour.BLACK
        return AnalysisView(self._evaluation, self._editor, viewpoint, shows_map=self._shows_map)

    def _ways_on(self) -> list[Element]:
        editor = self._editor
        has_review = not editor.kept.is_study and editor.kept.id in self.session.library
        playing = None if editor.node.game.winner else button(self._play_on_label(), commands.PlayOn())
        return [self._maker.button(), row(playing, button(_("Review"), OpenReview()) if has_review else None)]

    def _play_on_label(self) -> str:
        name = self._partner.called
        if self._own_colour:
            return _("Play from here against {name}", name=name)
        if self._editor.node.game.to_move is Colour.BLACK:
            return _("Play from here as Black against {name}", name=name)
        return _("Play from here as White against {name}", name=name)


def _subject(session: Session, place: StudyPlace) -> KeptGame:
    """A position that is not kept begins a new study."""
    library, in_play = session.library, session.kept
    if place.is_new:
        return library.new(Record.of(Game(in_play.record.setup.board)), is_study=True)
    if place.id in library or (not place.draft and (place.id or in_play.id in library)):
        return session.open(place.id or in_play.id)
    kept = library.new(read_study(place.draft) if place.draft else Record.of(in_play.record.game), is_study=True)
    if place.id and not library.entry(place.id):
        kept.copy = kept.copy._replace(id=place.id)
    return kept
