"""Learning, studying, sharing and the menu."""

import re

from playwright.sync_api import expect
from support.boards import OWN_BOARD, edited
from support.browser import PHONE
from support.games import BLACK_WINS, TWO_PEOPLE
from support.site import SUB_PATH

from mudcrack import read_game
from mudcrack.board.file import write_board
from mudcrack.course.files import course_studies

SHARE_SHEET = """navigator.canShare = () => true;
  navigator.share = async (data) => {
    if (window.failure) throw new DOMException("", failure);
    window.shared = data;
  };"""


def follows_hints(person):
    while person.waits_for("yours", "over").page.get_attribute("body", "data-state") != "over":
        person.clicks(person.asks_for_the_cell().page.locator("[data-advised]")).rests()


def copied(person, button):
    expect(person.page.locator("[data-copied]")).to_have_count(0)
    expect(person.presses(button).page.locator("[data-copied]")).to_be_visible()
    return person.page.evaluate("navigator.clipboard.readText()")


def test_a_newcomer_is_taught_the_rules_beats_the_first_opponent_and_shares_the_win(visit):
    person = visit(script=SHARE_SHEET, **PHONE).presses("Teach me").rests()
    body, onward = person.page.locator("body"), person.page.locator("#panel .primary")
    expect(person.button("All chapters")).to_be_visible()
    person.sends("pick-chapter", value=1).waits_for("yours").claims("a3", "b4", "c4", "d4", "b5")
    for step in course_studies()["groups"].chapters[2:]:
        expect(person.clicks(onward).seed).to_have_value(step.setup.board.seed)
        person.waits_for("yours").claims(step.root.end().move)
        expect(body).to_have_attribute("data-verdict", "right")
    follows_hints(person.follows("seed=5:regular&you=black&vs=level1").sees(0))
    expect(person.status).to_contain_text("You beat Dusty!")
    person.presses("Share").page.wait_for_function("() => window.shared")
    words, picture = person.page.evaluate("[`${shared.text} ${shared.url ?? ''}`, shared.files[0].type]")
    assert words.startswith("I beat Dusty")
    assert picture == "image/png"
    assert person.follows(words.rpartition("#")[2]).sees(0).seed.input_value() == "5:regular"


def test_a_review_leads_into_study_with_keys_a_graph_lines_and_comments(visit):
    person = visit("seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5").plays("e5").presses("Review")
    page = person.page
    person.clicks(page.locator("#chart [data-command]").last).rests()
    expect(person.opens("Study").page.locator("body")).to_have_attribute("data-mode", "study")
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    person.sees(9).sends("go-to-ply", ply=2).sees(2).claims("c3")
    page.get_by_label("Comment").press_sequentially("Why not?")
    person.presses("Back").sees(2).claims("d4").page.keyboard.press("ArrowUp")
    expect(page.get_by_label("Comment")).to_have_value("Why not?")
    expect(person.reloads().page.get_by_label("Comment")).to_have_value("Why not?")
    fork = list(read_game(person.saves("Share and print", "Save game (SGF)").decode()).root.mainline())[1]
    assert [(node.move, node.comment) for node in fork.variations] == [("a2", ""), ("c3", "Why not?"), ("d4", "")]


def test_the_daily_puzzle_is_solved_and_its_result_copied(visit):
    person = visit().presses("Puzzles").presses("Solve it")
    expect(person.status).to_contain_text("Find a move that wins")
    follows_hints(person)
    assert re.fullmatch(r"Mudcrack Y puzzle .*💡+🟩.*\nhttp.*#puzzle=2027-03-10", copied(person, "Share"))


def test_friends_play_by_links_through_a_share_sheet_that_may_fail_and_the_clipboard(visit, sit):
    host = visit("seed=5:regular", script=SHARE_SHEET, networks=False).presses("Friend")
    expect(host.button("Send the invitation")).to_be_visible()
    link = host.claims("a1").presses("Send your move").page.evaluate("shared.url")
    for failure in ("AbortError", "InvalidStateError"):
        host.page.evaluate("name => (window.failure = name)", failure)
        expect(host.presses("Send your move").page.locator("dialog[open] #link")).to_have_value(link)
        host.presses("Close")
    guest = sit(link.partition("#")[2])
    expect(guest.status).to_contain_text("White")
    reply = copied(guest.claims("b2"), "Send your move")
    expect(host.follows(reply.partition("#")[2]).sees(2).status).to_contain_text("Your friend claimed")


