"""Whole games, and the controls."""

import json
import lzma
import re
from zipfile import ZipFile

import numpy as np
import pytest
from playwright.sync_api import expect
from support.boards import described
from support.games import shipped_model

from mudcrack import Game, open_board
from mudcrack.engine.network.encoding import INPUT, OUTPUTS, encode


@pytest.mark.parametrize("protocol", ["http", "file"])
def test_whole_games_as_each_colour_with_the_pie_rule_both_ways(visit, folder, protocol):
    person = visit(
        "seed=4711",
        url=(folder / "index.html").as_uri() if protocol == "file" else None,
        reduced_motion="no-preference",
    )
    expect(person.page.get_by_role("radio", name="Black")).to_be_checked()
    expect(person.page.get_by_role("slider", name="Strength")).to_have_value("5")
    person.waits_for_ginny().sets_strength(3).plays("d7")
    expect(person.status).to_contain_text("Ginny took over")
    assert person.owners == {"d7": "white"}
    assert person.plays_to_the_end().winner == "white"
    expect(person.status).to_contain_text("Ginny won as White.")
    expect(person.page.locator(".winner-outline")).to_be_visible()

    person.picks("White").sees(1).waits_for("yours")
    expect(person.status).to_contain_text("take it")
    game = person.claims(*person.owners).plays_to_the_end()
    assert game.board.seed == "4711"
    assert game.moves[1] == "swap"


def test_the_offered_zip_plays_with_no_network(visit, tmp_path):
    person = visit()
    with person.page.expect_download() as download:
        person.opens("About").page.get_by_role("link", name="Download for offline").click()
    ZipFile(download.value.path()).extractall(tmp_path)
    person.page.close()
    person = visit(url=(tmp_path / "mudcrack-y" / "index.html").as_uri(), offline=True).plays("a1").sees(2)
    expect(person.asks_for_the_cell().page.locator("[data-advised]")).to_be_attached()
    expect(person.notice).not_to_contain_text("Terra cannot be loaded")
    expect(person.presses("Puzzles").presses("Solve it").status).to_contain_text("Find a move that wins")
    expect(person.chooses("Language", "de").page.locator("#go-learn")).to_have_text("Lernen")


def test_seeds_give_the_same_boards_in_the_page_as_natively(sit):
    person = sit()
    for seed in ("0", "4294967296", "5:3", "10w60:4711", "15:999999999999", "bent"):
        expect(person.opens_seed(f" {seed} ").page).to_have_url(re.compile(f"#seed={seed}&"))
        saved = json.loads(person.saves("Share and print", "Save board (JSON)"))
        assert all(cell.pop("polygon") for cell in saved["cells"])
        assert saved == described(open_board(seed))
    expect(person.opens_seed("mud").notice).to_contain_text("“mud” is not a seed")


def test_the_network_gives_the_same_numbers_in_the_page_as_natively(visit, host):
    host.files |= {
        f"{name}.plain": lzma.decompress(content)
        for name, content in host.files.items()
        if re.search("/(ort|ginny)-.*bin$", name)
    }
    person, position = visit().waits_for_ginny(), Game(open_board("3")).play_all(["d7", "c5"]).position
    links = np.asarray(encode([position]).links)
    numbers = person.page.evaluate(
        """async ([links, batch]) => {
          const files = {};
          for (const [name, { path }] of Object.entries(ASSETS.network))
            files[name] = await (await fetch(`${path}.plain`)).arrayBuffer();
          const source = URL.createObjectURL(new Blob([WORKERS.network], { type: "text/javascript" }));
          const worker = new Worker(source, { type: "module" });
          const { port1, port2 } = new MessageChannel();
          worker.postMessage({ files }, [port2]);
          port1.postMessage({ ...batch, bytes: new Uint8Array(links) });
          return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve([...data.numbers])));
        }""",
        [links.ravel().tolist(), {"model": "ginny", "input": INPUT, "outputs": OUTPUTS, "shape": links.shape}],
    )
    native = [
        float(number) for part in shipped_model()._session.run(OUTPUTS, {INPUT: links}) for number in part.ravel()
    ]
    assert numbers == pytest.approx(native, abs=1e-3)


def test_controls_answer_in_a_long_think_and_the_cancelled_search_lands_no_move(visit):
    person = visit("seed=1").waits_for_ginny().sets_strength(10).claims("a1")
    expect(person.page.locator("#search")).to_contain_text("30 s")
    expect(person.page.get_by_role("progressbar")).to_be_visible()
    person.presses("New game").sees(0).sets_strength(1)
    assert person.seed.input_value() != "1"
    assert len(person.plays("j10").game.moves) == 2


def test_nothing_runs_while_the_game_is_idle(visit):
    counting = """
      window.worksWhenIdle = true;
      window.events = 0;
      for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const original = window[name];
        window[name] = (action, ...rest) => original((...given) => (window.events++, action(...given)), ...rest);
      }"""
    person = visit("seed=1", script=counting, reduced_motion="no-preference").plays("a1").waits_for_ginny()
    [python] = person.is_idle().workers("python")
    python.evaluate("""() => {
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (...parts) { self.posts++; post.apply(this, parts); };
      self.posts = 0;
    }""")
    person.page.wait_for_timeout(3000)  # for the offline copy, and the end of the last sound
    person.page.evaluate("window.events = 0")
    person.page.wait_for_timeout(2500)
    assert person.page.evaluate("events") == 0
    assert person.page.evaluate("document.getAnimations().length") == 0
    assert python.evaluate("posts") == 0
