"""Fingers, keyboards and screen readers."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser import DESKTOP, DOUBLE_TAP, PHONE
from support.games import BLACK_WINS, TWO_PEOPLE

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def test_a_finger_previews_claims_on_release_and_cancels_by_sliding_off(visit):
    person = visit(TWO_PEOPLE, **PHONE)
    session, pressed = person.page.context.new_cdp_session(person.page), person.page.locator("[data-pressed]")

    def touch(kind, name=None):
        boxes = [person.cell(name).bounding_box()] if name else []
        points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for slide_to in ("c4", "b3"):  # sideways, and upwards as in scrolling
        touch("touchStart", "b4")
        expect(pressed).to_have_attribute("data-cell", "b4")
        touch("touchMove", slide_to)
        expect(pressed).to_have_count(0)
        touch("touchEnd")
    touch("touchStart", "a1")
    assert person.owners == {}
    touch("touchEnd")
    assert person.sees(1).owners == {"a1": "black"}

    person.chooses("Tap twice").cell("c5").tap()
    expect(person.status).to_have_text("Tap it again to claim it.")
    person.cell("c5").tap()
    assert person.sees(2).game.moves == ("a1", "c5")


def test_a_whole_game_by_keyboard_with_each_move_announced(visit):
    person = visit(TWO_PEOPLE)
    keyboard, focused = person.page.keyboard, person.page.locator("[data-cell]:focus")
    for _ in range(5):
        if not focused.count():
            keyboard.press("Tab")
    keyboard.press("ArrowDown")
    expect(focused).to_have_accessible_name(re.compile(r"[ab]2, empty, on the \w+ side\. Touches a1, "))
    keyboard.press("ArrowUp")
    for stones, name in enumerate(BLACK_WINS, 1):
        names = person.game.board.names
        steps = names.index(name) - names.index(focused.get_attribute("data-cell"))
        for _ in range(abs(steps)):
            keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        keyboard.press("Enter")
        expect(person.sees(stones).page.locator("[aria-live][data-part=spoken]")).to_contain_text(name)
    expect(person.page.get_by_role("status")).to_have_text("Black won.")


def test_a_screen_readers_click_claims_a_cell(visit):
    person = visit(TWO_PEOPLE)
    person.page.get_by_role("button", name="b3, empty").dispatch_event("click")
    assert person.sees(1).owners == {"b3": "black"}


def test_a_double_tap_does_not_land_on_what_has_replaced_its_target(visit):
    person = visit(TWO_PEOPLE, **PHONE)
    person.page.clock.install()
    person.page.clock.pause_at(person.page.evaluate("Date.now() / 1000 + 5"))  # however slow the machine is

    def taps_twice(target, change):
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        person.page.touchscreen.tap(*spot)
        expect(change).to_be_attached()
        person.page.touchscreen.tap(*spot)
        person.page.clock.run_for(DOUBLE_TAP)
        return spot

    spot = taps_twice(person.cell("b3"), person.page.locator("[data-owner]"))
    person.cell("a1").tap()
    assert person.sees(2).game.moves == ("b3", "a1")
    person.button("Undo").tap()
    person.sees(1).page.touchscreen.tap(*spot)
    expect(person.cell("b3")).to_have_attribute("data-owner", "white")

    person.opens("Play a friend").button("How to play").tap()
    taps_twice(person.button("Close"), person.page.locator("#help:not([open])"))
    expect(person.page.locator("dialog[open]")).to_have_count(0)


def test_the_focus_stays_near_when_its_button_goes(visit):
    person = visit(f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}")
    for name, stones in (("Undo", 8), ("Redo", 9), ("Review", 9)):
        person.button(name).press("Enter")
        person.sees(stones)
    expect(person.button("Close Study")).to_be_visible()
    assert person.page.evaluate("document.activeElement.matches('button, [data-cell]')")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_mode_and_nothing_moves_when_motion_is_reduced(visit, scheme):
    person = visit(
        TWO_PEOPLE, color_scheme=scheme, reduced_motion="reduce", **(PHONE if scheme == "light" else DESKTOP)
    )
    page, found = person.page, []
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def check(shown):
        expect(page.get_by_text(shown).filter(visible=True).first).to_be_visible()
        rules = page.evaluate("axe.run()")["violations"]
        found.extend((shown, rule["id"], node["html"][:120]) for rule in rules for node in rule["nodes"])

    check("New to Y?")
    person.presses("Hint")
    check("the adviser")
    person.claims(*BLACK_WINS)
    assert page.evaluate("document.getAnimations().length") == 0
    for presses, shown in (
        ((), "Black won"),
        (("Review",), "Reviewed by"),
        (("Set up stones",), "Erase"),
        (("Menu",), "Options"),
        (("Opponents",), "Punishes loose play"),
        (("Close", "Menu", "Your games"), "9 moves"),
        (("Close", "How to play"), "The pie rule"),
        (("Learn it in two minutes",), "Lesson 1 of 4"),
        (("Menu", "Today's puzzle"), "Find a move"),
        (("Menu", "Play a friend"), "Send the invitation"),
    ):
        for name in presses:
            person.presses(name)
        check(shown)
    assert found == []
