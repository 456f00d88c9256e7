"""Learning, sharing and the menu."""

from mudcrack.game.sgf import read_sgf
from playwright.sync_api import expect
from support.boards import OWN_BOARD, edited
from support.browser import BLACK_WINS, TWO_PEOPLE

from mudcrack.board.file import write_board


def test_hint_undo_and_redo(visit):
    person = visit("seed=regular").presses("Hint")
    expect(person.page.locator("#legend")).to_contain_text("worth taking")
    expect(person.page.locator(".mark.take").first).to_be_visible()
    person.plays("d7").presses("Hint")
    expect(person.page.locator(".mark.first")).to_be_visible()
    assert person.presses("Undo").sees(0).presses("Redo").sees(1).owners == {"d7": "white"}


def test_a_review_shows_the_deciding_move_and_lets_the_person_try_again(visit):
    person = visit("seed=5:regular&you=black&moves=a1,b2,a2,b3,a3,b4,a4,b5,e5,a5").presses("Review")
    expect(person.page.locator("#panel-text")).to_contain_text("decided it")
    expect(person.page.locator("#chart .black")).to_be_visible()
    person.page.get_by_role("slider", name="Move").fill("2")
    person.sees(2).presses("Forward").sees(3).presses("Back").sees(2).page.get_by_role(
        "button", name="Move 9, Black: e5"
    ).click()
    expect(person.page.locator("#legend")).to_contain_text("better: a5")
    expect(person.presses("Try again from here").claims("a5").status).to_have_text(
        "You won as Black, in a game with Undo."
    )


def test_the_lesson_from_start_to_finish(visit):
    person = visit("seed=1").presses("Two-minute lesson")
    for number, cells in enumerate((["a1", "a2", "a3", "a4"], ["a1"], ["a3", "b2", "c4"], ["b3"]), 1):
        expect(person.page.locator("#panel-title")).to_contain_text(f"Lesson {number} of 4")
        person.claims(*cells).presses("Next" if number < 4 else "Play a game")
    expect(person.page.locator("[data-cell]")).to_have_count(55)
    expect(person.notice).to_be_hidden()


def test_two_losses_bring_the_offer_of_a_head_start(visit):
    person = visit("seed=7:1").sets_strength(2)
    person.plays_to_the_end()
    person.picks("White").sees(1).plays_to_the_end()
    expect(person.presses("Take a head start").status).to_contain_text("claim 2 extra cells")
    assert sorted(person.plays("a1", "a2").owners.values()) == ["black", "white", "white"]


def test_the_menu_changes_players_board_and_names(visit):
    person = (
        visit().chooses("Board size", "5").chooses("Regular honeycomb").chooses("Two people").chooses("Show cell names")
    )
    expect(person.page.locator("#board .name")).to_have_count(15)
    expect(person.seed).to_have_value("5:regular")
    expect(person.claims(*BLACK_WINS).status).to_have_text("Black won.")
    person.presses("New game").sees(0).presses("Menu").page.get_by_role("button", name="Black won.").click()
    assert list(person.sees(9).game.moves) == BLACK_WINS


def test_links_and_the_seed_are_copied_and_a_link_spares_the_game_in_play(visit):
    person = visit(TWO_PEOPLE, permissions=["clipboard-read", "clipboard-write"]).claims("a1", "b2")

    def copied(button):
        expect(person.presses(button).page.get_by_role("button", name="Copied").last).to_be_visible()
        return person.page.evaluate("navigator.clipboard.readText()")

    assert copied("Copy") == "5:regular"
    person.presses("Menu")
    assert copied("Copy board link").endswith("/games/y/#seed=5:regular")
    link = copied("Copy game link")
    friend = visit("seed=1&you=both").claims("j10")
    friend.page.goto(link)
    assert friend.sees(2).owners == person.owners
    assert friend.presses("Back to it").sees(1).owners == {"j10": "black"}


def test_games_boards_and_pictures_go_in_and_out_as_files(visit):
    person = visit("seed=7:4711&you=both", script="window.print = () => (window.printed = true)").claims(
        "d5", "d5", "a1"
    )
    sgf = person.saves("Save game (SGF)")
    assert read_sgf(sgf).game.moves == ("d5", "swap", "a1")
    assert "stone white" in person.saves("Save picture (SVG)")

    def opens(name, text):
        with person.page.expect_file_chooser() as chooser:
            person.presses("Menu").presses("Open game or board…")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")})
        return person

    expect(opens("broken.json", write_board(edited(OWN_BOARD, remove=["a3-c4"]))).notice).to_contain_text("four meet")
    expect(opens("huge.sgf", " " * 3_000_000).notice).to_contain_text("too large")
    opens("mine.json", write_board(OWN_BOARD).replace("a1", "<img src=x>")).sees(0).chooses("Show cell names")
    expect(person.page.locator("#board .name").first).to_have_text("<img src=x>")
    assert len(person.plays("a2").game.moves) == 2

    drop = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.sgf')); return data }"
    person.page.dispatch_event("body", "drop", {"dataTransfer": person.page.evaluate_handle(drop, sgf)})
    expect(person.seed).to_have_value("7:4711")
    assert person.owners == {"d5": "white", "a1": "black"}

    expect(person.presses("Menu").presses("Print empty board").page.locator("#sheet svg")).to_be_attached()
    person.page.emulate_media(media="print")
    assert person.page.evaluate("printed")
    assert (person.page.locator("#sheet svg").is_visible(), person.page.locator("main").is_visible()) == (True, False)