def test_the_browsers_language_is_followed_from_the_wait_on_and_no_other_is_loaded(visit, host):
    host.faults = {"pyodide-asm-wasm": "held"}
    person = visit("seed=1", locale="ja-JP", until=["loading"], networks=False)
    expect(person.status).to_contain_text("三辺")
    expect(person.page.locator("#ground svg")).to_be_visible()
    host.release.set()
    expect(person.waits_for("yours").page.locator("html")).to_have_attribute("lang", "ja")
    assert not re.search("[a-z]{3}", person.page.locator("main").inner_text().partition("Y")[2].partition("Ginny")[0])
    assert [name.split("-")[1] for name in set(host.asked) if "language-" in name] == ["ja"]
    person.presses("メニュー").presses("設定").page.get_by_label("言語").select_option("en")
    expect(person.status).to_contain_text("You are Black")
    expect(person.reloads().page.locator("#go-learn")).to_have_text("Learn")


def test_a_language_that_cannot_be_fetched_says_so_and_a_reload_shows_no_english_first(visit, host):
    watching = """Object.defineProperty(navigator, "languages", { value: ["zh-TW", "zh", "en"] });
      window.seen = new Set();
      (function look() { seen.add(document.querySelector("#go-learn")?.innerText); requestAnimationFrame(look); })();"""
    host.faults = {"language-de": "missing"}
    person = visit(TWO_PEOPLE, script=watching, networks=False)
    expect(person.page.locator("html")).to_have_attribute("lang", "en")
    expect(person.chooses("Language", "de").notice).to_contain_text("is missing")
    del host.faults["language-de"]
    expect(person.presses("Try again").page.locator("#go-learn")).to_have_text("Lernen")
    assert set(person.reloads().page.evaluate("[...seen].filter(Boolean)")) == {"Lernen"}


def test_history_that_is_refused_or_is_the_hosts_is_left_alone(visit, host):
    person = visit(
        TWO_PEOPLE, script="history.pushState = () => { throw new DOMException('', 'SecurityError') }", networks=False
    )
    assert person.opens("Close").claims("a1").game.moves == ("a1",)
    host.files[f"{SUB_PATH}blog.html"] = (
        f'<a href="#below">On</a><iframe width=400 height=700 src="./#{TWO_PEOPLE}">'.encode()
    )
    page = visit(url=f"{host.home}blog.html", until=None).page
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Menu").click()
    frame.get_by_role("button", name="Study").click()
    page.get_by_role("link", name="On").click()
    frame.locator("main [data-command*=leave]").first.click()
    frame.locator("[data-mode=play] [data-cell=a1]").click()
    page.wait_for_function("() => frames[0].location.hash.endsWith('moves=a1')")
    assert page.url.endswith("#below")


def test_back_closes_a_dialog_then_leaves_a_mode_and_a_reload_keeps_the_mode(visit):
    person = visit(TWO_PEOPLE, networks=False).claims("e5").presses("Menu")
    page, body = person.page, person.page.locator("body")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(person.presses("Learn").button("All chapters")).to_be_visible()
    person.sends("pick-chapter", value=1).waits_for("yours").claims("a1", "a2").reloads()
    assert person.owners == {"a1": "black", "a2": "black"}
    person.presses("Menu").page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(body).to_have_attribute("data-mode", "lesson")
    page.go_back()
    assert person.sees(1).owners == {"e5": "black"}
    person.opens("Study").is_shown("study").page.go_back()
    expect(body).to_have_attribute("data-mode", "play")
    expect(page).to_have_url(re.compile("aids=study&.*moves=e5$"))


