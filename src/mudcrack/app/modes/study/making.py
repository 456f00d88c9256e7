"""Making an exercise of the position on screen."""

from functools import cached_property
from itertools import islice

from mudcrack.app.modes.study.commands import ChooseHomework, MakeExercise
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.protocol.places import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.ui.widgets import button, row, select
from mudcrack.game.exercise import begin_at
from mudcrack.game.record import Exercise, Record
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element

_STUDIES_OFFERED = 8


class ExerciseMaker:
    """A study takes its own exercises. A game's gather in one study, the homework."""

    def __init__(self, session: Session, editor: Editor, homework: str) -> None:
        self._session, self._editor, self.homework = session, editor, homework

    def make(self, kind: Exercise) -> StudyPlace | None:
        """Gives the exercise's place, if that is in another study."""
        session = self._session
        if self._editor.kept.is_study:
            _make_in_study(self._editor, kind)
            return None
        chapter = _exercise_at(self._editor.node, kind)
        if self.homework in session.library and (kept := session.open(self.homework)).is_study:
            Editor(session, kept, len(kept.study.chapters) - 1, None, None).add_chapter(chapter)
        else:
            session.library.save(kept := session.library.new(chapter, is_study=True))
        self.homework = kept.id
        return StudyPlace(id=kept.id, chapter=len(kept.study.chapters) - 1)

    def button(self) -> Element:
        editor = self._editor
        if editor.node.game.winner or (editor.record.exercise and editor.node is editor.beginning):
            return row()
        return row(button(_("Make an exercise"), MakeExercise(), icon="puzzle", aria_keyshortcuts="x"))

    def chooser(self) -> Element:
        if self._editor.kept.is_study or self._editor.node.game.winner or not self._own_studies:
            return row()
        return select(_("Add it to"), ChooseHomework(self.homework), {"": _("A new study"), **self._own_studies})

    @cached_property
    def _own_studies(self) -> dict[str, str]:
        """The latest few, by id."""
        latest = islice(self._session.library.studies(), _STUDIES_OFFERED)
        return {study_id: entry.summary.name or _("A study") for study_id, entry in latest}


def _exercise_at(node: Node, kind: Exercise) -> Record:
    """A chapter with the moves that led here, and nothing that was written on them or that follows."""
    root, *line = node.line()
    start = Node(root.game)
    chapter = Record(start, is_study=True, exercise=kind)
    for each in line:
        start = start.add_like(each)
    begin_at(chapter, start)
    return chapter


def _make_in_study(editor: Editor, kind: Exercise) -> None:
    """The chapter itself becomes one if it was only ever leading up to this position. Otherwise one is added."""
    node, record = editor.node, editor.record
    earlier = node.line()[:-1]
    is_set_up = node is editor.beginning and not node.game.setup.is_usual
    is_bare_end = not node.variations and not any(each.is_annotated or each.variations[1:] for each in earlier)
    if record.exercise or not (is_set_up or is_bare_end):
        editor.add_chapter(_exercise_at(node, kind))
        return
    with editor.editing():
        begin_at(record, record.root if is_set_up else node)
        record.exercise, record.person = kind, None
