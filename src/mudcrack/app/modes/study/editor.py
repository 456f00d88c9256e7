"""A place in a kept game or study, and the edits of its tree. Every edit is stored at once, and can be undone."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from mudcrack.app.keeping.edits import Cursor
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.modes.study.outline import Outline
from mudcrack.app.session import Session
from mudcrack.board.layout import playable_layout
from mudcrack.errors import MudcrackError
from mudcrack.game.exercise import (
    answers,
    correction,
    marked_verdict,
    pupil_of,
    questions,
    set_correction,
    start_of,
)
from mudcrack.game.goal import goal_node, goal_of, set_goal
from mudcrack.game.marks import Mark
from mudcrack.game.record import Record
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Node, Path, Verdict
from mudcrack.language import _

MAX_COMMENT_LENGTH = 10_000


class Editor:
    node: Node  # on screen
    end: Node  # of the line in view
    outline: Outline  # of the chapter

    def __init__(self, session: Session, kept: KeptGame, chapter: int, path: Path | None, line: Path | None) -> None:
        self.kept, self.edits = kept, session.edits_of(kept.id)
        self.open_chapter(chapter, path, line)

    @property
    def record(self) -> Record:
        return self.kept.study.chapters[self.chapter]

    # Going about

    def open_chapter(self, index: int, path: Path | None = None, line: Path | None = None) -> None:
        index = max(0, min(index, len(self.kept.study.chapters) - 1))
        playable_layout(self.kept.study.chapters[index].setup.board)
        self.chapter = index
        record = self.record
        self.outline = Outline(record)
        if not self.kept.is_study:
            record.played = record.head
        self.end = record.head if line is None else record.root.follow(line)
        usual = self.beginning if self.kept.is_study else record.head
        self.go_to(usual if path is None else record.root.follow(path))

    @property
    def beginning(self) -> Node:
        return self.outline.beginning

    def go_to(self, node: Node) -> None:
        self.node = node
        if node not in self.end.line():
            self.end = node.end()

    def go_to_ply(self, ply: int, variation: int | None = None) -> None:
        line = self.end.line()
        node = line[max(0, min(ply, len(line) - 1))]
        siblings = node.parent.variations if node.parent else []
        self.go_to(siblings[variation] if variation is not None and 0 <= variation < len(siblings) else node)

    # Undoing

    @contextmanager
    def editing(self, *, run: Hashable = None, typed: Node | None = None) -> Iterator[None]:
        """`run` is the same for edits that are undone together. `typed` is the one node that a key can change."""
        cursor = self._cursor
        try:
            with self.edits.editing(self.kept, cursor, run, typed):
                yield
        except MudcrackError:
            self.open_chapter(*cursor)
            raise
        if not typed:
            self.outline = Outline(self.record)

    def undo(self) -> None:
        self.open_chapter(*self.edits.undo(self.kept, self._cursor))

    def redo(self) -> None:
        self.open_chapter(*self.edits.redo(self.kept, self._cursor))

    @property
    def _cursor(self) -> Cursor:
        return Cursor(self.chapter, tuple(self.node.path()))

    # Edits

    def play(self, *moves: str) -> None:
        """Of a question's answers, the first is right and the later ones are wrong, until the author says otherwise."""
        if len((known := self.node.follow(moves)).line()) == len(self.node.line()) + len(moves):
            self.go_to(known)
            return
        with self.editing():
            for move in moves:
                before = self.node
                is_answered = self.record.exercise and before in questions(self.record) and answers(before)
                count = len(before.variations)
                self.go_to(before.add_variation(move))
                if is_answered and len(before.variations) > count and not goal_node(before):
                    self.node.verdict = Verdict.WRONG

    @property
    def can_promote(self) -> bool:
        """An exercise begins on the main line."""
        line = self.end.line()
        return self.end not in (self.record.root, *self.record.root.mainline()) and start_of(self.record) in line

    def promote(self) -> None:
        """A right answer that stops being the first move stays right."""
        if not self.can_promote:
            return
        with self.editing():
            for node in self.end.line() if self.record.exercise else ():
                if len(node.variations) > 1 and node.game.to_move is pupil_of(self.record):
                    _write_verdicts(node)
            self.end.promote()

    @property
    def can_delete(self) -> bool:
        """What was played stays, and so does what leads up to an exercise."""
        fixed = start_of(self.record) if self.kept.is_study else self.record.head
        return self.node not in fixed.line()

    def delete_line(self) -> None:
        record = self.record
        if self.can_delete and (parent := self.node.parent):
            with self.editing():
                self.node.remove()
                if record.played and self.node in record.played.line():
                    record.played = None
                self.end = record.head if parent in record.head.line() else parent.end()
                self.go_to(parent)

    def comment(self, path: Path, text: str, *, as_correction: bool = False) -> None:
        node = self.record.root.follow(path)
        if len(text) > max(MAX_COMMENT_LENGTH, len(node.comment)):
            limit = MAX_COMMENT_LENGTH
            raise MudcrackError(_("this comment is too long to keep: the limit is {most} characters", most=limit))
        if tuple(node.path()) != path:
            return
        shortens = len(text) < len(correction(node) if as_correction else node.comment)  # so that Undo brings it back
        said = None if node.variations else marked_verdict(node)  # a line's last comment may call it right or wrong
        with self.editing(run=(node, as_correction, shortens), typed=node):
            if as_correction:
                set_correction(node, text)
            else:
                node.comment = text
        if not node.variations and marked_verdict(node) is not said:
            self.outline = Outline(self.record)

    def judge(self, answer: Node, verdict: Verdict) -> None:
        if answer.parent:
            with self.editing():
                _write_verdicts(answer.parent)
                answer.verdict = verdict

    def add_chapter(self, chapter: Record) -> None:
        """After the one that is open."""
        with self.editing():
            self.kept.study.chapters.insert(self.chapter + 1, chapter)
            self.open_chapter(self.chapter + 1)

    def draw(self, marks: frozenset[Mark]) -> None:
        with self.editing():
            self.node.marks = marks

    def set_up(self, owners: dict[int, Colour | None], to_move: Colour) -> int:
        """In a study, a set-up or a question is itself changed. Returns how many of its moves no longer fit."""
        node, record, game = self.node, self.record, self.node.game.edited(owners, to_move)
        with self.editing():
            if not self.kept.is_study:
                is_played = not node.parent or node is record.played
                self.go_to(node.add_setup(game) if is_played else node.amend_setup(game))
                return 0
            is_asked = record.exercise and node in self.beginning.line()
            if not is_asked and (node.move or (node.variations and node.game.setup.is_usual)):
                self.go_to(node.add_setup(game))
                return 0
            before, record.played = sum(1 for _ in node.walk()), None
            self.node = node.change_position(game)
            self.end = self.node.end()
            _drop_unsound_goals(self.node)
            return before - sum(1 for _ in self.node.walk())


def _write_verdicts(question: Node) -> None:
    """What each answer counts as now, so that a change to one changes no other."""
    right = answers(question)
    for node in question.variations:
        if node.is_move:
            node.verdict = Verdict.RIGHT if node in right else Verdict.WRONG


def _drop_unsound_goals(changed: Node) -> None:
    """Those that have lost a stone of their ends."""
    for node in changed.walk():
        try:
            goal_of(node)
        except MudcrackError:
            set_goal(node, None)
