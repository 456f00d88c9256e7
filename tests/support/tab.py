"""A browser without the browser: the real `Page`, with a storage, a clock and a network that a test drives."""

import json
from base64 import b64encode
from collections import deque
from functools import cache
from itertools import count
from random import Random
from typing import get_args

import numpy as np

from mudcrack import read_game
from mudcrack.app.keeping.storage import EARLIER, PREFIX, UNSAVED
from mudcrack.app.modes.fetching import Fetching
from mudcrack.app.page import Page
from mudcrack.app.screen import whole_scene
from mudcrack.app.terms import Control
from mudcrack.course.files import course_text
from mudcrack.picture.overlay import Meaning
from mudcrack.resources import puzzles_text
from support.games import shipped_model

DAY = 86_400
_OF_A_TAB, _OWN = f"{PREFIX}tab:", f"{PREFIX}own:"
_TEXTS = {"puzzles": cache(puzzles_text), "course": cache(course_text)}


class Device:
    """What the tabs of one browser share."""

    def __init__(self, storage=None, seed=0):
        self.storage, self.tabs, self.seeds = dict(storage or {}), [], count(1000 * seed)
        self.time = 1_800_000_000.0
        self.full = False
        self.missing = set()  # of the files that are fetched when wanted

    def calendar(self):
        self.time += 0.01
        return self.time


