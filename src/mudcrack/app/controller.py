"""Carries out the person's commands. It knows the modes only by name."""

from base64 import b64decode
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mudcrack.app import transfer
from mudcrack.app.keeping import migration
from mudcrack.app.keeping.kept import Entry, played_moves
from mudcrack.app.keeping.profile import Preferences
from mudcrack.app.keeping.storage import GAME, Fields
from mudcrack.app.mode import Mode
from mudcrack.app.modes.lesson import Lesson
from mudcrack.app.modes.play import Play
from mudcrack.app.modes.puzzle import PuzzleMode
from mudcrack.app.modes.study import Study
from mudcrack.app.scheduler import Task
from mudcrack.app.session import Session
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.link import read_link
from mudcrack.game.opponents import Opponent
from mudcrack.game.record import Record, position_id
from mudcrack.game.rules import Colour
from mudcrack.picture.thumbnail import sketch

MODES: dict[str, type[Mode]] = {mode.name: mode for mode in (Play, Study, Lesson, PuzzleMode)}
_BOARD_CONTROLS = ("size", "regular", "bent")


class Controller:
    mode: Mode

    def __init__(self, session: Session) -> None:
        self.session = session
        self.lists_games = False
        self.deleted: tuple[str, Entry] | None = None
        self._unsketchable: set[str] = set()

    def dispatch(self, do: str, arguments: Fields) -> None:
        """The mode has the first say. A command of a mode that has just been left does nothing."""
        method = f"on_{do.replace('-', '_')}"
        if handler := getattr(self.mode, method, None) or getattr(self, method, None):
            handler(**arguments)

    def travel(self) -> None:
        while place := self.session.destination:
            self.session.destination = None
            self.mode = MODES[place["mode"]](self.session, place)

    def place(self) -> Fields:
        return {"mode": self.mode.name, **self.mode.place()}

    def task(self) -> Task | None:
        session = self.session
        if self.lists_games:
            bare = (key for key, entry in session.library.entries().items() if not entry.sketch)
            if game_id := next((key for key in bare if key not in self._unsketchable), None):
                return Task(game_id, lambda: self._sketch(game_id))
        if task := self.mode.task():
            return task._replace(key=(self.mode, task.key))  # thinking ends with the mode that began it
        if session.engines.pool.workers and not session.speedometer.settled and self.mode.name == Play.name:
            board = session.kept.record.setup.board
            return Task(session.speedometer, lambda: session.speedometer.measure(session.engines, board))
        return None

    def _sketch(self, game_id: str) -> Thinking[None]:
        """An imported game gets its picture when it is first listed, as laying out its board takes a while."""
        yield Pause.TIME
        library = self.session.library
        self._unsketchable.add(game_id)
        with suppress(MudcrackError, ZeroDivisionError):
            if entry := library.entry(game_id):
                library.put(game_id, entry._replace(sketch=sketch(library.open(game_id).record.game)))

    def note_storage(self, key: str, value: str | None) -> None:
        """Another tab has written this. Its version of the game on screen is followed, unless a move would be lost."""
        session, kept = self.session, self.session.kept
        if value == session.storage.values.get(key):
            return
        session.storage.note(key, value)
        place = self.place()
        if key == GAME + kept.id and session.library.entry(kept.id):
            theirs = session.library.open(kept.id)
            if _holds_every_move_of(theirs.record, kept.record):
                session.follows_another_tab |= played_moves(theirs.record.head) != played_moves(kept.record.head)
                session.kept = theirs
            else:
                kept.id = session.library.new_id()
                session.save(kept)
        if key in (GAME + kept.id, GAME + str(place.get("id"))) and value:
            session.destination = place

    def on_claim(self, cell: str, tapped: bool = False, owner: str | None = None, position: str = "") -> None:
        """A click that comes at the wrong time, or on what has since changed, does nothing."""
        scene = self.mode.scene()
        game, names = scene.game, scene.game.board.names
        number = names.index(cell) if cell in names else -1
        unchanged = owner in (None, game.owners().get(number, "")) and position in (
            "",
            f"{scene.link} {position_id(game)}",
        )
        if number in scene.open_cells and unchanged:
            self.mode.claim(number, tapped)

    def on_new_game(self) -> None:
        terms = self.session.terms
        self.session.start(terms, self.session.kept.record.setup.board if terms.has_one_board else None)

    def on_set(self, **changes: Any) -> None:
        """A preference is only remembered. A change of terms starts a game, on the same board if it can."""
        session = self.session
        for control, value in changes.items():
            if control in vars(Preferences()):
                session.profile.prefer(**{control: value})
                continue
            terms = session.terms.changed(control, value, Opponent(session.profile.preferences.engine))
            session.start(terms, None if control in _BOARD_CONTROLS else session.kept.record.setup.board)

    def on_challenge(self, opponent: str) -> None:
        """On this board if its game has not begun, or if there is no other."""
        session, kept = self.session, self.session.kept
        terms = session.terms.changed("opponent", opponent, Opponent.GINNY)
        if terms == session.terms and not kept.record.game.winner and not kept.is_study:
            session.go("play")
        else:
            session.start(terms, kept.record.setup.board if terms.has_one_board or not kept.begun else None)

    def on_invite(self) -> None:
        session, kept = self.session, self.session.kept
        terms = replace(session.terms, person=session.terms.person or Colour.BLACK, opponent=Opponent.FRIEND)
        session.start(terms, kept.record.setup.board if terms.has_one_board or not kept.begun else None)

    def on_lesson(self, step: int = 0) -> None:
        self.session.go("lesson", step=step)

    def on_puzzle(self, name: str) -> None:
        self.session.go("puzzle", name=name)

    def on_study(self) -> None:
        self.session.go("study")

    def on_leave(self) -> None:
        self.session.go("study" if self.session.kept.is_study else "play")

    def on_decline(self, what: str = "") -> None:
        session = self.session
        if not session.left_unfinished:
            session.offers_declined = True
        session.left_unfinished = ""
        if what:
            session.profile.advance(knows_the_game=True, puzzle_offered=session.today.toordinal())

    def on_reopen(self, id: str) -> None:
        self.session.take_up(self.session.library.open(id))

    def on_list_games(self, shown: bool) -> None:
        self.lists_games, self.deleted = shown, None
        if shown:
            migration.import_games(self.session.storage, self.session.library)

    def on_delete_game(self, id: str) -> None:
        session = self.session
        if entry := session.library.entry(id):
            self.deleted = id, entry
            session.library.delete(id)
            if id == session.kept.id:
                self.on_new_game()
            elif id == self.mode.place().get("id"):
                self.on_leave()

    def on_undelete(self) -> None:
        if self.deleted:
            self.session.library.put(*self.deleted)
        self.deleted = None

    def on_open_typed(self, text: str) -> None:
        transfer.open_typed(self.session, text)

    def on_open_link(self, link: str) -> None:
        if link.removeprefix("#") == self.mode.scene().link:
            return
        try:
            if wanted := read_link(link):
                self.session.open_link(wanted)
        except MudcrackError as error:
            raise MudcrackError(f"that link cannot be opened: {error}") from None

    def on_open_file(self, name: str, base64: str) -> None:
        before = self.session.library.entry(self.session.kept.id)
        transfer.open_file(self.session, name, b64decode(base64))
        if not self.session.destination and before != self.session.library.entry(self.session.kept.id):
            self.on_reopen(self.session.kept.id)  # a backup has brought a later state of it


def _holds_every_move_of(record: Record, own: Record) -> bool:
    """But for an engine's last reply, which is nobody's loss."""
    line = own.head.line()
    if len(line) > 1 and own.person is line[-2].game.to_move.other and not own.invitation:
        line.pop()
    return record.root.follow(path := line[-1].path()).path() == path
