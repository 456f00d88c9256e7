"""A person at the page."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Error, expect

from mudcrack.game.link import read_link

PATIENCE = 90_000  # ms; only a broken page waits this long
TODAY = date(2027, 3, 10)  # for Python in the page
PAGE_CLOCK = Path(__file__).with_name("page_clock.js").read_text(encoding="utf-8")
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1100, "height": 700}}
DOUBLE_TAP = 520  # ms, within which the page ignores a tap on what has just changed
OWNERS = (
    "Object.fromEntries([...document.querySelectorAll('[data-owner]')].map(c => [c.dataset.cell, c.dataset.owner]))"
)
# The state, the owners and the stored place, read in one instant.
SNAPSHOT = f"[document.body.dataset.state, {OWNERS}, JSON.parse(sessionStorage['mudcrack-y:4:tab:place'])]"
FOLLOW = """(link) => new Promise((resolve) => {
  if (location.hash === `#${link}`) return resolve();
  addEventListener("popstate", () => resolve(), { once: true });
  location.hash = link;
})"""
SEND = """(command) => {
  const button = document.body.appendChild(document.createElement("button"));
  button.dataset.command = JSON.stringify(command);
  button.click();
  button.remove();
}"""
TWO_FRAMES = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"
CLEAR = """() => {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  document.activeElement.blur();
  scrollTo(0, 0);
}"""
_AXES = (("x", "width"), ("y", "height"))
CRASH_MESSAGE = "a crash that the test caused"
CRASH = f"void Promise.reject(new Error('{CRASH_MESSAGE}'))"
expect.set_options(timeout=PATIENCE)


class Look(NamedTuple):
    width: int
    height: int
    scheme: str = "light"


LOOKS = {
    "phone": Look(360, 640),
    "phone-dark": Look(360, 640, "dark"),
    "desktop": Look(1280, 760),
    "desktop-dark": Look(1280, 760, "dark"),
    "narrow": Look(320, 568),
    "tall": Look(393, 852),
    "sideways": Look(667, 331),
}


def owners_in(game):
    return {game.board.names[cell]: colour for cell, colour in game.owners().items()}


def checked_game(snapshot):
    """The tab's game, replayed by the native rules. The page must show just that."""
    state, owners, stored = snapshot
    record = read_link(stored["address"]).record
    game = record.game
    assert owners == owners_in(game)
    assert state == ("over" if game.winner else "yours" if record.person in (None, game.to_move) else "thinking")
    return game


