"""Your games: the list, deleting, and backups."""

from contextlib import suppress
from datetime import date
from functools import lru_cache

from mudcrack.app import starting
from mudcrack.app.commands import Command, Export, Reopen
from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.effects import Effects, TakeUp
from mudcrack.app.keeping import migration
from mudcrack.app.keeping.kept import Entry
from mudcrack.app.modes.mode import Mode
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, paragraph, row
from mudcrack.app.words import counted
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.language import _
from mudcrack.picture.markup import Element, element
from mudcrack.picture.thumbnail import sketch, thumbnail


class DeleteGame(Command):
    id: str


class Undelete(Command):
    pass


class Games(Dialog):
    name = "games"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._deleted: tuple[str, Entry] | None = None
        self._unsketchable: set[str] = set()
        migration.import_games(session.storage, session.library)

    def title(self) -> str:
        return _("Your games")

    def act(self, command: Command, behind: Mode) -> Effects | None:
        session = self.session
        match command:
            case DeleteGame(game_id):
                if entry := session.library.entry(game_id):
                    self._deleted = game_id, entry
                    session.library.delete(game_id)
                    if game_id == session.kept.id:
                        return starting.new_game(session)
                    if game_id == behind.subject():
                        return [TakeUp(session.kept)]
            case Undelete():
                if self._deleted:
                    session.library.put(*self._deleted)
                self._deleted = None
            case _:
                return None
        return []

    def task(self) -> Task | None:
        bare = (key for key, entry in self.session.library.entries().items() if not entry.sketch)
        if game_id := next((key for key in bare if key not in self._unsketchable), None):
            return Task(game_id, lambda: self._sketch(game_id))
        return None

    def _sketch(self, game_id: str) -> Thinking[None]:
        """An imported game gets its picture when it is first listed, as laying out its board takes a while."""
        yield Pause.TIME
        library = self.session.library
        self._unsketchable.add(game_id)
        with suppress(MudcrackError, ZeroDivisionError):
            if entry := library.entry(game_id):
                library.put(game_id, entry._replace(sketch=sketch(library.open(game_id).record.game)))

    def content(self) -> list[Element]:
        session, library = self.session, self.session.library
        entries, notes = library.entries(), []
        if not session.storage.works:
            notes.append(
                paragraph(
                    _("Storage is full or blocked: recent changes will go with this tab. Save them all to a file.")
                )
            )
        if unreadable := len(library.ids()) - len(entries):
            notes.append(paragraph(f"{counted(unreadable, 'stored game')} cannot be read. Nothing has been deleted."))
        if self._deleted:
            notes.append(
                row(paragraph(_("The game is deleted.")), button(_("Bring it back"), Undelete()), style="row undelete")
            )
        if not entries:
            notes.append(paragraph(_("Games that you begin or open are kept here."), "small"))
        listed = [
            _listing(key, entry.title, entry.detail, entry.changed, entry.sketch) for key, entry in entries.items()
        ]
        restoring = element("button", _("Restore from a file…"), type="button", data_chooses_file=True)
        return [
            row(button(_("Save all to a file"), Export("all")), restoring, style="tiles"),
            element("div", notes, role="status"),
            element("ul", listed),
        ]


@lru_cache(maxsize=4096)
def _listing(game_id: str, title: str, detail: str, changed: int, sketch: str) -> Element:
    day = date.fromtimestamp(changed / 1000)
    text = element("span", [element("b", title), element("small", f" {detail}, {day.day} {day:%b %Y}")])
    opening = button([thumbnail(sketch), text], Reopen(game_id), data_game=game_id)
    return element(
        "li", [opening, button("\u00d7", DeleteGame(game_id), "quiet close", aria_label=_("Delete this game"))]
    )
