"""Your games: the list, the bin, and backups."""

from contextlib import suppress
from datetime import date
from itertools import islice

from mudcrack.app.dialogs.dialog import Dialog
from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.library import DAYS_IN_THE_BIN
from mudcrack.app.keeping.storage import EARLIER
from mudcrack.app.modes.mode import Mode
from mudcrack.app.protocol.commands import Command, DeleteGame, Export, Go, Reopen, Undelete
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.thinking.scheduler import Task
from mudcrack.app.ui.widgets import button, callout, disclosure, entry, icon_button, listing, paragraph, row
from mudcrack.app.ui.words import opponent_text, outcome, storage_warning, turn_text, unreadable_text
from mudcrack.engine.thinking import Pause, Thinking
from mudcrack.errors import MudcrackError
from mudcrack.language import _, date_text, ngettext
from mudcrack.picture.markup import Element, element
from mudcrack.picture.thumbnail import thumbnail

_PAGE = 50
_DRAWN_AT_ONCE = 8


class ShowMore(Command):
    pass


class Games(Dialog):
    name = "games"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._has_emptied_the_bin = False
        self._drawn: set[str] = set()
        self._shown = _PAGE

    def title(self) -> str:
        return _("Your games")

    def act(self, command: Command, behind: Mode) -> Effects | None:
        if not isinstance(command, ShowMore):
            return None
        self._shown += _PAGE
        return []

    def _listed(self) -> dict[str, Entry]:
        """The games in which a friend waits for the person, and then the latest."""
        library = self.session.library
        waiting = {key: kept for key, kept in library.unfinished(with_friend=True) if kept.is_persons_turn}
        return waiting | dict(islice(library.entries(), self._shown))

    def task(self) -> Task | None:
        bare = [key for key, kept in self._listed().items() if not kept.sketch and key not in self._drawn]
        wanted = tuple(bare[:_DRAWN_AT_ONCE])
        return Task(wanted, lambda: self._tidy(wanted)) if wanted or not self._has_emptied_the_bin else None

    def _tidy(self, game_ids: tuple[str, ...]) -> Thinking[None]:
        """A picture needs its board laid out, so one that is lacking is drawn only when it is listed."""
        self.session.library.empty_the_bin()
        self._has_emptied_the_bin = True
        for game_id in game_ids:
            yield Pause.TIME
            self._drawn.add(game_id)
            with suppress(MudcrackError, ZeroDivisionError):
                self.session.library.draw_sketch(game_id)

    def content(self) -> list[Element]:
        session, listed, stored = self.session, self._listed(), len(self.session.library.ids())
        has_more = len(listed) >= self._shown and stored > len(listed)
        restoring = element("button", _("Restore from a file…"), type="button", data_chooses_file=True)
        elsewhere = _("Each browser, Home Screen app and saved folder keeps its own games. A file carries them across.")
        return [
            element("div", self._notes(0 if has_more else stored - len(listed), stored), role="status"),
            row(button(_("Save all to a file"), Export("all")), restoring, style="tiles"),
            element("ul", [_item(game_id, kept, session.today) for game_id, kept in listed.items()]),
            row(
                button(_("Show more"), ShowMore()) if has_more else None,
                button(_("New study"), Go(StudyPlace(is_new=True)), icon="plus"),
            ),
            row(self._bin(), style="stack"),
            paragraph(elsewhere, "small"),
        ]

    def _bin(self) -> Element | None:
        deleted = [
            entry(_title(kept), _detail(kept, self.session.today), Undelete(game_id), icon="undo-2")
            for game_id, kept in islice(self.session.library.entries(deleted=True), self._shown)
        ]
        told = _("Tap one to bring it back. Each is kept for {days} days, while there is room.", days=DAYS_IN_THE_BIN)
        return disclosure(_("Recently deleted"), paragraph(told, "small"), listing(*deleted)) if deleted else None

    def _notes(self, unreadable: int, stored: int) -> list[Element]:
        storage = self.session.storage
        unreadable += 0 if self.session.chores else len(storage.keys_under(*EARLIER))
        faults = [
            not storage.works and storage_warning(),
            not storage.is_whole and _("This browser will not hand over some of your games just now. None is lost."),
            unreadable and unreadable_text(unreadable),
        ]
        notes = [callout(text, "bad") for text in faults if isinstance(text, str)]
        return notes or ([] if stored else [paragraph(_("Games that you begin or open are kept here."))])


def _title(kept: Entry) -> str:
    game = kept.summary
    if kept.is_study:
        return _("Study: {name}", name=game.name) if game.name else _("A study")
    return outcome(game, kept.mine) or turn_text(game, game.to_move, kept.mine)


def _detail(kept: Entry, today: date) -> str:
    game, day = kept.summary, date.fromtimestamp(kept.changed / 1000)
    size = ngettext("{count} move", "{count} moves", game.moves)
    if game.chapters > 1:
        size = ngettext("{count} chapter", "{count} chapters", game.chapters)
    names = "" if kept.is_study else " · ".join(filter(None, [game.name, opponent_text(game)]))
    return " · ".join(filter(None, [names, size, kept.seed, date_text(day, with_year=day.year != today.year)]))


def _item(game_id: str, kept: Entry, today: date) -> Element:
    title, detail = _title(kept), _detail(kept, today)
    opening = entry(title, detail, Reopen(game_id), picture=thumbnail(kept.sketch), data_game=game_id)
    described = f"{title} ({detail})"
    label = _("Delete: {game}", game=described)
    return element("li", [opening, icon_button(label, DeleteGame(game_id), "trash-2", "quiet")])
