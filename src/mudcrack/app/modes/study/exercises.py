"""What an exercise asks and what it accepts, as its author sets and sees it."""

from mudcrack.app.modes.scene import Scene
from mudcrack.app.modes.study import commands
from mudcrack.app.modes.study.editor import MAX_COMMENT_LENGTH, Editor
from mudcrack.app.modes.study.goal_tool import GOAL
from mudcrack.app.modes.study.moves import Sign
from mudcrack.app.protocol.commands import Command
from mudcrack.app.protocol.effects import Effects, Say
from mudcrack.app.ui.widgets import button, row, select, text_area, toggle
from mudcrack.app.ui.words import colour_name
from mudcrack.game.exercise import (
    answers,
    begin_at,
    correction,
    first_question,
    pupil_of,
    sound_goal,
)
from mudcrack.game.goal import goal_node, set_goal
from mudcrack.game.record import Exercise
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Node, Verdict
from mudcrack.language import _
from mudcrack.picture.goals import aim_of, goal_text
from mudcrack.picture.markup import Element
from mudcrack.picture.overlay import Meaning
from mudcrack.picture.worksheet import move_label


def act_on_exercise(editor: Editor, command: Command) -> Effects | None:
    record, node = editor.record, editor.node
    match command:
        case commands.SetExercise(kind):
            with editor.editing():
                setting = editor.outline.goal_node
                if not (kind and record.exercise):
                    begin_at(record, _usual_start(editor) if kind else record.root)
                if setting and kind != GOAL:
                    set_goal(setting, None)
                record.exercise = Exercise.WIN if kind == GOAL else Exercise(kind) if kind else None
        case commands.BeginHere() if record.exercise:
            with editor.editing():
                begin_at(record, node)
                record.person = None
        case commands.SetPupil(colour):
            with editor.editing():
                record.person = colour or None
                if (setting := goal_node(first_question(record))) and (goal := sound_goal(setting)):
                    set_goal(setting, goal._replace(keep_apart=goal.owner(setting.game) is not pupil_of(record)))
        case commands.AcceptAnswer(is_right) if node.parent and node.is_move:
            editor.judge(node, Verdict.RIGHT if is_right else Verdict.WRONG)
            others = [other for other in answers(node.parent) if other is not node]
            if is_right and len(others) == 1:
                name, rejects = move_label(others[0]), commands.RejectAnswer(tuple(others[0].path()))
                offer = button(_("Mark {move} wrong", move=name), rejects)
                return [Say(_("{move} is a right answer too.", move=name), (offer,))]
        case commands.RejectAnswer(path):
            if tuple((answer := record.root.follow(path)).path()) == path:
                editor.judge(answer, Verdict.WRONG)
        case commands.Correct(path, text):
            editor.comment(path, text, as_correction=True)
        case _:
            return None
    return []


def _usual_start(editor: Editor) -> Node:
    """Moves that follow a set-up are its answer. With no set-up, the moves lead to the question."""
    node = editor.node
    if node.game.setup.is_usual:
        return node
    set_up = next(each for each in reversed(node.line()) if not each.move)
    return editor.record.root if set_up in editor.beginning.line() else set_up


def signs_of(verdicts: dict[Node, Verdict]) -> dict[Node, Sign]:
    right, wrong = Sign("✓", "good", _("Right")), Sign("✗", "bad", _("Wrong"))
    return {node: right if verdict is Verdict.RIGHT else wrong for node, verdict in verdicts.items()}


def show_goal(scene: Scene, node: Node) -> None:
    if goal := sound_goal(node):
        scene.overlay.aim, scene.detail = aim_of(goal, node.game), goal_text(goal)


def show_exercise(scene: Scene, editor: Editor, verdicts: dict[Node, Verdict], warning: str) -> None:
    """Says where in the exercise the author stands, and marks the answers to a question."""
    node, record, question = editor.node, editor.record, editor.beginning
    own = {child: verdicts[child] for child in node.variations if child in verdicts}
    for answer, verdict in own.items():
        meaning, says = (
            (Meaning.BEST, _("right answer")) if verdict is Verdict.RIGHT else (Meaning.MISTAKE, _("wrong answer"))
        )
        scene.overlay.mark(meaning, node.game.cell_of(answer.step), says=says)
    if node is question:
        scene.status = _("The exercise begins here.")
        scene.detail = _("The pupil plays Black.") if pupil_of(record) is Colour.BLACK else _("The pupil plays White.")
        if not node.variations and record.exercise is not Exercise.ALONE:
            is_black = node.game.to_move is Colour.BLACK
            if node.game.to_move is pupil_of(record):
                scene.detail = _("Play Black's right move.") if is_black else _("Play White's right move.")
            else:
                scene.detail = _("Play the move that the pupil must answer.")
    elif node in question.line():
        scene.detail = _("This is before the exercise begins.")
    elif node in verdicts:
        is_right, can_go_on = verdicts[node] is Verdict.RIGHT, not (node.variations or node.game.winner)
        scene.status = _("This answer counts as right.") if is_right else _("This answer counts as wrong.")
        scene.detail = warning or (_("You can play a reply, or go back.") if can_go_on else "")
    show_goal(scene, node)


def answer_fields(editor: Editor, verdicts: dict[Node, Verdict]) -> Element:
    """Above the comment."""
    node = editor.node
    if node not in verdicts or goal_node(node):
        return row()
    is_right = verdicts[node] is Verdict.RIGHT
    return row(
        toggle(_("Right"), commands.AcceptAnswer(True), is_right, icon="check"),
        toggle(_("Wrong"), commands.AcceptAnswer(False), not is_right, icon="x"),
        style="toolbar",
    )


def exercise_fields(editor: Editor) -> Element:
    """Below the comment."""
    node, record = editor.node, editor.record
    is_asked = node in editor.outline.questions
    corrects = commands.Correct(tuple(node.path()), correction(node))
    return row(
        text_area(_("What to say to any other move"), corrects, MAX_COMMENT_LENGTH) if is_asked else None,
        *(kind_fields(editor) if record.exercise and node is editor.beginning else ()),
        style="stack",
    )


def kind_fields(editor: Editor) -> list[Element]:
    kinds = {
        "": _("Reads it"),
        Exercise.WIN: _("Finds a winning move"),
        Exercise.LINE: _("Finds your move"),
        GOAL: _("Reaches a goal"),
        Exercise.ALONE: _("Wins with no replies"),
    }
    colours: dict[str, str] = {"": _("Whoever moves first"), **{colour.value: colour_name(colour) for colour in Colour}}
    chapter, has_goal = editor.record, editor.outline.goal_node
    return [
        select(_("The pupil"), commands.SetExercise("goal" if has_goal else chapter.exercise or ""), kinds),
        select(_("The pupil plays"), commands.SetPupil(chapter.person or ""), colours) if chapter.exercise else row(),
        row(button(_("Change the goal"), commands.PickTool(GOAL), icon="target") if has_goal else None),
    ]