def test_what_is_typed_as_a_seed_is_a_draft_until_enter(sit):
    person = sit(TWO_PEOPLE, **PHONE)
    person.seed.fill("47")
    person.cell("b3").tap()
    expect(person.seed).to_have_value("47")
    assert person.claims("a1").game.moves == ("a1",)
    expect(person.opens_seed("7 4711").notice).to_contain_text("7:4711")
    expect(person.seed).to_have_value("7 4711")
    person.seed.press("Escape")
    expect(person.seed).to_have_value("5:regular")
    expect(person.opens_seed("Board 4711").seed).to_have_value("4711")
    assert copied(person, "Copy") == "4711"


def test_the_menu_changes_players_board_and_names(sit):
    person = sit().chooses("Board size", "5")
    expect(person.page.locator("[data-cell]")).to_have_count(15)
    expect(person.chooses("Regular honeycomb").seed).to_have_value("5:regular")
    expect(person.chooses("Two people").chooses("Show cell names").page.locator("#board text")).to_have_count(15)
    expect(person.claims(*BLACK_WINS).status).to_contain_text("Black won")
    entry = person.presses("New game").sees(0).opens("Your games").page.locator("[data-game]")
    expect(entry).to_contain_text("Black won")
    assert list(person.clicks(entry).sees(9).game.moves) == BLACK_WINS


def test_links_are_copied_and_a_link_spares_the_game_in_play(sit):
    person = sit(TWO_PEOPLE).claims("a1", "b2").opens("Share and print")
    assert copied(person, "Copy board link").endswith("/games/y/#seed=5:regular")
    link = copied(person, "Copy game link")
    owners, friend = person.owners, sit("seed=1&you=both").claims("j10")
    friend.page.goto(link)
    assert friend.sees(2).owners == owners
    assert friend.presses("Back to it").sees(1).owners == {"j10": "black"}


def test_a_link_whose_hash_became_a_query_opens_and_is_not_opened_again(visit, host):
    person = visit(url=f"{host.home}?seed=7:4711&you=both&moves=d5", networks=False)
    assert person.owners == {"d5": "black"}
    seed = person.presses("New game").sees(0).seed.input_value()
    assert person.reloads().seed.input_value() == seed


def test_games_boards_and_pictures_go_in_and_out_as_files(visit):
    person = visit("seed=7:4711&you=both", script="window.print = () => (window.printed = true)", networks=False)
    sgf = person.claims("d5", "d5", "a1").saves("Share and print", "Save game (SGF)").decode()
    assert read_game(sgf).game.moves == ("d5", "swap", "a1")
    assert b"stone white" in person.saves("Share and print", "Save picture (SVG)")
    png = person.saves("Share and print", "Share picture (PNG)")
    assert png.startswith(b"\x89PNG")
    assert len(png) > 100_000

    def opens(name, text, encoding="utf-8-sig"):
        with person.page.expect_file_chooser() as chooser:
            person.opens("Open a file…")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)})
        return person

    expect(opens("broken.json", write_board(edited(OWN_BOARD, remove=["a3-c4"]))).notice).to_contain_text("four meet")
    expect(opens("huge.sgf", " " * 3_000_000).notice).to_contain_text("too large")
    opens("japanese.sgf", "(;CA[Shift_JIS]SZ[5]C[発表];B[a1])", "shift_jis")
    expect(person.page.get_by_label("Comment")).to_have_value("発表")
    opens("mine.json", write_board(OWN_BOARD).replace("a1", "<img src=x>")).sees(0).chooses("Show cell names")
    expect(person.page.locator("#board text").first).to_have_text("<img src=x>")

    drop = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.sgf')); return data }"
    person.page.dispatch_event("body", "drop", {"dataTransfer": person.page.evaluate_handle(drop, sgf)})
    expect(person.seed).to_have_value("7:4711")
    assert person.owners == {"d5": "white", "a1": "black"}

    expect(person.opens("Share and print", "Print empty board").page.locator("#sheet svg")).to_be_attached()
    person.page.emulate_media(media="print")
    assert person.page.evaluate("printed")
    expect(person.page.locator("#sheet svg")).to_be_visible()
    expect(person.page.locator("main")).to_be_hidden()
