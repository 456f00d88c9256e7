"""One tab's state, and everything that a person can do to it."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from mudcrack.app.hint import Hint
from mudcrack.app.lesson import Lesson
from mudcrack.app.parts import Notice, Scene, button
from mudcrack.app.review import Review
from mudcrack.app.shelf import THIS_TAB, Shelf
from mudcrack.app.table import Table
from mudcrack.app.words import last_move, status
from mudcrack.board.graph import Board
from mudcrack.board.layout import lay_out
from mudcrack.board.seeds import SEEDS, seeded_board
from mudcrack.game.link import board_link
from mudcrack.game.record import Aid, Record
from mudcrack.game.rules import Colour, Game, HeadStart

_RESTARTING = frozenset({"colour", "two_people", "head_start"})
_REDRAWING = frozenset({"size", "regular"})
_LOSSES_BEFORE_OFFER = 2


class Session:
    def __init__(self, shelf: Shelf, rng: Random, wanted: Record | Board | None = None) -> None:
        """Resume this tab's game or else the latest, then open what the address asks for."""
        self.shelf, self.settings, self._rng = shelf, shelf.settings, rng
        self.aside: Lesson | Review | None = None  # shown instead of the game, which waits
        self.hint: Hint | None = None
        self._selected: int | None = None
        self._way_back: str | None = None
        self._offers_head_start = False
        self.key: str | None = None

        table = next(filter(None, map(shelf.open, [THIS_TAB, *shelf.games()])), None)
        if table or wanted is None:
            self.table = table or self._fresh(self._drawn_board())
            self.key = shelf.keep(self.table)
        else:
            self.table = Table.of(wanted) if isinstance(wanted, Record) else self._fresh(wanted)
        if wanted is not None:
            self.open(wanted)
        self.key = self.key or shelf.keep(self.table)

    def scene(self) -> Scene:
        if self.aside:
            return self.aside.scene()
        record = self.table.shown
        if self.table.ginny_to_move:
            return Scene(record.game, f"{last_move(record)} Ginny is thinking…".strip())
        scene = Scene(record.game, status(record), takes_moves=not record.game.winner)
        if record.game.can_swap:
            scene.mark(record.game.board.cell(record.game.moves[0]), "offer", "", "may be taken under the pie rule")
        if self.hint:
            self.hint.show(scene)
        if self._selected is not None:
            scene.mark(self._selected, "selected", "?", "selected")
            scene.status = f"Tap {record.game.board.names[self._selected]} again to claim it."
        return scene

    def offer(self) -> Notice | None:
        if self.aside or self.hint:
            return None
        if self._way_back in self.shelf.games():
            return {
                "text": "Your unfinished game is kept.",
                "buttons": [button("Back to it", "reopen", key=self._way_back)],
            }
        if self._offers_head_start:
            return {
                "text": "Ginny is hard to beat. Begin with two extra cells?",
                "buttons": [button("Take a head start", "set", head_start=2)],
            }
        if not self.settings.lesson_offered and (self.table.game.winner or not self.table.begun):
            return {"text": "New to Y?", "buttons": [button("Two-minute lesson", "lesson", step=0)]}
        return None

    def dismiss_offer(self) -> None:
        if self._way_back in self.shelf.games():
            self._way_back = None
        elif self._offers_head_start:
            self._offers_head_start = False
        else:
            self._remember(lesson_offered=True)

    def claim(self, name: str, *, tapped: bool = False) -> None:
        """A click on a cell. One that comes at the wrong time, or on a board that has gone, does nothing."""
        scene = self.scene()
        names = scene.game.board.names
        cell = names.index(name) if name in names else -1
        if not (move := scene.moves_by_cell().get(cell)):
            return
        if isinstance(self.aside, Lesson):
            self.aside.play(move)
        elif tapped and self.settings.confirm_taps and self._selected != cell:
            self._selected = cell
        else:
            self._way_back, self._offers_head_start = None, False
            self.play(move)

    def play(self, move: str) -> None:
        self._continue(self.table.play(move))
        winner, person = self.table.game.winner, self.table.record.person
        if winner and person:
            losses = 0 if winner is person else min(self.settings.losses + 1, _LOSSES_BEFORE_OFFER)
            due = losses == _LOSSES_BEFORE_OFFER and not self.settings.head_start
            self._offers_head_start = due and not self.settings.head_start_offered
            self._remember(
                losses=losses,
                head_start_offered=due or self.settings.head_start_offered,
                lesson_offered=self.settings.lesson_offered or not losses,
            )

    def undo(self) -> None:
        if not self.aside and (table := self.table.undone()):
            self._continue(table)

    def redo(self) -> None:
        if not self.aside and (table := self.table.redone()):
            self._continue(table)

    @property
    def can_hint(self) -> bool:
        return not (self.aside or self.table.game.winner or self.table.ginny_to_move)

    def toggle_hint(self) -> None:
        if self.hint:
            self.hint = None
        elif self.can_hint:
            self._continue(self.table.aided(Aid.HINT))
            self.hint = Hint(self.table.game)

    def review(self) -> None:
        if self.table.game.winner:
            self.aside = Review(self.table.record)

    def try_again(self) -> None:
        if isinstance(review := self.aside, Review) and review.ply < review.end:
            record = replace(review.record, game=review.record.game.at(review.ply))
            self._switch(Table.of(record).aided(Aid.UNDO))

    def learn(self, step: int) -> None:
        self.aside = Lesson(step)
        self._remember(lesson_offered=True)

    def change_settings(self, changes: Mapping[str, Any]) -> None:
        self._remember(**changes, **({"two_people": False} if "colour" in changes else {}))
        if changes.keys() & _REDRAWING:
            self.new_game()
        elif changes.keys() & _RESTARTING:
            self._switch(self._fresh(self.table.game.board))

    def new_game(self) -> None:
        self._switch(self._fresh(self._drawn_board()))

    def open(self, wanted: Record | Board) -> None:
        """A board that is in play resumes its game. A game that carries on the current one replaces it."""
        current = self.table.record
        if isinstance(wanted, Record):
            lay_out(wanted.game.board)
            moves = current.game.moves
            same_start = (wanted.game.board, wanted.person, wanted.game.head_start) == (
                current.game.board,
                current.person,
                current.game.head_start,
            )
            if same_start and wanted.game.moves[: len(moves)] == moves:
                self._continue(Table.of(replace(wanted, aids=wanted.aids | current.aids)))
                self.aside = None
            else:
                self._switch(Table.of(wanted))
        elif wanted == current.game.board:
            self.aside = None
        else:
            lay_out(wanted)
            link = board_link(wanted)
            unfinished = [key for key, entry in self.shelf.games().items() if entry.board == link and not entry.outcome]
            self._switch(next(filter(None, map(self.shelf.open, unfinished)), None) or self._fresh(wanted))

    def reopen(self, key: str) -> None:
        if table := self.shelf.open(key):
            self._switch(table)

    def note_storage(self, key: str, value: str | None) -> None:
        """Another tab has written this."""
        self.shelf.note(key, value)
        if not self.shelf.holds_this_tab():
            self.key = self.shelf.keep(self.table)

    def _continue(self, table: Table) -> None:
        self.key = self.shelf.keep(table, replacing=self.key)
        self.table, self.hint, self._selected = table, None, None

    def _switch(self, table: Table) -> None:
        if self.table.begun:
            self._way_back = None if self.table.record.game.winner else self.key
            self.key = None  # so that it stays on the shelf
        self._continue(table)
        self.aside = None
        self._offers_head_start &= not table.game.head_start.cells
        if self._way_back == self.key:
            self._way_back = None

    def _fresh(self, board: Board) -> Table:
        if self.settings.two_people:
            return Table.of(Record(Game(board)))
        person = Colour(self.settings.colour)
        return Table.of(Record(Game(board, head_start=HeadStart(person, self.settings.head_start)), person))

    def _drawn_board(self) -> Board:
        while True:
            board = seeded_board(self.settings.size, None if self.settings.regular else self._rng.randrange(SEEDS))
            if lay_out(board).comfortable or self.settings.regular:
                return board

    def _remember(self, **changes: Any) -> None:
        self.settings = self.settings.changed(changes)
        self.shelf.change_settings(changes)
