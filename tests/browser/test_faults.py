"""Every fault ends in play going on, or in a message that names it and offers a retry."""

import lzma
import shutil
from contextlib import suppress
from itertools import cycle, islice
from random import Random

import pytest
from playwright.sync_api import Error, expect
from support.browser import CRASH, SNAPSHOT, checked_game
from support.games import TWO_PEOPLE
from support.site import SUB_PATH, built_site

WANTED_LATER = ("runtime/specialist-", "runtime/puzzles-", "runtime/course-", "runtime/language-")
PARTS = [name for name in built_site() if name.endswith(".bin") and not name.startswith(WANTED_LATER)]
NETWORK_PARTS = [name for name in PARTS if name.startswith(("runtime/ort-", "runtime/ginny-"))]
WORDS = {"missing": "is missing", "cut short": "is cut short", "broken off": "is cut short", "damaged": "is damaged"}
VANISH = "void setTimeout(close)"
NONSENSE = """() => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message) { message.numbers?.fill(NaN); post.call(this, message); };
}"""


def test_any_part_missing_cut_short_or_damaged_is_named_and_a_retry_mends_it(visit, host):
    host.faults = {"runtime": "missing"}
    person = visit("seed=1&you=white", until=["failed"], cold=True)
    for number, part in enumerate(sorted(PARTS, key=NETWORK_PARTS.__contains__)):
        for fault, words in islice(cycle(WORDS.items()), 2 * number, 2 * number + 2):
            host.faults = {part: fault}
            person.page.context.new_cdp_session(person.page).send("Network.clearBrowserCache")
            expect(person.presses("Try again").status).to_contain_text(f"{part} {words}")
            person.waits_for("failed")
    host.faults = {}
    assert len(person.presses("Try again").waits_for("yours").game.moves) == 1


def test_a_host_that_fails_is_not_said_to_lack_the_file(visit, host):
    host.faults = {"runtime": "failing"}
    expect(visit(until=["failed"], cold=True).status).to_contain_text("the host failed")


def test_a_stalled_download_is_named(visit, host):
    host.faults = {"ginny-onnx": "stalled"}
    person = visit("seed=1&you=white", until=["thinking"])
    person.waits_until(lambda: "has stalled" in person.status.inner_text(), seconds_a_try=10)
    host.faults = {}
    assert len(person.presses("Try again").waits_for("yours").game.moves) == 1


def test_wrong_types_and_missing_extras_do_no_harm(visit, host):
    host.faults = {".bin": "wrong type", "service-worker": "wrong type", ".png": "missing", "manifest": "missing"}
    assert len(visit(service_workers="allow").plays("a1").game.moves) == 2


@pytest.mark.parametrize("fault", ["cut short", "broken off", "stalled"])
def test_a_page_that_is_cut_short_says_so(visit, host, fault):
    host.faults = {"index.html": fault}
    person = visit(until=None)
    person.page.wait_for_function("() => window.passSeconds && document.scripts.length")
    host.release.set()
    person.waits_until(lambda: "cut short" in person.page.content().rpartition("<body")[2][:200], seconds_a_try=5)
    host.faults = {}
    person.presses("Try again").waits_for("yours")


def test_the_page_without_its_folder_says_so(visit, folder, tmp_path):
    shutil.copy(folder / "index.html", tmp_path)
    person = visit(url=(tmp_path / "index.html").as_uri(), until=["failed"])
    expect(person.status).to_contain_text("needs the rest of its folder")
    shutil.copytree(folder / "runtime", tmp_path / "runtime")
    person.presses("Try again").waits_for("yours")


@pytest.mark.parametrize(
    ("script", "cause"),
    [("delete window.WebAssembly", "no WebAssembly,"), ("WebAssembly.validate = () => false", "no WebAssembly SIMD")],
)
def test_a_browser_that_lacks_something_is_told_what(visit, script, cause):
    person = visit("seed=1&you=white", script=script, until=["failed"])
    expect(person.status).to_contain_text(cause)
    expect(person.page.get_by_role("button", name="Try again")).to_be_visible()


