"""A game or a study that is open: its trees, and the copy that they were last read from or written as."""

from dataclasses import dataclass, field
from typing import Self

from mudcrack.app.keeping.entry import Entry, board_name, line_mark
from mudcrack.app.keeping.summary import Summary
from mudcrack.game.exercise import first_question
from mudcrack.game.identity.copy import GAME, Contents, Copy, is_read, unsigned
from mudcrack.game.identity.sgf import write_copy
from mudcrack.game.identity.versions import mark_of, new_id
from mudcrack.game.link import Origin, Reader, game_link
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.sgf_writer import Transcript
from mudcrack.game.study import Study
from mudcrack.game.tree import Node
from mudcrack.picture.thumbnail import sketch


@dataclass(eq=False)
class KeptGame:
    copy: Copy
    study: Study  # a game is its only chapter
    created: int
    changed: int
    mine: bool = True  # False for someone else's, until a move is made in it here
    basis: str = ""  # its SGF, as it was last read from storage or written there
    _transcripts: dict[Node, Transcript] = field(default_factory=dict)  # by root, as they were last written

    @classmethod
    def of(cls, entry: Entry) -> Self:
        copy = entry.copy()
        kept = cls(copy, copy.study(), entry.created, entry.changed, entry.mine, entry.sgf)
        kept.record.strength, kept.record.brought = entry.strength, entry.brought
        return kept

    @property
    def id(self) -> str:
        return self.copy.id

    @property
    def record(self) -> Record:
        return self.study.chapters[0]

    @property
    def is_study(self) -> bool:
        return self.copy.is_study

    @property
    def begun(self) -> bool:
        """Whether there is something of a person's to lose."""
        record = self.record
        if self.study.name or len(self.study.chapters) > 1 or not record.setup.is_usual:
            return True
        return any(self._is_persons_work(node) for node in record.root.walk())

    def contents(self, typed: Node | None = None) -> Contents:
        """As its trees now stand. `typed` promises that nothing has changed but that node's notes, or a title."""
        known, texts, root = self.copy.contents.chapters, dict[str, str](), typed and typed.line()[0]
        earlier, self._transcripts = self._transcripts, self._transcripts if typed else {}
        for chapter in self.study.chapters:
            chapter.id = GAME if not self.is_study else new_id() if chapter.id in texts else chapter.id
            chapter.is_study, text = self.is_study, known.get(chapter.id)
            if not text or (is_read(chapter) and root in (None, chapter.root)):
                last = earlier.get(chapter.root)
                self._transcripts[chapter.root] = now = last.retyped(typed) if last and typed else Transcript(chapter)
                text = text if text and unsigned(text) == unsigned(str(now)) else str(now)
            texts[chapter.id] = text
        return Contents(self.study.title, texts)

    def go_back_to(self, contents: Contents) -> None:
        """Its trees are read again from these texts, but for those that stand as they say."""
        now, before = self.contents().chapters, self.record
        standing = {
            chapter.id: chapter
            for chapter in self.study.chapters
            if now[chapter.id] == contents.chapters.get(chapter.id)
        }
        self.study, self._transcripts = self.copy._replace(contents=contents).study(standing), {}
        self.record.strength, self.record.brought = before.strength, before.brought

    def entry(self, sketch: str = "", copy: Copy | None = None) -> Entry:
        """Of its own copy, unless it is given the one that it is about to become."""
        record = self.record
        board, head = board_name(record.setup.board), record.head
        facts = record.kind, self.mine, bool(head.game.winner), board, line_mark(board, head.path())
        texts = write_copy(copy or self.copy), Summary.of(self.study), sketch
        return Entry(self.changed, self.created, 0, *facts, *texts, record.strength, record.brought)

    def sketch(self) -> str:
        """An exercise is shown at its question."""
        record = self.record
        return sketch(first_question(record).game if record.exercise else record.game)

    def sgf(self) -> str:
        """With its identity, once it has been stored."""
        return write_copy(self.copy) if self.basis else write_copy(self.copy._replace(id="", contents=self.contents()))

    def link(
        self,
        game: Game | None = None,
        *,
        chapter: Record | None = None,
        study: bool = False,
        reader: Reader = Reader.FRIEND,
    ) -> str:
        """To one line. Until it is stored it has no identity, so each who opens the link has a game of their own."""
        record = chapter or self.record
        origin = Origin(self.id, self.copy.version.of_the_line(), record.id if self.is_study else "")
        return game_link(record, game, study=study, reader=reader, origin=origin if self.basis else None)

    def _is_persons_work(self, node: Node) -> bool:
        if node.is_annotated or not node.parent:
            return node.is_annotated
        return bool(self.record.invitation) or self.record.person in (None, node.parent.game.to_move) or not node.move


def id_with_friend(invitation: str) -> str:
    """Both ends, and each of their devices, know the game by its invitation."""
    return (
        "friend-" + (invitation if invitation.isascii() and invitation.isalnum() else mark_of(invitation))[:60].lower()
    )
