"""Reloads, tabs, storage, and the site as an offline app."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect
from support.browser import CRASH
from support.games import TWO_PEOPLE
from support.site import SUB_PATH
from support.snapshot import KEPT_PARTS

from mudcrack.resources import MODEL
from mudcrack.site.assemble import site_files

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
  IDBObjectStore.prototype.put = Storage.prototype.setItem;"""


def test_a_reload_in_mid_think_and_a_closed_tab_lose_nothing(visit):
    person = visit().chooses("Show cell names").sets_strength(10).claims("a1")
    seed = person.seed.input_value()
    person.page.reload()
    expect(person.waits_for("thinking").page.get_by_role("slider", name="Strength")).to_have_value("10")
    game = person.sets_strength(1).waits_for("yours").game
    person.page.close()
    again = visit(beside=person)
    assert (again.seed.input_value(), again.game.moves) == (seed, game.moves)
    expect(again.page.locator("#board text")).to_have_count(55)


def test_two_tabs_do_not_overwrite_each_others_games(visit):
    first = visit(TWO_PEOPLE, networks=False).claims("a1")
    second = visit(beside=first).claims("a2")
    second.presses("New game").sees(0).claims("c5")
    first.sees(2).claims("e5")
    assert first.reloads().game.moves == ("a1", "a2", "e5")
    assert second.reloads().game.moves == ("c5",)
    expect(first.opens("Your games").page.locator("[data-game]")).to_have_count(2)


def test_a_return_shows_the_game_before_python_has_started_and_a_tap_waits_to_be_judged(visit, host):
    person = visit(TWO_PEOPLE, networks=False).chooses("Show cell names").claims("a1", "b2")
    other_tab = visit("seed=1&you=both", beside=person).claims("j10")
    host.faults = {"pyodide-asm-wasm": "held"}
    person.page.context.new_cdp_session(person.page).send("Network.clearBrowserCache")
    person.page.reload()
    assert person.sees(2).owners == {"a1": "black", "b2": "white"}
    expect(person.button("New game")).to_be_disabled()
    expect(person.clicks(person.cell("c5")).status).to_contain_text("your tap is noted")
    assert (len(person.owners), person.page.get_attribute("body", "data-state")) == (2, "loading")

    stranger = visit("seed=2", beside=other_tab, until=["loading"])
    expect(stranger.status).to_contain_text("Join all three sides")
    assert stranger.page.locator("[data-cell]").count() == 0
    host.release.set()
    assert person.sees(3).game.moves == ("a1", "b2", "c5")


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_says_so_and_survives_a_crash(visit, script):
    person = visit("seed=1", script=script)
    owners = person.plays("a1").owners
    expect(person.page.get_by_role("alert")).to_contain_text("full or blocked")
    [python] = person.workers("python")
    python.evaluate(CRASH)
    person.waits_until(lambda: set(person.workers("python")) - {python})
    assert person.waits_for("yours").owners == owners
    expect(person.page.get_by_role("alert")).to_contain_text("full or blocked")


def test_a_return_starts_from_a_snapshot_with_fresh_randomness_and_a_damaged_one_is_replaced(visit):
    with_snapshot = f"""async (damage) => {{
      let kept;
      while (!(kept = await ({KEPT_PARTS})())) await new Promise((resolve) => setTimeout(resolve, 100));
      const [cache, keys] = kept;
      const key = keys.find(({{ url }}) => url.endsWith("/memory"));
      if (!damage) return;
      const response = await cache.match(key), bytes = new Uint8Array(await response.arrayBuffer());
      await cache.put(key, new Response(damage === "cut short" ? bytes.slice(0, 1e6) : bytes.fill(0, 0, 4), response));
    }}"""
    noting = """window.restored = [];
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message, transfer) {
        if (message && "canKeepSnapshot" in message) restored.push("memory" in message.files);
        post.call(this, message, transfer);
      };"""
    person = visit("seed=5:1&you=both", script=noting, cold=True, networks=False, causes=["Snapshot has invalid magic"])
    seeds = set()
    for damage, restored in (("", [True]), ("", [True]), ("cut short", [False]), ("overwritten", [True, False])):
        person.page.evaluate(with_snapshot, damage)
        assert person.reloads().page.evaluate("restored") == restored
        seeds.add(person.plays("a1").presses("New game").sees(0).seed.input_value())
    assert len(seeds) == 4


