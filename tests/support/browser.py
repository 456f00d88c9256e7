"""A person at the page."""

from playwright.sync_api import expect

from mudcrack.game.link import read_link
from mudcrack.game.rules import Colour

PATIENCE = 90_000  # ms; only a broken page waits this long
TWO_PEOPLE = "seed=5:regular&you=both"
BLACK_WINS = ["a1", "b2", "a2", "b3", "a3", "b4", "a4", "b5", "a5"]
OWNERS = (
    "Object.fromEntries([...document.querySelectorAll('[data-owner]')].map(c => [c.dataset.cell, c.dataset.owner]))"
)
# The state, the owners and the stored game, read in one instant.
SNAPSHOT = f"[document.body.dataset.state, {OWNERS}, JSON.parse(sessionStorage['mudcrack-y:tab'])]"
CRASH_MESSAGE = "a crash that the test caused"
CRASH = f"void Promise.reject(new Error('{CRASH_MESSAGE}'))"
expect.set_options(timeout=PATIENCE)


def owners_in(game):
    return {game.board.names[cell]: colour for colour in Colour for cell in game.cells_of(colour)}


def checked_game(snapshot):
    """The tab's game, replayed by the native rules. The page must show just that."""
    state, owners, stored = snapshot
    record = read_link(stored["link"])
    game = record.game.at(stored["ply"])
    assert owners == owners_in(game)
    assert state == ("over" if game.winner else "yours" if record.person in (None, game.to_move) else "thinking")
    return game


class Person:
    def __init__(self, page):
        self.page = page
        self.status, self.notice, self.seed = map(page.locator, ("#status", "#notice", "#seed"))

    @property
    def owners(self):
        return self.page.evaluate(OWNERS)

    @property
    def game(self):
        return checked_game(self.page.evaluate(SNAPSHOT))

    def waits_for(self, *states):
        self.page.wait_for_selector(", ".join(f"body[data-state={state}]" for state in states), state="attached")
        return self

    def waits_for_ginny(self):
        expect(self.page.locator("#search")).to_contain_text("simulation")
        return self

    def sees(self, stones):
        expect(self.page.locator("[data-owner]")).to_have_count(stones)
        return self

    def cell(self, name):
        return self.page.locator(f'[data-cell="{name}"]')

    def claims(self, *names):
        for name in names:
            before = self.cell(name).get_attribute("data-owner")
            self.cell(name).click()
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
        self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def picks(self, colour):
        self.page.get_by_role("radiogroup", name="You play").get_by_role("radio", name=colour).click()
        return self

    def sets_strength(self, strength):
        self.page.get_by_role("slider", name="Strength").fill(str(strength))
        return self

    def chooses(self, option, value=None):
        field = self.presses("Menu").page.get_by_label(option)
        field.click() if value is None else field.select_option(value)
        self.page.keyboard.press("Escape")
        return self

    def opens_seed(self, text):
        self.seed.fill(text)
        self.seed.press("Enter")
        return self

    def saves(self, button):
        with self.page.expect_download() as download:
            self.presses("Menu").presses(button)
        return download.value.path().read_text(encoding="utf-8")

    def reloads(self):
        self.page.reload()
        return self.waits_for("yours", "over")
