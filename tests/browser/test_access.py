"""Fingers, keyboards and screen readers."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.browser import BLACK_WINS, TWO_PEOPLE

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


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
    expect(person.status).to_have_text("Tap c5 again to claim it.")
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
        expect(person.sees(stones).page.get_by_role("status")).to_contain_text(name if stones < 9 else "Black won")


def test_a_screen_readers_click_claims_a_cell(visit):
    person = visit(TWO_PEOPLE)
    person.page.get_by_role("button", name="b3, empty").dispatch_event("click")
    assert person.sees(1).owners == {"b3": "black"}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_and_nothing_moves_when_motion_is_reduced(visit, scheme):
    person = visit(TWO_PEOPLE, color_scheme=scheme, reduced_motion="reduce", **(PHONE if scheme == "light" else {}))
    page = person.page
    page.evaluate(AXE.read_text(encoding="utf-8"))

    def violations():
        found = page.evaluate("axe.run()")["violations"]
        return [(rule["id"], node["html"][:120]) for rule in found for node in rule["nodes"]]

    assert violations() == []
    expect(person.presses("Hint").page.locator("#legend")).to_be_visible()
    assert violations() == []
    person.claims(*BLACK_WINS)
    assert page.evaluate("document.getAnimations().length") == 0
    for dialog in ("Menu", "How to play"):
        person.presses(dialog)
        assert violations() == []
        page.keyboard.press("Escape")
    expect(person.presses("Review").page.locator("#panel-text")).to_contain_text("decided")
    assert violations() == []
