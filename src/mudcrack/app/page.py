"""The page's one door into Python. Each call returns JSON for the shim, or nothing if nothing has changed."""

import json
import time
from base64 import b64decode
from collections.abc import Callable
from random import Random
from typing import Any

from mudcrack.app.lesson import STEPS
from mudcrack.app.mind import Mind
from mudcrack.app.network import Send
from mudcrack.app.review import Review
from mudcrack.app.session import Session
from mudcrack.app.shelf import Shelf
from mudcrack.app.transfer import download, read_file, read_typed
from mudcrack.app.view import view
from mudcrack.app.words import sentence
from mudcrack.board.file import write_board
from mudcrack.board.layout import lay_out
from mudcrack.engine.budget import thinking_seconds
from mudcrack.engine.thinking import Thinking
from mudcrack.errors import MudcrackError
from mudcrack.game.link import read_link
from mudcrack.game.rules import Game
from mudcrack.game.sgf import write_sgf
from mudcrack.picture.position import pencil_sheet, position_svg

HINT_SECONDS, REVIEW_SECONDS, MEASURING_SECONDS = 0.7, 0.3, 0.4
_HINT_SIMULATIONS = 4  # for each cell at the least, so that a slow device too rates every opening
_MEASUREMENTS = 4  # WebAssembly runs several times slower until the browser has optimised it
_REPORT_EVERY = 0.25  # seconds; a report also tells the shim that the workers are alive
_MEASURING = "measuring"
_NOT_SAVED = "This browser's storage is blocked or full. To keep this game, save it as a file from the menu."