class Tab:
    def __init__(self, link="", device=None, own=None, workers=2, catalogue=""):
        self.device, self.own = device or Device(), dict(own or {})
        self.now, self.seconds_a_batch, self.evaluated, self.fetched = 0.0, 0.05, 0, []
        self.requests, self.news, self.alarm = deque(), deque(), None
        self._catalogue = catalogue
        self.heard = []  # what other tabs have stored
        self.view, self._refused, self._told = {}, {}, []
        self.page = Page(self._ask, self._wake, self._clock, self.device.calendar, Random(next(self.device.seeds)))
        self.device.tabs.append(self)
        self._hear(self.call("start", link, json.dumps(self.device.storage | self.own), catalogue))
        if workers:
            self.send("network", workers=workers)

    @property
    def scene(self):
        return whole_scene(self.page.controller)

    @property
    def game(self):
        return self.scene.game

    @property
    def marks(self):
        """The strongest meaning of each marked cell."""
        overlay, names = self.scene.overlay, self.game.board.names
        return {names[cell]: meaning.name.lower() for meaning in reversed(Meaning) for cell in overlay.cells(meaning)}

    @property
    def advised(self):
        return [cell["data-cell"] for _, cell, _ in self.elements("board") if "data-advised" in cell]

    @property
    def status(self):
        return " ".join(filter(None, [self.view["status"], self.view["detail"]]))

    @property
    def notice(self):
        return text_of(self.view["notice"][:1])

    @property
    def controls(self):
        """What each setting shows."""
        shown, dialog = {}, self.view["dialog"]
        for _, attributes, _ in self.show("options").elements("controls", "dialog_content"):
            if "data-sets" in attributes and (attributes.get("type") != "radio" or "data-checked" in attributes):
                sets = json.loads(attributes["data-sets"])
                value = attributes.get("data-value", attributes.get("value", "data-checked" in attributes))
                shown[sets.get("name") or sets["control"]] = value
        self.show(dialog)
        return shown

    def elements(self, *parts):
        waiting = [tree for part in parts for tree in self.view[part]][::-1]
        while waiting:
            yield (tree := waiting.pop())
            waiting += [] if isinstance(tree[2], str) else tree[2][::-1]

    def text(self, *parts):
        return " ".join(text_of(self.view[part]) for part in parts)

    def buttons(self, *parts):
        """The label and the command of each one that is enabled."""
        parts = parts or ("dialog_content", "left", "right", "notice", "panel", "controls")
        return [
            (attributes.get("aria-label") or text_of(children), json.loads(attributes["data-command"]))
            for _, attributes, children in self.elements(*parts)
            if "data-command" in attributes
        ]

    def shared(self, label):
        """The link and the text that a button shares."""
        found = next(
            button
            for _, button, text in self.elements("panel", "notice")
            if "data-share" in button and text_of(text) == label
        )
        return found["data-share"], found["data-text"]

    def listed(self):
        """The text of each entry under Your games."""
        entries = [
            label for label, command in self.show("games").buttons("dialog_content") if command["do"] == "reopen"
        ]
        self.show("")
        return entries

    def call(self, method, *arguments):
        return getattr(self.page, method)(*arguments)

    def close(self):
        self.device.tabs.remove(self)

    def reloaded(self, link=None, workers=2):
        self.close()
        return Tab(self.view["address"] if link is None else link, self.device, self.own, workers, self._catalogue)

    def send(self, do, **arguments):
        self._hear(self.call("command", json.dumps({"do": do, **arguments})))
        return self

    def press(self, label):
        found = [command for text, command in self.buttons() if text.startswith(label)]
        assert found, f"no button {label!r} among {[text for text, _ in self.buttons()]}"
        assert not self.send(**found[0]).report.get("late"), f"nothing takes {found[0]}"
        return self

    def set(self, **values):
        """Preferences and terms, as their inputs would."""
        for name, value in values.items():
            if name in get_args(Control):
                self.send("change-terms", control=name, value=value)
            else:
                self.send("prefer", name=name, value=value)
        return self

    def go(self, mode, **place):
        return self.send("go", place={"mode": mode, **place}).settle_downloads()

    def settle_downloads(self):
        return self.until(lambda: not isinstance(self.page.controller.mode, Fetching) or not self._has_work())

    def show(self, dialog):
        self.send("show-dialog", name=dialog) if dialog else self.send("close-dialog")
        return self.until(lambda: self.text("dialog_content") != "Downloading…")

    def open_link(self, link):
        return self.send("open-link", link=link)

    def open_file(self, name, text):
        return self.send("open-file", name=name, base64=b64encode(text.encode()).decode())

    def restore(self, backup):
        return self.open_file("games.json", backup).until(lambda: self.notice != "Restoring…")

    def saved(self, what):
        return self.send("export", what=what).until(lambda: "download" in self.report).report["download"]["text"]

    def step(self):
        """Lets one thing happen. False if nothing is left to."""
        if self.heard:
            changes, self.heard = self.heard, []
            present = [[key, self.device.storage.get(key)] for key in dict(changes)]
            self.send("stored", changes=[change for change in changes if change[1] is not None] + present)
        elif self.news:
            self.send(**self.news.popleft())
        elif self.requests:
            batch, content = self.requests.popleft()
            links = np.frombuffer(content, np.uint8).reshape(batch["shape"])
            self.evaluated += len(links)
            self.now += self.seconds_a_batch
            outputs = shipped_model(batch["model"])._session.run(batch["outputs"], {batch["input"]: links})
            self.answer_with(batch["request"], b"".join(part.tobytes() for part in outputs))
        elif self.alarm is not None:
            self.now, self.alarm = max(self.now, self.alarm), None
            self._hear(self.call("resume"))
        else:
            return False
        return True

    def steps(self, most):
        all(self.step() for _ in range(most))
        return self

    def settle(self):
        assert not self.steps(100_000).step()
        return self

    def until(self, condition):
        while not condition():
            assert self.step()
        return self

    def answer_with(self, request, numbers):
        self._hear(self.call("answer", request, numbers))

    def claim(self, *cells):
        for cell in cells:
            self.send("claim", cell=cell).until(lambda: self.view["state"] != "thinking" or not self._has_work())
        return self

    def play_out(self):
        while not self.settle().game.winner:
            self.claim(self.game.legal_moves()[0])
        return self

    def _has_work(self):
        return self.heard or self.news or self.requests or self.alarm is not None

    def _ask(self, batch, content):
        self.requests.append((json.loads(batch), content))

    def _wake(self, seconds):
        self.alarm = self.now + seconds

    def _clock(self):
        self.now += 0.00005
        return self.now

    def _hear(self, text):
        if not text:
            return
        self.report = report = json.loads(text)
        board = unabridged(report["changes"].get("board", [["", {}, ""]]), self.view.get("board", []))
        self.view |= report["changes"] | {"board": board}
        for name in report["wants"]:
            self.fetched.append(name)
            fault = "its file is missing" if name in self.device.missing else ""
            content = _TEXTS.get(name, str)()
            self.news.append({"do": "fetched", "name": name, "text": content, "fault": fault})
        self._refused |= dict(report["writes"])
        self._refused = {key: value for key, value in self._refused.items() if not self._store(key, value)}
        if list(self._refused) != self._told or UNSAVED in dict(report["writes"]):
            self._told = list(self._refused)
            self.news = deque(
                [{"do": "refused", "keys": self._told}, *(it for it in self.news if it["do"] != "refused")]
            )

    def _store(self, key, value):
        device, is_shared = self.device, not key.startswith((_OF_A_TAB, _OWN))
        if device.full and is_shared and (value is not None or key.startswith(EARLIER)):
            return False
        if key.startswith(EARLIER):
            self.own.pop(key, None)
        for area in [device.storage] * (not key.startswith(_OWN)) + [self.own] * (not is_shared):
            area.pop(key, None)
            area.update({} if value is None else {key: value})
        for other in device.tabs if is_shared else ():
            if other is not self:
                other.heard.append([key, value])
        return True


def unabridged(trees, before):
    if isinstance(trees, str) or isinstance(before, str):
        return trees
    whole = [[*new[:2], unabridged(new[2], old[2])] if new[0] else old for new, old in zip(trees, before, strict=False)]
    return whole + trees[len(before) :]


def text_of(children):
    return children if isinstance(children, str) else "".join(text_of(child[2]) for child in children)


def lines(tab):
    """All those of the game that the tab would save."""
    ends = (node for node in read_game(tab.saved("game")).root.walk() if not node.variations)
    return sorted(" ".join(node.game.moves) for node in ends)
