"""The look of every screen, at every size and in every language."""

from pathlib import Path

from playwright.sync_api import expect
from support.browser import LOOKS, PHONE
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tour import PARTS

from mudcrack.language import LANGUAGES

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
LONGEST_SEED = "15w200:999999999999"
WIDTH_OF_THE_CELLS = """() => {
  const boxes = [...document.querySelectorAll("[data-cell]")].map((cell) => cell.getBoundingClientRect());
  return Math.max(...boxes.map((box) => box.right)) - Math.min(...boxes.map((box) => box.left));
}"""


def test_every_screen_is_tidy_still_and_faultless_to_axe(visit):
    person, faults = visit(), []
    page = person.page
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for title in (title for part in PARTS.values() for title in part(person)):
        for look in ("desktop-dark", "phone"):
            found = person.takes_on(look).rests().layout_faults
            rules = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
            found += [f"{rule['id']}: {node['target']}" for rule in rules for node in rule["nodes"]]
            found += page.evaluate("document.getAnimations().map((it) => it.animationName)")
            faults += [f"{title}, {look}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_first_screen_of_a_phone_has_a_wide_board_and_all_the_controls(visit):
    person = visit(networks=False, **PHONE)
    page = person.page
    assert page.evaluate(WIDTH_OF_THE_CELLS) >= 322
    top_of_the_bar = page.locator("header").bounding_box()["y"]
    for part in (person.seed, person.button("New game"), page.get_by_role("slider"), page.locator("#search")):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= top_of_the_bar


def test_the_board_never_shifts_at_any_size(sit):
    person = sit(TWO_PEOPLE)
    places = {look: [] for look in LOOKS}
    for change in (
        lambda: person.follows(f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}"),
        lambda: person.sends("open-typed", text="mud " * 12),
        lambda: person.sends("open-study"),
        lambda: person.sends("go-learn"),
        lambda: person.sends("go-friend"),
    ):
        change()
        for look, boxes in places.items():
            boxes.append(person.takes_on(look).page.locator("#board").bounding_box())
    assert [look for look, boxes in places.items() if any(box != boxes[0] for box in boxes)] == []


def test_the_narrowest_phone_is_tidy_in_every_language(visit):
    person, faults = visit(networks=False).takes_on("narrow"), []
    place = person.page.locator("#board").bounding_box()
    for language in LANGUAGES:
        person.sends("prefer", name="language", value=language)
        expect(person.page.locator("html")).to_have_attribute("lang", language)
        for link in (f"seed={LONGEST_SEED}&you=white&moves=h12", "seed=5:1&you=both&moves=a1,b2,c3"):
            faults += [(language, fault) for fault in person.follows(link).sends("undo").layout_faults]
            assert person.page.locator("#board").bounding_box() == place
    assert faults == []


def test_the_longest_seed_is_whole_even_in_large_text(visit):
    person = visit(f"seed={LONGEST_SEED}&you=both", networks=False)
    for size in ("100%", "200%"):
        person.page.evaluate("size => (document.documentElement.style.fontSize = size)", size)
        for look in ("narrow", "sideways", "desktop"):
            assert person.takes_on(look).seed.evaluate("box => box.scrollWidth <= box.clientWidth"), (size, look)
            expect(person.seed).to_be_in_viewport(ratio=1)


def test_a_message_is_in_view_at_the_foot_of_a_long_panel_and_over_a_dialog(sit):
    person = sit(f"{TWO_PEOPLE}&moves=a1&view=study").takes_on("narrow")
    person.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(person.sends("open-typed", text="mud").notice).to_be_in_viewport(ratio=1)
    person.sends("show-dialog", name="options")
    expect(person.sends("open-typed", text="mud").notice).to_be_in_viewport(ratio=1)
    expect(person.presses("Dismiss").notice).to_be_hidden()
    expect(person.page.get_by_role("dialog", name="Options")).to_be_visible()


def test_a_dialog_stays_where_it_is_when_its_content_shrinks(sit):
    person = sit(f"{TWO_PEOPLE}&moves=a1")
    for look in ("phone", "desktop"):
        person.takes_on(look).sends("show-dialog", name="options")
        place = person.button("Close").bounding_box()
        assert person.sends("show-dialog", name="games").button("Close").bounding_box()["y"] == place["y"]
