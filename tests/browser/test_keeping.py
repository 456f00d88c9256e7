"""Reloads, tabs, storage, and the site as an offline app."""

import pytest
from playwright.sync_api import expect
from support.browser import CRASH, TWO_PEOPLE

from mudcrack.resources import MODEL
from mudcrack.site.assemble import site_files

BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });"""
FULL = """Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };"""


def test_a_reload_in_mid_think_and_a_closed_tab_lose_nothing(visit):
    person = visit().chooses("Show cell names").sets_strength(10).claims("a1")
    seed = person.seed.input_value()
    person.page.reload()
    expect(person.waits_for("thinking").page.get_by_role("slider", name="Strength")).to_have_value("10")
    game = person.sets_strength(1).waits_for("yours").game
    person.page.close()
    again = visit(beside=person)
    assert (again.seed.input_value(), again.game.moves) == (seed, game.moves)
    expect(again.page.locator("#board .name")).to_have_count(55)


def test_two_tabs_do_not_overwrite_each_others_games(visit):
    first = visit(TWO_PEOPLE).claims("a1")
    second = visit(beside=first).claims("a2")
    second.presses("New game").sees(0).claims("c5")
    first.claims("e5")
    assert first.reloads().game.moves == ("a1", "e5")
    assert second.reloads().game.moves[0] == "c5"
    expect(first.presses("Menu").page.locator("#games button")).to_have_count(3)


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_says_so_and_survives_a_crash(visit, script):
    person = visit("seed=1", script=script)
    expect(person.notice).to_contain_text("blocked or full")
    owners = person.plays("a1").owners
    with person.page.expect_worker():
        person.page.workers[0].evaluate(CRASH)
    assert person.waits_for("yours").owners == owners


def test_damaged_storage_is_set_aside(visit):
    person = visit(script="if (location.host) localStorage['mudcrack-y:settings'] = '{oops'")
    expect(person.notice).to_contain_text("set aside")
    assert "{oops" in person.claims("a1").page.evaluate("Object.values(localStorage)")


def test_it_installs_works_offline_and_takes_a_new_deployment_whole(visit, host, tmp_path):
    person = visit("seed=1", service_workers="allow").sets_strength(1).plays("a1")
    person.page.wait_for_function("() => navigator.serviceWorker.controller")
    manifest = person.page.context.new_cdp_session(person.page).send("Page.getAppManifest")
    assert (manifest["errors"], "standalone" in manifest["data"]) == ([], True)
    assert len([name for name in host.asked if "ort-wasm" in name]) == 1

    def plays_on():
        return len(person.plays(person.game.legal_moves()[0]).game.moves)

    host.faults[""] = "missing"
    person.page.context.set_offline(True)
    person.reloads()
    assert plays_on() == 4
    person.page.context.set_offline(False)
    host.faults.clear()

    (tmp_path / "next.onnx").write_bytes(MODEL.read_bytes().replace(b"from random weights", b"from RANDOM weights"))
    host.files = {f"games/y/{name}": content for name, content in site_files(tmp_path / "next.onnx").items()}
    model = "ASSETS.network['ginny.onnx'].path"
    old_model = person.page.evaluate(model)
    person.page.evaluate("""async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
    }""")
    assert (plays_on(), person.page.evaluate(model)) == (6, old_model)
    assert person.reloads().page.evaluate(model) != old_model
    assert plays_on() == 8