def test_a_damaged_remembered_view_is_passed_over(visit):
    person = visit(TWO_PEOPLE, networks=False).claims("a1")
    person.page.context.add_init_script("""
      const key = "mudcrack-y:4:tab:view", stored = location.host && JSON.parse(sessionStorage[key] ?? "null");
      if (stored) sessionStorage[key] = JSON.stringify({ ...stored, view: { ...stored.view, board: [7] } });""")
    person.page.reload(wait_until="commit")
    assert person.waits_for("yours").owners == {"a1": "black"}


def test_it_installs_works_offline_and_takes_a_new_deployment_whole(visit, host, tmp_path):
    person = visit("seed=1", service_workers="allow", cold=True).sets_strength(1).plays("a1")
    person.page.wait_for_function("() => navigator.serviceWorker.controller")
    manifest = person.page.context.new_cdp_session(person.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert "standalone" in manifest["data"]
    assert len([name for name in host.asked if "ort-wasm" in name]) == 1

    def plays_on():
        return len(person.plays(person.game.legal_moves()[0]).game.moves)

    kept_files = """async () => {
      const name = (await caches.keys()).find((name) => name.startsWith("mudcrack-y "));
      return name ? (await (await caches.open(name)).keys()).length : 0;
    }"""
    whole = person.page.evaluate(kept_files)
    person.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    person.reloads().waits_until(lambda: person.page.evaluate(kept_files) >= whole)

    host.faults[""] = "missing"
    person.page.context.set_offline(True)
    person.reloads()
    assert plays_on() == 4
    expect(person.asks_for_the_cell().page.locator("[data-advised]")).to_be_attached()
    expect(person.notice).not_to_contain_text("Terra cannot be loaded")
    expect(person.presses("Puzzles").presses("Solve it").status).to_contain_text("Find a move that wins")
    person.presses("Leave").sees(4)
    person.page.context.set_offline(False)
    host.faults.clear()

    (tmp_path / "next.onnx").write_bytes(MODEL.read_bytes().replace(b"from random weights", b"from RANDOM weights"))
    host.files = {f"games/y/{name}": content for name, content in site_files(tmp_path / "next.onnx").items()}
    model = "ASSETS.network['ginny.onnx'].path"
    old_model = person.page.evaluate(model)
    host.asked.clear()
    person.page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
    }""")
    assert [name.split("-")[0] for name in host.asked if name.endswith(".bin")] == ["games/y/runtime/ginny"]
    assert (plays_on(), person.page.evaluate(model)) == (6, old_model)
    assert person.reloads().page.evaluate(model) != old_model
    assert plays_on() == 8
    for worker in person.page.context.service_workers:
        with suppress(Error):  # the old version's has ended
            worker.evaluate("() => { caches.match = caches.open = () => Promise.reject(new Error('broken')) }")
    assert len(person.reloads().game.moves) == 8


def test_a_reload_just_after_a_tap_keeps_the_move_and_a_cleared_storage_is_written_back(visit, host):
    person = visit(TWO_PEOPLE, networks=False).claims("a1")
    with person.page.expect_navigation(url=lambda url: True, wait_until="load"):
        person.page.evaluate("""() => {
          document.querySelector("[data-cell=b3]").dispatchEvent(new MouseEvent("click", { bubbles: true }));
          location.reload();
        }""")
    assert person.sees(2).waits_for("yours").game.moves == ("a1", "b3")
    host.files[f"{SUB_PATH}other.html"] = b"<script>localStorage.clear()</script>"
    other = visit(url=f"{host.home}other.html", beside=person, until=None).page
    other.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('W[b3]'))")
