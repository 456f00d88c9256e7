"""Fingers, keyboards and screen readers."""

import re

from playwright.sync_api import expect
from support.browser import DESKTOP, DOUBLE_TAP, PHONE
from support.games import BLACK_WINS, TWO_PEOPLE

FOCUS_IS_UNCOVERED = """() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  return document.activeElement.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def test_a_finger_previews_claims_on_release_and_cancels_by_sliding_off(sit):
    person = sit(TWO_PEOPLE, **PHONE)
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


def test_a_whole_game_by_keyboard_with_each_move_announced(sit):
    person = sit(TWO_PEOPLE)
    keyboard, focused = person.page.keyboard, person.page.locator("[data-cell]:focus")
    for _ in range(10):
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
    expect(person.page.get_by_role("status")).to_contain_text("Black won.")


def test_a_screen_readers_click_claims_a_cell(sit):
    person = sit(TWO_PEOPLE)
    person.page.get_by_role("button", name="b3, empty").dispatch_event("click")
    assert person.sees(1).owners == {"b3": "black"}


def test_a_double_tap_does_not_land_on_what_has_replaced_its_target(visit):
    person = visit(TWO_PEOPLE, networks=False, **PHONE)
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

    person.presses("Friend").opens().button("How to play").tap()
    taps_twice(person.button("Close"), person.page.locator("#help:not([open])"))
    expect(person.page.locator("dialog[open]")).to_have_count(0)


def test_the_focus_stays_near_when_its_button_goes(visit):
    person = visit(f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}")
    for name, stones in (("Undo", 8), ("Redo", 9), ("Review", None)):
        person.button(name).press("Enter")
        person.sees(stones) if stones else None
    expect(person.button("Show the answer")).to_be_visible()
    assert person.page.evaluate("document.activeElement.matches('button, [data-cell]')")


def test_the_seed_field_and_the_keys_do_not_get_in_each_others_way(visit):
    person = visit(TWO_PEOPLE, networks=False, **DESKTOP)
    page = person.page
    expect(person.opens_seed("5:1").page).to_have_url(re.compile("#seed=5:1"))
    page.keyboard.press("Enter")
    assert person.clicks(person.seed).claims("b3").game.moves == ("b3",)
    person.cell("e5").focus()
    for _ in range(5):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert person.sees(2).claims("a1").game.moves == ("b3", "e5", "a1")
    expect(person.presses("Study").page.locator("[data-mode=study]")).to_be_attached()
    page.keyboard.press("ArrowLeft")
    person.sees(2)


def test_a_held_key_deletes_one_game_and_the_focus_stays_in_view(sit):
    person = sit(TWO_PEOPLE, **PHONE)
    page = person.page
    for seed in range(9):
        page.goto(f"{page.url.partition('#')[0]}#seed=5:{seed}&you=both&moves=a1")
        expect(person.seed).to_have_value(f"5:{seed}")
    person.opens("Your games").page.get_by_role("button", name="Delete").first.focus()
    for _ in range(5):
        page.keyboard.down("Enter")
        page.wait_for_timeout(50)
    page.keyboard.up("Enter")
    expect(page.locator("[data-game]")).to_have_count(8)
    for _ in range(14):
        page.keyboard.press("Tab")
        page.wait_for_function(FOCUS_IS_UNCOVERED, timeout=10_000)


def test_a_comment_is_in_view_above_a_keyboard_that_covers_half_the_screen(visit):
    person = visit(f"{TWO_PEOPLE}&moves=a1&view=study", networks=False, **PHONE)
    comment = person.page.get_by_label("Comment")
    comment.tap()
    person.page.set_viewport_size({"width": 360, "height": 320})
    comment.press_sequentially("Why not b3?")
    expect(comment).to_be_in_viewport(ratio=0.5)
    person.page.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('b3?'))")
    expect(person.reloads().page.get_by_label("Comment")).to_have_value("Why not b3?")


def test_a_text_typed_a_key_at_a_time_keeps_its_spaces_and_its_caret(sit):
    person = sit(**PHONE).presses("Friend")
    name = person.page.get_by_label("Your name")
    name.tap()
    for key in [*"Ann Le", "ArrowLeft", "ArrowLeft", *"de ", "End", "e"]:
        person.page.keyboard.press(key)
        person.rests()
    expect(name).to_have_value("Ann de Lee")


def test_a_box_keeps_the_caret_when_what_lies_above_it_changes(sit):
    person = sit(f"{TWO_PEOPLE}&moves=a1,b2&view=study").sends("make-exercise")
    question = person.page.get_by_label("The question")
    question.click()
    question.evaluate("box => box.before(document.createElement('p'))")  # as a warning that the next view lacks
    for key in "Where now? ":
        person.page.keyboard.press(key)
        person.rests()
    expect(question).to_have_value("Where now? ")
    expect(question).to_be_focused()


def test_keys_are_listed_and_work_in_capitals_and_in_russian(sit):
    person = sit(f"{TWO_PEOPLE}&moves=a1,b2,a2")
    page = person.page
    page.keyboard.press("?")
    expect(page.locator("#shortcuts div", has_text="Undo").locator("kbd")).to_have_text("U")
    page.keyboard.press("Escape")
    for key, stones in (("U", 2), ("\N{CYRILLIC SMALL LETTER GHE}", 1)):
        page.dispatch_event("body", "keydown", {"key": key, "code": "KeyU"})
        person.sees(stones)


def test_back_leads_from_a_friends_game_to_the_game_that_was_left(sit):
    person = sit(TWO_PEOPLE).claims("b3").presses("Friend").sees(0).rests()
    person.page.go_back()
    assert person.sees(1).owners == {"b3": "black"}


def test_the_sections_stay_in_use_while_today_is_open(sit):
    person = sit(TWO_PEOPLE, **PHONE).claims("b3")
    today = person.page.get_by_role("dialog", name="Today")
    for leave in (person.page.locator("#go-play").tap, lambda: person.page.keyboard.press("Escape")):
        person.presses("Puzzles")
        expect(today).to_be_visible()
        leave()
        expect(person.rests().page.locator("dialog[open]")).to_have_count(0)
    assert person.claims("a1").game.moves == ("b3", "a1")
