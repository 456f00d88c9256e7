"""Exploring a game or a study, and writing on it."""

from dataclasses import replace

from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.mode import Mode, move_at
from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study import commands, panel
from mudcrack.app.modes.study.chapters import CHAPTERS, act_on_chapters, chapter_chooser, chapters_panel
from mudcrack.app.modes.study.checking import Checker
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.evaluation import Evaluation
from mudcrack.app.modes.study.tools import Pen, tool_named
from mudcrack.app.protocol.commands import (
    Command,
    Export,
    Go,
    Leave,
    OpenReview,
    OpenStudy,
    Prefer,
    Undo,
)
from mudcrack.app.protocol.effects import Effects, Sound, TakeUp
from mudcrack.app.protocol.places.play import PlayPlace
from mudcrack.app.protocol.places.pupil import PupilPlace
from mudcrack.app.protocol.places.review import ReviewPlace
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, checkbox, paragraph, row, share_button
from mudcrack.app.ui.words import outcome
from mudcrack.game.marks import Shape
from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import Colour, Game
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_writer import write_study
from mudcrack.game.study import Study
from mudcrack.language import _, sentences
from mudcrack.picture.marks import spoken_marks
from mudcrack.picture.markup import Element
from mudcrack.picture.worksheet import state_text


class StudyMode(Mode):
    def __init__(self, session: Session, place: StudyPlace) -> None:
        super().__init__(session, place.back)
        kept = _subject(session, place)
        if kept.mine and not (kept.is_study or kept.record.game.winner or Aid.STUDY in kept.record.aids):
            kept.record.aids |= {Aid.STUDY}
            session.save(kept)
        self._editor = editor = Editor(session, kept, place.chapter, place.path, place.line)
        self._evaluation, self._checker = Evaluation(session.engines, editor), Checker(session.engines, editor)
        self._pick_tool(place.tool)

    def _pick_tool(self, name: str) -> None:
        self._tool, self._shows_chapters = tool_named(name), name == CHAPTERS

    def place(self) -> StudyPlace:
        editor, kept = self._editor, self._editor.kept
        tool = CHAPTERS if self._shows_chapters else self._tool.name if self._tool else ""
        here = StudyPlace(tuple(editor.node.path()), tuple(editor.end.path()), tool, self.back, chapter=editor.chapter)
        if kept is self.session.kept:
            return here
        return replace(here, id=kept.id, draft="" if kept.id in self.session.library else write_study(kept.study))

    def subject(self) -> KeptGame:
        return self._editor.kept

    def study(self) -> Study:
        return self._editor.kept.study

    def claim(self, cell: int) -> Effects:
        if self._tool:
            self._tool.tap(self._editor, cell)
            return []
        self._editor.play(move_at(self._editor.node.game, cell))
        return [Sound("move")]

    def act(self, command: Command) -> Effects | None:
        editor = self._editor
        match command:
            case commands.PlayMove(move) if move in editor.node.game.legal_moves():
                editor.play(move)
                return [Sound("move")]
            case commands.GoToPly(ply, variation):
                editor.go_to_ply(ply, variation)
            case commands.Step(by):
                editor.go_to_ply(len(editor.node.line()) - 1 + by)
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
            case commands.Correct(path, text):
                editor.comment(path, text, as_correction=True)
            case commands.AcceptAnswer(is_right):
                editor.accept(is_right)
            case commands.PickTool(tool):
                self._pick_tool(tool)
            case commands.ChooseLabel(label) if isinstance(self._tool, Pen):
                self._tool.label = label
            case commands.ChangeTurn():
                editor.set_up({}, editor.node.game.to_move.other)
            case _:
                return self._lead_elsewhere(command)
        return []

    def _lead_elsewhere(self, command: Command) -> Effects | None:
        session, kept = self.session, self._editor.kept
        match command:
            case commands.PlayOn() if not self._editor.node.game.winner:
                return self._play_on()
            case commands.Preview():
                session.library.save(kept)
                return [Go(PupilPlace(kept.id, self._editor.chapter, back=self.place()))]
            case OpenReview() if kept.id in session.library:
                return [Go(ReviewPlace(kept.id, back=self.place()))]
            case OpenStudy():
                return []
        return act_on_chapters(session, self._editor, command)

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
        evaluates = self.session.profile.preferences.evaluation and not (self._tool or self._shows_chapters)
        return self._checker.task() or (self._evaluation.task() if evaluates else None)

    def connections_wanted(self) -> Game | None:
        game = self._editor.node.game
        is_editing = self._tool or self._shows_chapters
        return game if self.session.profile.preferences.study_connections and not (is_editing or game.winner) else None

    def scene(self) -> Scene:
        editor, node, game = self._editor, self._editor.node, self._editor.node.game
        scene = Scene(game, self._status(), editor.kept.link(game, chapter=editor.record, study=True))
        scene.left = [button(_("Undo"), Undo() if editor.edits.earlier else None, "quiet", aria_keyshortcuts="u")]
        if editor.edits.later:
            scene.left.append(button(_("Redo"), commands.RedoEdit(), "quiet", aria_keyshortcuts="r"))
        scene.right = [button(_("Close"), Leave(), "quiet", aria_label=_("Close Study"))]
        scene.overlay.names_empty_cells, scene.overlay.drawn = True, node.marks
        scene.spoken = spoken_marks(game.board.names, node.marks)
        if self.session.profile.preferences.move_numbers:
            moves = [each for each in node.line() if each.is_move]
            own = [(each.move, at) for at, each in enumerate(moves, 1) if each.move and each.game.setup is game.setup]
            scene.overlay.numbers = {game.cell_of(move): number for move, number in own}
        if self._tool:
            scene.open_cells = set(range(len(game.board)))
            self._tool.show(scene)
        else:
            scene.take_moves()
            scene.panel = chapters_panel(editor) if self._shows_chapters else self._panel(scene)
        return scene

    def _status(self) -> str:
        editor, node = self._editor, self._editor.node
        is_the_end = node is editor.record.head and node.game.winner and not editor.kept.is_study
        state = outcome(editor.record, editor.kept.mine) if is_the_end else state_text(node.game)
        return sentences(_("Move {number}.", number=number), state) if (number := node.move_number) else state

    def _panel(self, scene: Scene) -> list[Element]:
        editor, preferences = self._editor, self.session.profile.preferences
        node, line, is_study = editor.node, editor.end.line(), editor.kept.is_study
        ply, is_main = line.index(node), editor.end in [editor.record.root, *editor.record.root.mainline()]
        return [
            panel.steps(ply, len(line) - 1),
            paragraph(self._checker.warnings(), "task"),
            *(self._evaluation.show(scene) if preferences.evaluation else []),
            panel.move_list(line, ply),
            panel.comment_box(node),
            panel.exercise_fields(editor.record, node),
            row(
                button(_("Draw"), commands.PickTool(Shape.LABEL.value), aria_keyshortcuts="d"),
                button(_("Set up stones"), commands.PickTool(Colour.BLACK.value), aria_keyshortcuts="s"),
                button(_("Chapters"), commands.PickTool(CHAPTERS)),
            ),
            chapter_chooser(editor),
            row(
                None if is_main else button(_("Promote line"), commands.Promote()),
                button(_("Delete from here"), commands.DeleteLine()) if editor.can_delete else None,
                None if node.game.winner else button(self._play_on_label(), commands.PlayOn()),
                button(_("Preview"), commands.Preview()) if is_study else button(_("Review"), OpenReview()),
            ),
            row(
                button(_("Share study"), commands.ShareStudy()),
                share_button(_("Share position"), scene.link, _("A position in Y.")),
                button(_("Save (SGF)"), Export("game")),
                button(_("Print worksheet"), commands.PrintWorksheet()),
                style="tiles",
            ),
            checkbox(_("Show connections"), Prefer("study_connections", preferences.study_connections)),
            checkbox(_("Evaluation"), Prefer("evaluation", preferences.evaluation)),
            checkbox(_("Move numbers"), Prefer("move_numbers", preferences.move_numbers)),
        ]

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
    if place.id in library or (in_play.id in library and not place.draft):
        return session.open(place.id if place.id in library else in_play.id)
    kept = library.new(read_study(place.draft) if place.draft else Record.of(in_play.record.game), is_study=True)
    if place.id and not library.entry(place.id):
        kept.copy = kept.copy._replace(id=place.id)
    return kept