class Person:
    def __init__(self, page):
        self.page, self._last_box = page, None
        self.status, self.notice, self.seed = map(page.locator, ("#status", "#notice", "#seed"))

    @property
    def owners(self):
        return self.page.evaluate(OWNERS)

    @property
    def game(self):
        return checked_game(self.page.evaluate(SNAPSHOT))

    @property
    def layout_faults(self):
        self.page.evaluate(TWO_FRAMES)  # a long status is fitted in the second
        return self.page.evaluate(LAYOUT_FAULTS)

    def takes_on(self, look):
        width, height, scheme = LOOKS[look]
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.emulate_media(color_scheme=scheme)
        return self

    def workers(self, name):
        """Those called "python" or "network"."""
        found = []
        for worker in self.page.workers:
            with suppress(Error):  # it may have just ended
                found += [worker] * (worker.evaluate("self.name") == name)
        return found

    def lets_seconds_pass(self, seconds):
        """For the page's watchdogs, which otherwise stand still."""
        self.page.evaluate("seconds => window.passSeconds?.(seconds)", seconds)
        return self

    def waits_until(self, condition, seconds_a_try=0):
        for _ in range(PATIENCE // 100):
            if condition():
                return self
            self.lets_seconds_pass(seconds_a_try).page.wait_for_timeout(100)
        raise AssertionError(f"waited in vain; the page says: {self.status.inner_text()}")

    def waits_for(self, *states):
        self.page.wait_for_selector(", ".join(f"body[data-state={state}]" for state in states), state="attached")
        return self

    def is_shown(self, mode):
        expect(self.page.locator("body")).to_have_attribute("data-mode", mode)
        return self

    def rests(self):
        """Until Python has answered every command."""
        self.page.wait_for_selector("body:not([data-work=answering])", state="attached")
        return self

    def is_idle(self):
        """Until Python has nothing left to think about, or to wait for."""
        self.page.wait_for_selector("body:not([data-work])", state="attached")
        return self

    def follows(self, link):
        """In the running page."""
        self.page.evaluate(FOLLOW, link)
        return self.rests()

    def sends(self, do, **arguments):
        """A command, as a button would, whatever the language."""
        self.page.evaluate(SEND, {"do": do, **arguments})
        return self.rests()

    def waits_for_ginny(self):
        expect(self.page.locator("#search")).to_contain_text(re.compile(r"\d\D{2,}\d"))  # seconds, then simulations
        return self

    def sees(self, stones):
        expect(self.page.locator("[data-owner]")).to_have_count(stones)
        return self

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def clicks(self, target):
        """Never so soon after a click on the same spot that the two are a double tap."""
        target.scroll_into_view_if_needed()
        box, last = target.bounding_box(), self._last_box
        if last and all(abs(box[at] - last[at]) < max(box[size], last[size]) for at, size in _AXES):
            self.page.wait_for_timeout(DOUBLE_TAP)
        self._last_box = box
        target.click()
        return self

    def claims(self, *names):
        for name in names:
            before = self.cell(name).get_attribute("data-owner")
            self.clicks(self.cell(name))
            expect(self.page.locator(f'[data-cell="{name}"][data-owner]:not([data-owner="{before}"])')).to_be_attached()
        return self

    def plays(self, *names):
        for name in names:
            self.claims(name).waits_for("yours", "over")
        return self

    def plays_to_the_end(self):
        while not (game := self.waits_for("yours", "over").game).winner:
            self.claims(game.legal_moves()[0])
        return game

    def presses(self, name):
        return self.clicks(self.button(name))

    def button(self, name):
        """In the dialog, if one is open."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name, exact=True)

    def opens(self, *entries):
        """The menu, and then each of these."""
        for name in ("Menu", *entries):
            self.presses(name)
        return self

    def asks_for_the_cell(self):
        """A hint that has an idea to tell shows its cell at the second asking."""
        cell = self.page.locator("[data-advised]")
        further = self.button("Show the cell").or_(self.button("Show the answer"))
        self.presses("Hint")
        expect(cell.or_(further).first).to_be_attached()
        return self if cell.count() else self.clicks(further)

    def picks(self, colour):
        return self.clicks(self.page.get_by_role("radiogroup", name="You play").get_by_role("radio", name=colour))

    def sets_strength(self, strength):
        self.page.get_by_role("slider", name="Strength").fill(str(strength))
        return self

    def chooses(self, option, value=None):
        field = self.opens("Options").page.get_by_label(option)
        self.clicks(field) if value is None else field.select_option(value)
        self.page.keyboard.press("Escape")
        return self

    def opens_seed(self, text):
        self.seed.fill(text)
        self.seed.press("Enter")
        return self

    def saves(self, *entries):
        with self.page.expect_download() as download:
            self.opens(*entries)
        if len(entries) > 1:  # the dialog stays open
            depth = self.page.evaluate("history.state.depth")
            # Closing goes back in the history, which would cut short a reload.
            self.presses("Close").page.wait_for_function("(depth) => !depth || history.state.depth < depth", arg=depth)
        return download.value.path().read_bytes()

    def starts_afresh(self, link, viewport):
        """As a first visit does, but in the Python that is running."""
        self.page.emulate_media(media="screen")
        self.page.set_viewport_size(viewport)
        self.page.evaluate(CLEAR)
        [python] = self.rests().workers("python")
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        python.evaluate("(link) => onmessage({ data: { link, stored: {}, catalogue: '' } })", link)
        self.page.wait_for_function("() => sessionStorage['mudcrack-y:4:tab:place']")
        self._last_box = None
        self.page.wait_for_timeout(DOUBLE_TAP)
        return self.rests()

    def reloads(self):
        self.page.reload()
        return self.waits_for("yours", "over")
