"""Study's tabs and corner buttons, and the sections in which moves are played: Analysis and Edit."""

from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study import commands, exercises
from mudcrack.app.modes.study.analysis import AnalysisView
from mudcrack.app.modes.study.chapters import chapter_chooser
from mudcrack.app.modes.study.checking import Checker
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.making import ExerciseMaker
from mudcrack.app.modes.study.moves import Sign, move_list, steps
from mudcrack.app.protocol.commands import Command, Leave, Prefer, Undo
from mudcrack.app.protocol.places import Place, Section, StudyPlace
from mudcrack.app.ui.widgets import button, callout, checkbox, field, row, tabs
from mudcrack.game.marks import Shape
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element

_MOST_WARNINGS = 3


def sections(current: Section) -> Element:
    choices: dict[Command, str] = {
        commands.ShowSection("analysis"): _("Analysis"),
        commands.ShowSection("edit"): _("Edit"),
        commands.ShowSection("chapters"): _("Chapters"),
        commands.ShowSection("share"): _("Share"),
    }
    return tabs(_("Study"), choices, commands.ShowSection(current), keys="1234")


def undoing(editor: Editor) -> list[Element]:
    undo = button(_("Undo"), Undo() if editor.edits.earlier else None, "quiet", icon="undo-2", aria_keyshortcuts="u")
    redo = button(_("Redo"), commands.RedoEdit(), "quiet", icon="redo-2", aria_keyshortcuts="r")
    return [undo, redo] if editor.edits.later else [undo]


def closing(back: Place | None) -> Element:
    if isinstance(back, StudyPlace) and back.homework:
        return button(_("To the game"), Leave(), "quiet", icon="arrow-left", aria_keyshortcuts="g")
    return button(_("Close"), Leave(), "quiet", icon="x", aria_label=_("Close Study"))


def analysis(
    scene: Scene, editor: Editor, view: AnalysisView | None, checker: Checker, ways_on: list[Element]
) -> list[Element]:
    signs = (view.signs if view else {}) | exercises.signs_of(checker.verdicts(editor.outline))
    if view:
        view.show(scene)
    return [
        steps(editor.end.line(), editor.node, view.chart() if view else None),
        *(view.panel(scene) if view else [checkbox(_("Evaluation"), Prefer("evaluation", False))]),
        _moves(editor, signs),
        warnings(checker, editor),
        _comment_box(editor),
        *ways_on,
        chapter_chooser(editor),
    ]


def edit(
    scene: Scene, editor: Editor, view: AnalysisView | None, checker: Checker, maker: ExerciseMaker
) -> list[Element]:
    record, node, verdicts = editor.record, editor.node, checker.verdicts(editor.outline)
    if record.exercise:
        exercises.show_exercise(scene, editor, verdicts, checker.objections(editor.outline).get(node, ""))
        if view and node is editor.beginning and not node.variations and not scene.overlay.aim:
            view.show_best(scene)
    can_begin = record.exercise and node is not editor.beginning and not node.game.winner
    return [
        steps(editor.end.line(), node),
        _moves(editor, exercises.signs_of(verdicts)),
        exercises.answer_fields(editor, verdicts),
        warnings(checker, editor),
        _comment_box(editor),
        exercises.exercise_fields(editor),
        row(
            button(_("Set up stones"), commands.PickTool(Colour.BLACK.value), icon="shapes", aria_keyshortcuts="s"),
            button(_("Draw"), commands.PickTool(Shape.LABEL.value), icon="pencil", aria_keyshortcuts="d"),
            button(_("Preview"), commands.Preview(), icon="eye") if editor.kept.is_study else None,
        ),
        row(
            button(_("Begin here"), commands.BeginHere(), icon="flag") if can_begin else None,
            button(_("Promote line"), commands.Promote(), icon="git-branch") if editor.can_promote else None,
            button(_("Delete from here"), commands.DeleteLine(), icon="trash-2") if editor.can_delete else None,
        ),
        maker.button(),
        maker.chooser(),
        chapter_chooser(editor),
    ]


def warnings(checker: Checker, editor: Editor) -> Element:
    found = checker.warnings(editor.outline)[:_MOST_WARNINGS]
    return row(*(callout(text, "accent", "triangle-alert") for text in found), style="stack")


def _moves(editor: Editor, signs: dict[Node, Sign]) -> Element:
    line = editor.end.line()
    return move_list(line, line.index(editor.node), signs, editor.beginning if editor.record.exercise else None)


def _comment_box(editor: Editor) -> Element:
    node = editor.node
    label = _("The question") if editor.record.exercise and node is editor.beginning else _("Comment")
    sets = commands.Comment(tuple(node.path()), node.comment)
    return field("textarea", sets, id="comment", rows=1, aria_label=label, placeholder=label)