def test_help_and_a_first_move_do_not_wait_for_the_network(visit, host):
    host.faults = {"ort-wasm": "held"}
    person = visit("seed=1", until=["loading", "yours"]).opens("How to play")
    expect(person.page.get_by_role("heading", name="The pie rule")).to_be_visible()
    expect(person.presses("Close").waits_for("yours").claims("a1").status).to_contain_text("still loading")
    host.release.set()
    assert len(person.waits_for("yours").game.moves) == 2


@pytest.mark.parametrize(
    ("worker", "fault"),
    [("python", CRASH), ("python", VANISH), ("network", VANISH), ("network", NONSENSE)],
    ids=["python crashes", "python vanishes", "a network vanishes", "a network talks nonsense"],
)
def test_play_goes_on_after_a_fault_in_mid_think(visit, worker, fault):
    person = visit("seed=1&you=black&moves=a1,d7").waits_for_ginny().sets_strength(10).claims("e7")
    [faulty] = person.workers(worker)
    faulty.evaluate(fault)
    person.waits_until(lambda: set(person.workers(worker)) - {faulty}, seconds_a_try=fault == VANISH)
    moves = person.sets_strength(1).waits_for("yours").game.moves
    assert moves[:-1] == ("a1", "d7", "e7")


def test_a_network_that_keeps_talking_nonsense_is_named_and_can_be_retried(visit):
    person = visit("seed=1").waits_for_ginny().sets_strength(10)

    def spoil(worker):
        with suppress(Error):  # it may have just ended
            worker.evaluate(f"self.name === 'network' && ({NONSENSE})()")

    for worker in person.workers("network"):
        spoil(worker)
    person.page.on("worker", spoil)
    expect(person.claims("a1").waits_for("failed").status).to_contain_text("numbers that make no sense")
    person.page.remove_listener("worker", spoil)
    assert len(person.sets_strength(1).presses("Try again").waits_for("yours").game.moves) == 2


def test_a_tab_that_is_hidden_and_frozen_in_mid_think_plays_on(visit):
    person = visit("seed=1").waits_for_ginny().sets_strength(7).claims("a1")
    session, workers = (
        person.page.context.new_cdp_session(person.page),
        person.workers("python") + person.workers("network"),
    )
    session.send("Emulation.setFocusEmulationEnabled", {"enabled": False})
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    person.page.wait_for_timeout(3000)
    session.send("Page.setWebLifecycleState", {"state": "active"})
    expect(person.page.locator("body")).to_have_attribute("data-state", "yours")
    assert (len(person.game.moves), person.workers("python") + person.workers("network")) == (2, workers)


def test_networks_that_cannot_get_memory_are_done_without(visit):
    starving = """
      Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 });
      window.networks = 0;
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, transfer) {
        const fails = message?.files?.["ort.wasm"] && ++networks > 1;
        post.call(this, fails ? { files: { ...message.files, "ort.wasm": new ArrayBuffer(8) } } : message, transfer);
      };"""
    person = visit("seed=1", script=starving, cold=True, causes=["no available backend"]).plays("a1")
    assert (len(person.game.moves), person.page.evaluate("networks")) == (2, 3)
    expect(person.notice).not_to_contain_text("not available")


def test_an_iphone_plays_without_the_module_that_crashes_its_webkit(visit):
    def trampoline_compiles(person):
        exporting_it = list(b"\0asm\1\0\0\0\5\3\1\0\0\7\x13\1\x0ftrampoline_call\2\0")
        attempt = "bytes => { try { return !!new WebAssembly.Module(new Uint8Array(bytes)) } catch { return false } }"
        return person.workers("python")[0].evaluate(attempt, exporting_it)

    agent = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/{} Mobile/15E148 Safari/604.1"
    old = visit("seed=1", user_agent=agent.format("18.3"), cold=True).plays("a1")
    assert not trampoline_compiles(old)
    assert len(old.game.moves) == 2
    assert trampoline_compiles(visit(user_agent=agent.format("26.0")))
    core = lzma.decompress(built_site()[next(name for name in PARTS if "pyodide-asm-mjs" in name)])
    assert b"trampoline_call".hex().encode() in core, "Pyodide has renamed it, so the guard does nothing"


