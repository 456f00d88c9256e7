"""Local storage and IndexedDB, when they are full, fail or stall."""

import json
from pathlib import Path

from playwright.sync_api import expect
from support.games import BLACK_WINS, TWO_PEOPLE

THIRD = json.loads((Path(__file__).parents[1] / "samples" / "storage-3.json").read_text())
# As the third release left them once local storage was full.
FILL = """async ([local, shelved]) => {
  localStorage.clear();
  Object.assign(localStorage, local);
  const opening = indexedDB.open("mudcrack-y");
  opening.onupgradeneeded = () => opening.result.createObjectStore("values");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("values", "readwrite");
  for (const key in shelved) transaction.objectStore("values").put(shelved[key], key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""
FAILING = """{
  const open = IDBFactory.prototype.open;
  IDBFactory.prototype.open = function (...parts) {
    if (sessionStorage.failures > 0) throw (sessionStorage.failures--, new DOMException("lost", "UnknownError"));
    return open.apply(this, parts);
  };
  if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);
}"""
STALL = """() => {
  const stalled = () => Object.create(IDBRequest.prototype, { addEventListener: { value() {} } });
  IDBFactory.prototype.open = IDBObjectStore.prototype.put = IDBObjectStore.prototype.get = stalled;
  const set = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (window.isFull && this === localStorage) throw new DOMException("full", "QuotaExceededError");
    set.call(this, key, value);
  };
}"""
EARLIER_KEYS = "() => Object.keys(localStorage).filter((key) => !key.startsWith('mudcrack-y:4:'))"


def backup_of(person):
    return json.loads(person.saves("Your games", "Save all to a file"))


def test_games_that_outgrew_local_storage_all_come_back_and_a_backup_says_if_it_lacks_them(visit, host):
    key, text = next((key, text) for key, text in THIRD["local"].items() if "SEED[5:99]" in text)
    game = json.loads(text)
    game["sgf"] = game["sgf"].replace(";B[a1]", f";B[a1]C[{'x' * 30_000}]")
    shelved = {f"{key}{number}": json.dumps(game | {"created": number}) for number in range(100)}
    total = len(shelved) + len(THIRD["listed"])
    person = visit(url=host.home + "licences.txt", script=FAILING, until=None)
    person.page.evaluate(FILL, [THIRD["local"], shelved])
    person.page.evaluate("sessionStorage.failures = 1")
    person.page.goto(host.home)
    assert person.waits_for("yours").owners == {"a1": "black", "a3": "white"}
    person.page.wait_for_function(f"() => !({EARLIER_KEYS})().length")
    assert len(backup_of(person.is_idle())["games"]) == total

    person.page.evaluate("sessionStorage.failures = 1e9")
    lacking = backup_of(person.reloads())
    assert len(lacking["games"]) < total
    assert not lacking["whole"]
    expect(person.opens("Your games").page.locator("dialog[open]")).to_contain_text("will not hand over")
    person.page.evaluate("sessionStorage.failures = 0")
    expect(person.page.locator("dialog[open]")).not_to_contain_text("will not hand over")
    assert len(backup_of(person.presses("Close"))["games"]) == total

    assert not person.page.evaluate("window.asked")
    person.follows(TWO_PEOPLE).claims(*BLACK_WINS).page.wait_for_function("() => window.asked")


def test_a_tab_whose_indexeddb_stalls_warns_and_erases_none_of_another_tabs_moves(visit):
    first = visit(TWO_PEOPLE, networks=False).claims("a1")
    second = visit(beside=first, networks=False)
    first.page.evaluate(STALL)
    first.page.evaluate("window.isFull = true")
    first.claims("a2")
    second.claims("b2", "c3")
    expect(first.page.locator("#warning")).to_contain_text("full or blocked")
    first.page.evaluate("window.isFull = false")
    first.sees(3).claims("e5")
    assert second.sees(4).game.moves == ("a1", "b2", "c3", "e5")
    assert ";W[a2]" in json.dumps(backup_of(second))
    expect(first.page.locator("#warning")).to_be_empty()