class Page:
    def __init__(self, send: Send, clock: Callable[[], float] = time.monotonic, rng: Random | None = None) -> None:
        self._rng, self._clock = rng or Random(), clock
        self._mind = Mind(send, clock, self._rng)
        self._message = self._network_fault = ""
        self._measured = self._warned_of_storage = False
        self._reported = 0.0

    def start(self, link: str, stored: str) -> str:
        """`stored` is the browser's storage, as a JSON object."""
        shelf, wanted = Shelf(json.loads(stored), time.time), None
        try:
            wanted = read_link(link)
        except MudcrackError as error:
            self._message = sentence(f"that link cannot be opened: {error}")
        self.session = Session(shelf, self._rng, wanted)
        if shelf.set_aside and not self._message:
            self._message = "Some stored data could not be read. It has been set aside, not deleted."
        return self._report()

    def command(self, text: str) -> str:
        command = json.loads(text)
        try:
            extras = self._system(command)
            if extras is None:
                self._message = ""
                if not (extras := self._export(command)):
                    self._act(command)
        except MudcrackError as error:
            self._message, extras = sentence(str(error)), None
        self._think()
        return self._report(extras)

    def answer(self, request: int, numbers: bytes) -> str | None:
        """The network's reply to a request."""
        try:
            self._mind.network.receive(request, numbers)
        except MudcrackError as error:
            self._lose_network("")
            return self._report({"fault": str(error)})
        if self._mind.advance():
            self._think()
            return self._report()
        if self._clock() - self._reported < _REPORT_EVERY:
            return None
        return self._report(whole=isinstance(self.session.aside, Review))

    def _system(self, command: dict[str, Any]) -> dict[str, object] | None:
        """What the shim says of its own accord. It leaves a message to the person standing."""
        match command:
            case {"do": "network", "workers": 0, "fault": str(fault)}:
                self._lose_network(fault)
            case {"do": "network", "workers": int(workers)}:
                self._mind.network.use_workers(workers)
                self._network_fault, self._measured = "", False
            case {"do": "stored", "key": str(key), "value": str() | None as value}:
                self.session.note_storage(key, value)
            case {"do": "storage-failed"}:
                if not self._warned_of_storage:
                    self._message, self._warned_of_storage = _NOT_SAVED, True
            case {"do": "dismiss"}:
                if not self._message:
                    self.session.dismiss_offer()
                self._message = ""
            case _:
                return None
        return {}

    def _export(self, command: dict[str, Any]) -> dict[str, object] | None:
        record, names = self.session.table.shown, self.session.settings.show_names
        game = record.game
        match command["do"]:
            case "save-game":
                return {"download": download(game, "sgf", "application/x-go-sgf", write_sgf(record))}
            case "save-board":
                return {
                    "download": download(
                        game, "json", "application/json", write_board(game.board, lay_out(game.board).polygons)
                    )
                }
            case "save-picture":
                return {
                    "download": download(game, "svg", "image/svg+xml", position_svg(self.session.scene().game, names))
                }
            case "print":
                return {"print": pencil_sheet(game, names)}
        return None

    def _act(self, command: dict[str, Any]) -> None:
        session = self.session
        plain: dict[str, Callable[[], None]] = {
            "new-game": session.new_game,
            "undo": session.undo,
            "redo": session.redo,
            "hint": session.toggle_hint,
            "review": session.review,
            "try-again": session.try_again,
        }
        match command:
            case {"do": str(name)} if name in plain:
                plain[name]()
            case {"do": "claim", "cell": str(cell)}:
                session.claim(cell, tapped=bool(command.get("tapped")))
            case {"do": "set", **changes}:
                session.change_settings(changes)
            case {"do": "lesson"} if (step := command.get("step", 0)) in range(len(STEPS)):
                session.learn(step)
            case {"do": "step"}:
                if isinstance(review := session.aside, Review):
                    review.go_to(command.get("ply", review.ply) + command.get("by", 0))
            case {"do": "leave"}:
                session.aside = None
            case {"do": "reopen", "key": str(key)}:
                session.reopen(key)
            case {"do": "open-typed", "text": str(text)}:
                session.open(read_typed(text))
            case {"do": "open-link", "link": str(link)}:
                if (wanted := read_link(link)) is not None:
                    session.open(wanted)
            case {"do": "open-file", "name": str(name), "base64": str(content)}:
                session.open(read_file(name, b64decode(content)))
            case _:
                raise MudcrackError("the page sent a command that is not known")

    def _lose_network(self, fault: str) -> None:
        self._mind.begin(None, None)
        self._mind.network.use_workers(0)
        self._network_fault = fault

    def _think(self) -> None:
        """Bring Ginny's thought into line with what is wanted now. That is how a search is cancelled."""
        mind = self._mind
        while mind.network.lanes:
            subject, thought = self._wanted()
            if subject is not mind.subject:
                mind.begin(subject, thought)
            elif subject is self.session.table and mind.budget:
                mind.budget.seconds = self._move_seconds
            if not mind.advance():
                return

    def _wanted(self) -> tuple[object, Thinking[None] | None]:
        session, mind, cells = self.session, self._mind, len(self.session.table.game.board)
        if isinstance(review := session.aside, Review) and review.progress < 1:
            return review, review.think(mind.ginny, lambda: mind.allow(REVIEW_SECONDS, cells))
        if not session.aside and session.table.ginny_to_move:
            return session.table, self._move()
        if not session.aside and session.hint and not session.hint.ready:
            return session.hint, session.hint.think(
                mind.ginny, lambda: mind.allow(HINT_SECONDS, _HINT_SIMULATIONS * cells)
            )
        return (None, None) if self._measured else (_MEASURING, self._measure())

    def _move(self) -> Thinking[None]:
        move = yield from self._mind.ginny.choose(self.session.table.game, self._mind.allow(self._move_seconds))
        self._measured |= bool(self._mind.speed)
        self.session.play(move)

    def _measure(self) -> Thinking[None]:
        empty = Game(self.session.table.game.board, pie=False)
        for _ in range(_MEASUREMENTS):
            yield from self._mind.ginny.assess(empty, self._mind.allow(MEASURING_SECONDS))
        self._mind.ginny.forget()
        self._measured = True

    @property
    def _move_seconds(self) -> float:
        return thinking_seconds(self.session.settings.strength)

    def _progress(self) -> float | None:
        subject, budget = self._mind.subject, self._mind.budget
        if isinstance(subject, Review):
            return subject.progress
        if subject is self.session.table and budget and budget.seconds > 1:
            return min(1.0, budget.spent / budget.seconds)
        return None

    def _report(self, extras: dict[str, object] | None = None, *, whole: bool = True) -> str:
        self._reported = self._clock()
        mind, shelf = self._mind, self.session.shelf
        report: dict[str, object] = {
            "busy": mind.subject is not None,
            "progress": self._progress(),
            "search": mind.search_line(self._move_seconds),
        }
        if whole:
            report["view"] = view(self.session, self._message, bool(mind.network.lanes), self._network_fault)
        writes, shelf.writes = shelf.writes, []
        return json.dumps({**report, "writes": writes, **(extras or {})})
