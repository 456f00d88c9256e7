"""The page's one door into Python. Each call returns a report as JSON, or nothing if there is no news."""

import json
import time
from collections.abc import Callable
from random import Random

from mudcrack.app.controller import Controller
from mudcrack.app.keeping.layouts import keep_layout
from mudcrack.app.keeping.news import note_stored
from mudcrack.app.keeping.safety import note_persistence
from mudcrack.app.keeping.storage import EARLIER, PLACE, PREFIX, Storage
from mudcrack.app.modes.play.controls import search_line
from mudcrack.app.protocol import commands
from mudcrack.app.protocol.changes import changes
from mudcrack.app.protocol.commands import Command, News
from mudcrack.app.protocol.effects import Deliver, Print, Say, Sound
from mudcrack.app.protocol.places import PlayPlace
from mudcrack.app.protocol.view import PageReport, View
from mudcrack.app.returning import bookmark, resume, upgrade
from mudcrack.app.screen import compose
from mudcrack.app.session import Session
from mudcrack.app.thinking.engines import Engines
from mudcrack.app.thinking.network import Send
from mudcrack.app.thinking.scheduler import Scheduler
from mudcrack.app.ui.widgets import button
from mudcrack.app.ui.words import sentence
from mudcrack.board.graph import Board
from mudcrack.errors import MudcrackError
from mudcrack.language import _, use_catalogue
from mudcrack.typed import parse

_REPORT_EVERY = 0.25  # seconds; a report also tells the shim that the workers are alive


class Page:
    def __init__(
        self,
        send: Send,
        wake: Callable[[float], None],
        clock: Callable[[], float] = time.monotonic,
        calendar: Callable[[], float] = time.time,
        rng: Random | None = None,
    ) -> None:
        """`wake` asks for `resume` to be called after so many seconds."""
        self._rng, self._clock, self._calendar = rng or Random(), clock, calendar
        self._engines = Engines(send, clock, self._rng)
        self._scheduler = Scheduler(clock, wake, self._engines.pool.drop_requests)
        self._shown: View | None = None
        self._board: Board | None = None
        self._reported = 0.0

    def start(self, address: str | None, stored: str, catalogue: str = "") -> str:
        """`stored` is the browser's storage, as a JSON object. With no address, a new game starts whatever is there."""
        use_catalogue(catalogue)
        self.session = Session(Storage(json.loads(stored)), self._engines, self._calendar, self._rng)
        self.controller = Controller(self.session)
        resume(self.controller, address)
        self.session.storage.write_again(PLACE)
        return json.dumps(self._report())

    def command(self, text: str) -> str:
        """An ill-formed command is a fault of the program, and raises."""
        fields = json.loads(text)
        if fields["do"] not in Command.kinds:  # its mode was open before the worker was replaced, and is not now
            return json.dumps(self._report() | {"refused": False, "late": True})
        command = parse(Command, fields, strict=True)
        try:
            taken = self._hear(command) if isinstance(command, News) else self.controller.handle(command)
        except MudcrackError as error:
            self.controller.perform([Say(sentence(str(error)))])
            return json.dumps(self._report() | {"refused": True})
        return json.dumps(self._report() | {"refused": False, "late": not taken})

    def answer(self, request: int, numbers: bytes) -> str | None:
        """The network's reply to a request."""
        try:
            self._engines.pool.receive(request, numbers)
        except MudcrackError as error:
            self._engines.use_workers(0, "")
            return json.dumps(self._report() | {"fault": str(error)})
        return self.resume()

    def resume(self) -> str | None:
        if (effects := self._scheduler.advance()) is not None:
            try:
                self.controller.perform(effects)
            except MudcrackError as error:  # the place that was waited for does not exist
                self.controller.perform([Say(sentence(str(error))), commands.Go(PlayPlace())])
            return json.dumps(self._report())
        if self._clock() - self._reported < _REPORT_EVERY:
            return None
        return json.dumps(self._heartbeat())

    def _hear(self, news: News) -> bool:
        engines, session = self._engines, self.session
        match news:
            case commands.Network(workers, fault):
                self._scheduler.want(None)
                engines.use_workers(workers, fault)
            case commands.Fetched(name, text, fault):
                engines.downloads.arrived(name, text, fault)
            case commands.Retry():
                engines.downloads.forget_faults()
                self.controller.handle(commands.Dismiss())
            case commands.Translated(catalogue, fault):
                use_catalogue(catalogue)
                if fault:
                    words = _("The language could not be loaded: {cause}.", cause=fault)
                    self.controller.perform([Say(words, (button(_("Try again"), commands.Retry()),))])
            case commands.Visibility(visible):
                session.idle.page_is_visible = visible
            case commands.Focus():
                session.follows_another_tab = False
                session.storage.write_again(PLACE)
            case commands.Stored(stored):
                self._note_stored(stored)
            case commands.Refused(keys):
                session.storage.note_refused(keys)
                if keys:
                    session.library.empty_the_bin(needs_room=True)
            case commands.Readable(whole):
                session.storage.is_whole = whole
            case commands.Cleared():
                for key in session.storage.keys_under(PREFIX):
                    session.storage.write_again(key)
            case commands.Persistence(granted):
                note_persistence(session.library, granted)
            case _:
                return False
        return True

    def _note_stored(self, stored: list[tuple[str, str | None]]) -> None:
        session = self.session
        before = session.library.entry(session.kept.id)
        for key, text in stored:
            note_stored(session.library, key, text)
        after = session.library.entry(session.kept.id)
        session.follows_another_tab |= bool(after and after.line != (before and before.line))
        if any(text and key.startswith(EARLIER) for key, text in stored):
            upgrade(self.controller)

    def _report(self) -> PageReport:
        """Bringing the task into line with what is wanted now is also how a search is cancelled."""
        controller, session = self.controller, self.session
        controller.follow_storage()
        if session.library.has_kept_both:
            session.library.has_kept_both = False
            controller.perform([Say(_("Two copies had changed in different ways. Both versions are kept."))])
        self._scheduler.want(controller.task())
        view = compose(controller)
        session.storage.write(PLACE, bookmark(controller, view["address"]))
        if (board := session.kept.record.setup.board) is not self._board:
            self._board = board
            keep_layout(session.storage, board)
        report = self._heartbeat()
        report["changes"], self._shown = changes(view, self._shown), view
        while controller.for_the_shim:
            match controller.for_the_shim.pop(0):
                case Sound(name) if session.profile.preferences.sounds:
                    report["sound"] = name
                case Deliver(name, media_type, text, words, link):
                    report["download"] = {"name": name, "type": media_type, "text": text, "words": words, "link": link}
                case Print(sheet):
                    report["print"] = sheet
        return report

    def _heartbeat(self) -> PageReport:
        self._reported = self._clock()
        return {
            "busy": self._scheduler.key is not None,
            "progress": self.controller.mode.progress(),
            "search": search_line(self.session),
            "changes": {},
            "writes": self.session.storage.take_writes(),
            "wants": self._engines.downloads.take_requests(),
        }
