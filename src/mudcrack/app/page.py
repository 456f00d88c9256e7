"""The page's one door into Python. Each call returns a report as JSON, or nothing if there is no news."""

import json
import time
from collections.abc import Callable
from random import Random
from typing import Any

from mudcrack.app import transfer
from mudcrack.app.controller import Controller
from mudcrack.app.engines import Engines
from mudcrack.app.keeping.layouts import keep_layout
from mudcrack.app.keeping.storage import PLACE, Storage
from mudcrack.app.network import Send
from mudcrack.app.resuming import resume, whole_place
from mudcrack.app.scheduler import Scheduler
from mudcrack.app.screen import compose
from mudcrack.app.session import Session
from mudcrack.app.view import PageReport
from mudcrack.app.words import sentence
from mudcrack.board.graph import Board
from mudcrack.engine.budget import thinking_seconds
from mudcrack.errors import MudcrackError
from mudcrack.game.opponents import LEVELS
from mudcrack.picture.markup import abridged
from mudcrack.picture.pencil import pencil_sheet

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
        self._shown: dict[str, Any] = {}
        self._board: Board | None = None
        self._reported = 0.0

    def start(self, address: str | None, stored: str) -> str:
        """`stored` is the browser's storage, as a JSON object. With no address, a new game starts whatever is there."""
        self.session = Session(Storage(json.loads(stored)), self._engines, self._calendar, self._rng)
        self._controller = Controller(self.session)
        resume(self._controller, address)
        self.session.storage.write_again(PLACE)
        return json.dumps(self._report())

    def command(self, text: str) -> str:
        arguments = json.loads(text)
        do, session, download = arguments.pop("do"), self.session, None
        refused = False
        try:
            if not self._from_the_shim(do, arguments):
                session.message = ""
                if not (download := transfer.exported(do, self._controller.mode)):
                    self._controller.dispatch(do, arguments)
        except MudcrackError as error:
            session.message, refused = sentence(str(error)), True
        report = self._report()
        report["refused"] = refused
        if download:
            report["download"] = download
        if do == "print":
            report["print"] = pencil_sheet(
                self._controller.mode.scene().game.board, session.profile.preferences.show_names
            )
        return json.dumps(report)

    def answer(self, request: int, numbers: bytes) -> str | None:
        """The network's reply to a request."""
        try:
            self._engines.pool.receive(request, numbers)
        except MudcrackError as error:
            self._engines.use_workers(0, "")
            return json.dumps(self._report() | {"fault": str(error)})
        return self.resume()

    def resume(self) -> str | None:
        if self._scheduler.advance():
            return json.dumps(self._report())
        if self._clock() - self._reported < _REPORT_EVERY:
            return None
        return json.dumps(self._heartbeat())

    def _from_the_shim(self, do: str, arguments: dict[str, Any]) -> bool:
        """What the shim says of its own accord. It leaves a message to the person standing."""
        engines, session = self._engines, self.session
        match do:
            case "network":
                self._scheduler.want(None)
                engines.use_workers(arguments["workers"], arguments.get("fault", ""))
            case "fetched":
                engines.downloads.arrived(**arguments)
            case "retry":
                for name in list(engines.downloads.faults):
                    engines.downloads.forget(name)
            case "stored":
                self._controller.note_storage(**arguments)
            case "storage":
                session.storage.works = arguments["works"]
            case "focus":
                session.follows_another_tab = False
                session.storage.write_again(PLACE)
            case "list-games":
                self._controller.on_list_games(**arguments)
            case _:
                return False
        return True

    def _report(self) -> PageReport:
        """Bringing the task into line with what is wanted now is also how a search is cancelled."""
        controller, session = self._controller, self.session
        controller.travel()
        self._scheduler.want(controller.task())
        scene = controller.mode.scene()
        view = compose(controller, scene)
        session.storage.write(PLACE, whole_place(controller, scene.link))
        if (board := session.kept.record.setup.board) is not self._board:
            self._board = board
            keep_layout(session.storage, board)
        report = self._heartbeat()
        report["changes"] = {part: value for part, value in view.items() if self._shown.get(part) != value}
        if "board" in report["changes"]:
            report["changes"]["board"] = abridged(view["board"], self._shown.get("board", []))
        self._shown = dict(view)
        if session.sound and session.profile.preferences.sounds:
            report["sound"] = session.sound
        session.sound = ""
        return report

    def _heartbeat(self) -> PageReport:
        session, self._reported = self.session, self._clock()
        search = session.speedometer.line(thinking_seconds(session.profile.preferences.strength))
        if session.kept.record.person and (opponent := session.kept.record.opponent) in LEVELS:
            search = f"{opponent.called} does not search, and has no Strength."
        return {
            "busy": self._scheduler.key is not None,
            "progress": self._controller.mode.progress(),
            "search": search,
            "changes": {},
            "writes": session.storage.take_writes(),
            "wants": self._engines.downloads.take_requests(),
        }
