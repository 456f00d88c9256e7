"""A browser tab without the browser: the real `Page`, with a storage, a clock and a network that a test drives."""

import json
from base64 import b64encode
from collections import deque
from random import Random

import numpy as np
from mudcrack.app.shelf import THIS_TAB

from mudcrack.app.page import Page
from mudcrack.engine.encoding import INPUT, OUTPUTS
from support.games import shipped_model


class Tab:
    def __init__(self, link="", storage=None, own=None, seed=0, workers=2):
        self.storage = {} if storage is None else storage
        self.own = own or {}
        self.now, self.seconds_a_batch, self.evaluated = 0.0, 0.05, 0
        self.requests, self.writes = deque(), []
        self.page = Page(lambda *request: self.requests.append(request), lambda: self.now, Random(seed))
        self._hear(self.page.start(link, json.dumps(self.storage | self.own)))
        if workers:
            self.send("network", workers=workers)

    @property
    def game(self):
        return self.page.session.table.game

    @property
    def status(self):
        return self.view["status"]

    @property
    def notice(self):
        return (self.view["notice"] or {}).get("text", "")

    def reloaded(self, link=None):
        return Tab(self.view["address"] if link is None else link, self.storage, self.own, seed=1)

    def send(self, do, **arguments):
        self._hear(self.page.command(json.dumps({"do": do, **arguments})))
        return self

    def press(self, label):
        parts = [part for part in (self.view["notice"], self.view["panel"]) if part]
        buttons = [button for part in parts for kind in ("buttons", "choices") for button in part.get(kind, [])]
        return self.send(**next(button for button in buttons if button["label"].startswith(label))["command"])

    def open_file(self, name, text):
        return self.send("open-file", name=name, base64=b64encode(text.encode()).decode())

    def answer(self):
        request, links, positions, cells = self.requests.popleft()
        batch = np.frombuffer(links, np.uint8).reshape(positions, 2, -1, cells)
        self.evaluated += positions
        self.now += self.seconds_a_batch
        outputs = shipped_model()._session.run(OUTPUTS, {INPUT: batch})
        self.answer_with(request, b"".join(part.tobytes() for part in outputs))

    def answer_with(self, request, numbers):
        if report := self.page.answer(request, numbers):
            self._hear(report)

    def settle(self):
        while self.requests:
            self.answer()
        return self

    def claim(self, *cells):
        for cell in cells:
            self.send("claim", cell=cell).settle()
        return self

    def play_out(self):
        while not self.game.winner:
            self.claim(self.game.legal_moves()[0])
        return self

    def _hear(self, text):
        self.report = json.loads(text)
        self.view = self.report.get("view") or self.view
        self.writes += self.report["writes"]
        for key, value in self.report["writes"]:
            area = self.own if key == THIS_TAB else self.storage
            area.pop(key, None)
            if value is not None:
                area[key] = value
