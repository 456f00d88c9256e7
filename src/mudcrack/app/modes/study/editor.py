"""A place in a kept game or study, and the edits of its tree. Every edit is stored at once, and can be undone."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from mudcrack.app.keeping.edits import Cursor
from mudcrack.app.keeping.kept import KeptGame
from mudcrack.app.protocol.places import Path
from mudcrack.app.session import Session
from mudcrack.board.layout import playable_layout
from mudcrack.errors import MudcrackError
from mudcrack.game.exercise import set_correction
from mudcrack.game.marks import Mark
from mudcrack.game.record import Record
from mudcrack.game.rules import Colour
from mudcrack.game.tree import Node, Verdict
from mudcrack.language import _

MAX_COMMENT_LENGTH = 10_000


class Editor:
    node: Node  # on screen
    end: Node  # of the line in view

    def __init__(self, session: Session, kept: KeptGame, chapter: int, path: Path | None, line: Path | None) -> None:
        self.kept, self.edits = kept, session.edits_of(kept.id)
        self.open_chapter(chapter, path, line)

    @property
    def record(self) -> Record:
        return self.kept.study.chapters[self.chapter]

    # Going about

    def open_chapter(self, index: int, path: Path | None = (), line: Path | None = None) -> None:
        index = max(0, min(index, len(self.kept.study.chapters) - 1))
        playable_layout(self.kept.study.chapters[index].setup.board)
        self.chapter = index
        record = self.record
        if not self.kept.is_study:
            record.played = record.head
        self.end = record.head if line is None else record.root.follow(line)
        self.go_to(record.head if path is None else record.root.follow(path))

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

    def undo(self) -> None:
        self.open_chapter(*self.edits.undo(self.kept, self._cursor))

    def redo(self) -> None:
        self.open_chapter(*self.edits.redo(self.kept, self._cursor))

    @property
    def _cursor(self) -> Cursor:
        return Cursor(self.chapter, tuple(self.node.path()))

    # Edits

    def play(self, move: str) -> None:
        if known := next((node for node in self.node.variations if node.move == move), None):
            self.go_to(known)
            return
        with self.editing():
            self.go_to(self.node.add_variation(move))

    def promote(self) -> None:
        with self.editing():
            self.end.promote()

    @property
    def can_delete(self) -> bool:
        return bool(self.node.parent) and (self.kept.is_study or self.node not in self.record.head.line())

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
            limit = f"{MAX_COMMENT_LENGTH:,}"
            raise MudcrackError(_("this comment is too long to keep: the limit is {most} characters", most=limit))
        if tuple(node.path()) != path:
            return
        shortens = len(text) < len(node.comment)  # then what was typed before it can be had back too
        with self.editing(run=(node, as_correction, shortens), typed=node):
            if as_correction:
                set_correction(node, text)
            else:
                node.comment = text

    def accept(self, is_right: bool) -> None:
        with self.editing():
            self.node.verdict = Verdict.RIGHT if is_right else Verdict.WRONG

    def draw(self, marks: frozenset[Mark]) -> None:
        with self.editing():
            self.node.marks = marks

    def set_up(self, owners: dict[int, Colour | None], to_move: Colour) -> None:
        """Changes that follow one another make one node. The root stays, as it is how a study is found again."""
        node, game = self.node, self.node.game.edited(owners, to_move)
        with self.editing():
            self.go_to(
                node.amend_setup(game) if node.parent and node is not self.record.played else node.add_setup(game)
            )