def test_the_specialist_that_cannot_be_loaded_is_named_and_ginny_advises(visit, host):
    host.faults = {"specialist": "missing"}
    person = visit("seed=1&you=black&moves=a1,d7").asks_for_the_cell()
    expect(person.notice).to_contain_text("Terra cannot be loaded, so Ginny advises instead")
    expect(person.page.locator("[data-advised]")).to_be_attached()


def test_a_game_that_keeps_crashing_python_can_be_left_for_a_new_one(visit):
    person = visit(TWO_PEOPLE, networks=False).claims("a1")
    for _ in range(3):
        person.waits_for("yours").workers("python")[0].evaluate(CRASH)
        person.waits_for("loading", "failed")
    expect(person.status).to_contain_text("keeps stopping")
    person.presses("Start a new game").waits_for("yours").sees(0).opens("Your games")
    expect(person.page.locator("[data-game]")).to_have_count(1)


def test_a_storm_of_clicks_keeps_the_page_true_to_the_rules(visit):
    rng, person = Random(1), visit(reduced_motion="no-preference")
    page, checked = person.page, 0
    box = page.locator("#board").bounding_box()
    buttons = [
        "[data-command*=new-game]",
        "[value=white]",
        "[value=black]",
        *(f"[data-command*={do}]" for do in ("undo", "redo", "hint")),
    ]
    while checked < 120:
        if (draw := rng.random()) < 0.7:
            x, y = box["x"] + box["width"] * rng.uniform(0.3, 0.7), box["y"] + box["height"] * rng.uniform(0.4, 0.9)
            page.mouse.click(x, y, click_count=rng.choice((1, 1, 2)))
        elif draw < 0.8:
            person.sets_strength(rng.choice((1, 1, 2, 10)))
        else:
            page.evaluate("selector => document.querySelector(selector)?.click()", rng.choice(buttons))
        page.wait_for_timeout(rng.choice((0, 0, 40)))
        if page.get_attribute("body", "data-state") != "loading":
            checked_game(page.evaluate(SNAPSHOT))
            checked += 1
    person.sets_strength(1).opens_seed("7:1").page.wait_for_url("**/#seed=7:1*")
    assert person.plays_to_the_end().winner


def test_a_refusal_of_much_memory_is_met_by_asking_for_less(visit):
    refusing = """
      const stingy = `WebAssembly.Memory = new Proxy(WebAssembly.Memory, { construct(Memory, [wanted]) {
        if (wanted.shared && (self.granted = wanted.maximum) > 1024) throw new RangeError("Out of memory");
        return new Memory(wanted); } });`;
      window.Blob = new Proxy(Blob, { construct: (Blob, [parts, options]) =>
        new Blob(options?.type === "text/javascript" ? [stingy, ...parts] : parts, options) });"""
    person = visit("seed=1", script=refusing).plays("a1")
    assert (len(person.game.moves), person.workers("network")[0].evaluate("granted")) == (2, 1024)


def test_a_file_that_a_new_deployment_has_removed_brings_the_offer_of_the_new_version(visit, host):
    person, page = visit(TWO_PEOPLE, networks=False), f"{SUB_PATH}index.html"
    host.faults |= {"puzzles": "missing"}
    host.files[page] = host.files[page].replace(b"runtime/puzzles-", b"runtime/puzzles-next-")
    expect(person.presses("Puzzles").page.locator("body")).to_contain_text("new version")
