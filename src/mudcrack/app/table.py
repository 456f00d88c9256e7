"""The game in play, with the moves that Undo has taken back and Redo can restore."""

from dataclasses import dataclass, replace
from typing import Self

from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import Game


@dataclass(frozen=True)
class Table:
    record: Record  # the whole line, undone moves included
    ply: int  # how much of it stands

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record, len(record.game.moves))

    @property
    def game(self) -> Game:
        return self.record.game.at(self.ply)

    @property
    def shown(self) -> Record:
        return replace(self.record, game=self.game)

    @property
    def ginny_to_move(self) -> bool:
        return not self.game.winner and not self._is_persons_turn(self.ply)

    @property
    def begun(self) -> bool:
        """Whether a person has made a move, so that there is something to lose."""
        return any(map(self._is_persons_turn, range(len(self.record.game.moves))))

    def play(self, move: str) -> "Table":
        aids = self.record.aids | {Aid.UNDO} if self.ply < len(self.record.game.moves) else self.record.aids
        return Table.of(Record(self.game.play(move), self.record.person, aids))

    def aided(self, aid: Aid) -> "Table":
        return replace(self, record=replace(self.record, aids=self.record.aids | {aid}))

    def undone(self) -> "Table | None":
        """Back at the person's last turn. A finished game stays fair unless it is then played differently."""
        ply = next(filter(self._is_persons_turn, reversed(range(self.ply))), None)
        if ply is None:
            return None
        return replace(self if self.record.game.winner else self.aided(Aid.UNDO), ply=ply)

    def redone(self) -> "Table | None":
        end = len(self.record.game.moves)
        if self.ply == end:
            return None
        return replace(self, ply=next(filter(self._is_persons_turn, range(self.ply + 1, end)), end))

    def _is_persons_turn(self, ply: int) -> bool:
        return self.record.person in (None, self.record.game.at(ply).to_move)
