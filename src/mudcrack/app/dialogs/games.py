"""Your games: the list, deleting, and backups."""

from contextlib import suppress
from datetime import date
from itertools import islice

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.doors.new_game import new_game
from mudcrack.app.keeping import migration
from mudcrack.app.keeping.copies import take_back
from mudcrack.app.keeping.kept import Entry
from mudcrack.app.modes.mode import Mode
from mudcrack.app.protocol.commands import Command, Export, Go, Reopen
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places.play import PlayPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, paragraph, row
from mudcrack.app.ui.words import opponent_text, outcome, storage_warning, turn_text, unreadable_text
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.tree import SET_UP
from mudcrack.language import _, ngettext
from mudcrack.picture.markup import Element, element
from mudcrack.picture.thumbnail import thumbnail

_PAGE = 50
_DESCRIBED_AT_ONCE = 8
_DELETIONS_SHOWN = 3  # the latest; each that is brought back uncovers an earlier one


class DeleteGame(Command):
    id: str


class Undelete(Command):
    id: str


class ShowMore(Command):
    pass


class Games(Dialog):
    name = "games"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._deleted: dict[str, tuple[str, dict[str, str]]] = {}  # each one's name, and what was stored of it
        self._described: set[str] = set()
        self._shown = _PAGE
        migration.import_games(session.storage, session.library)

    def title(self) -> str:
        return _("Your games")

    def act(self, command: Command, behind: Mode) -> Effects | None:
        session, library = self.session, self.session.library
        match command:
            case DeleteGame(game_id):
                if entry := library.entry(game_id):
                    self._deleted[game_id] = f"{_title(entry)} ({_detail(entry)})", library.delete(game_id)
                    if game_id == session.kept.id:
                        return new_game(session)
                    if game_id == behind.subject().id:
                        return [Go(PlayPlace())]
            case Undelete(game_id):
                if game_id in self._deleted:
                    take_back(library, self._deleted.pop(game_id)[1])
            case ShowMore():
                self._shown += _PAGE
            case _:
                return None
        return []

    def _listed(self) -> dict[str, Entry]:
        """The games in which a friend waits for the person, and then the latest."""
        library = self.session.library
        waiting = {key: entry for key, entry in library.unfinished(with_friend=True) if entry.is_persons_turn}
        return waiting | dict(islice(library.entries(), self._shown))

    def task(self) -> Task | None:
        lacking = [key for key, entry in self._listed().items() if not (entry.sketch and entry.summary)]
        bare = tuple(key for key in lacking if key not in self._described)[:_DESCRIBED_AT_ONCE]
        return Task(bare, lambda: self._describe(bare)) if bare else None

    def _describe(self, game_ids: tuple[str, ...]) -> Thinking[None]:
        """A game of an earlier release gets its summary and its picture when it is first listed, as they are slow."""
        library = self.session.library
        for game_id in game_ids:
            yield Pause.TIME
            self._described.add(game_id)
            with suppress(MudcrackError, ZeroDivisionError):
                if library.summary(game_id) and (entry := library.entry(game_id)) and not entry.sketch:
                    library.draw_sketch(game_id)

    def content(self) -> list[Element]:
        listed, stored = self._listed(), len(self.session.library.ids())
        has_more = len(listed) >= self._shown and stored > len(listed)
        restoring = element("button", _("Restore from a file…"), type="button", data_chooses_file=True)
        elsewhere = _("Each browser, Home Screen app and saved folder keeps its own games. A file carries them across.")
        return [
            row(button(_("Save all to a file"), Export("all")), restoring, style="tiles"),
            element("div", self._notes(0 if has_more else stored - len(listed), stored), role="status"),
            element("ul", [_listing(game_id, entry) for game_id, entry in listed.items()]),
            row(button(_("Show more"), ShowMore()) if has_more else None),
            paragraph(elsewhere, "small"),
        ]

    def _notes(self, unreadable: int, stored: int) -> list[Element]:
        notes = [] if stored else [_("Games that you begin or open are kept here.")]
        if not self.session.storage.works:
            notes.append(storage_warning())
        if unreadable:
            notes.append(unreadable_text(unreadable))
        undeleting = [
            row(
                paragraph(_("Deleted: {game}", game=name), "small"),
                button(_("Bring it back"), Undelete(game_id), aria_description=name),
                style="undelete",
            )
            for game_id, (name, _stored) in [*self._deleted.items()][-_DELETIONS_SHOWN:]
        ]
        return [*map(paragraph, notes), *undeleting]


def _title(entry: Entry) -> str:
    if not (game := entry.summary):
        return "…"
    if entry.is_study:
        return _("Study: {name}", name=game.name) if game.name else _("A study")
    return outcome(game, entry.mine) or turn_text(game, game.to_move, entry.mine)


def _detail(entry: Entry) -> str:
    game = entry.summary
    steps = entry.moves[game.head_start if game else 0 :]
    size = ngettext("{count} move", "{count} moves", sum(not step.startswith(SET_UP) for step in steps))
    if game and game.chapters > 1:
        size = ngettext("{count} chapter", "{count} chapters", game.chapters)
    against = opponent_text(game) if game and not entry.is_study else ""
    return " · ".join(filter(None, [against, size, entry.seed, str(date.fromtimestamp(entry.changed / 1000))]))


def _listing(game_id: str, entry: Entry) -> Element:
    title, detail = _title(entry), _detail(entry)
    text = element("span", [element("b", title), element("small", f" {detail}")])
    opening = button([thumbnail(entry.sketch), text], Reopen(game_id), data_game=game_id)
    described = f"{title} ({detail})"
    deleting = button("\u00d7", DeleteGame(game_id), "quiet close", aria_label=_("Delete: {game}", game=described))
    return element("li", [opening, deleting])
