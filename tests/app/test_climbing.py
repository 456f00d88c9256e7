"""Hints, and the ladder of opponents."""

import pytest
from support.tab import Device, Tab

ABOUT_TO_WIN = "on=5:regular&you=black&vs=level1&moves=a1,b2,a2,b3,a3,b4,a4,b5"


def hinted(link, device=None):
    tab = Tab(link, device).settle()
    tab.seconds_a_batch = 0.01
    tab.press("Hint").settle()
    return tab if tab.advised else tab.press("Show the cell")


@pytest.mark.parametrize("seed", ["regular", "5:2", "6:1", "1"])
def test_the_first_hint_marks_a_cell_to_play(seed):
    tab = hinted(f"seed={seed}")
    assert [cell for cell, kind in tab.marks.items() if kind == "first"] == tab.advised
    assert tab.advised[0] in tab.game.legal_moves()
    assert tab.status.startswith("Start at ★")


def test_the_second_hint_says_whether_to_take():
    assert hinted("seed=regular&you=white&moves=d7").advised == ["d7"]
    assert hinted("seed=regular&you=white&moves=a1").advised != ["a1"]


def test_a_hint_names_its_adviser_and_goes_with_a_move():
    tab = hinted("seed=1&you=black&moves=a1,a10")
    assert (tab.fetched, "opinion of Terra" in tab.text("panel")) == (["specialist"], True)
    assert not tab.claim(*tab.advised).marks


def test_without_the_specialist_the_page_says_so_and_ginny_advises():
    device = Device()
    device.missing.add("specialist")
    tab = hinted("seed=1&you=black&moves=a1,a10", device)
    assert tab.notice == "Terra cannot be loaded, so Ginny advises instead: its file is missing."
    assert "opinion of Ginny" in tab.text("panel")
    assert "Terra cannot move" in tab.press("Terra").claim("a1").settle().status
    device.missing.clear()
    assert len(tab.press("Try again").settle().game.moves) == 2


def test_a_hint_gives_the_idea_then_the_cell_and_is_then_put_away():
    tab = Tab("on=5:regular&you=black&vs=level1&moves=b4,a3").press("Hint").settle()
    assert (tab.advised, "Look among the shaded cells" in tab.status) == ([], True)
    region = set(tab.marks)
    assert set(tab.press("Hint").advised) < region
    assert "has proven that this move wins" in tab.text("panel")
    assert not tab.press("Hint").marks


def test_a_beginners_first_hint_is_one_star_and_a_win_at_once_is_called_that():
    assert list(hinted("on=7:201554080180&you=black&vs=level1").marks.values()).count("first") == 1
    tab = Tab(ABOUT_TO_WIN).press("Hint").settle()
    assert tab.status.startswith("You can join all three sides now.")


def test_a_loss_to_ginny_brings_the_offer_of_a_gentler_opponent():
    tab = Tab("seed=7:1").play_out()
    assert tab.notice == "Ginny is hard to beat. Try a gentler opponent?"
    tab.press("Play Dusty").claim("a1")
    assert ("vs=level1" in tab.view["address"], "PW[Dusty]" in tab.saved("game")) == (True, True)


def test_a_win_is_recorded_once_and_brings_the_next_step():
    tab = Tab(ABOUT_TO_WIN).claim("a5")
    assert tab.status == "You won as Black against Dusty."
    tab.press("Undo").claim("a5")
    assert "Dusty won 1, lost 0" in tab.reloaded().text("ladder")
    assert "Opponent: Sandy" in tab.press("Play Sandy").text("controls")


def test_strength_does_nothing_to_a_gentle_opponent():
    def game(strength, seconds_a_batch):
        tab = Tab("on=7:1&you=black&vs=level3").set(strength=strength)
        tab.seconds_a_batch = seconds_a_batch
        return tab.play_out().game.moves

    assert game(1, 1.0) == game(10, 0.001)


def test_two_losses_to_the_gentlest_bring_the_offer_of_a_head_start_and_a_third_that_of_the_coach():
    tab, notices = Tab("on=7:1&you=black&vs=level1"), []
    while len(notices) < 3:
        while not tab.settle().game.winner:
            moves = tab.game.legal_moves()
            tab.claim(min(moves, key=lambda move: (bool(tab.game.play(move).winner), moves.index(move) % 7)))
        assert tab.game.winner == "white"
        notices.append(tab.notice)
        if len(notices) < 3:
            tab.press("Rematch")
    assert notices[1:] == ["Begin with two extra cells?", "A coach can warn you of mistakes as you play."]
    assert tab.press("Switch it on").page.controller.session.profile.preferences.coach


def test_a_game_with_a_move_taken_back_is_not_counted():
    tab = Tab(ABOUT_TO_WIN).press("Undo").claim("a5")
    assert "won 1" not in tab.play_out().text("ladder")
    assert "lost 1" not in tab.text("ladder")


def test_an_aided_win_is_marked_and_brings_no_next_step():
    tab = Tab(ABOUT_TO_WIN).press("Hint").claim("a5")
    assert (tab.status.endswith("Aids used: Hint."), "step up" in tab.notice) == (True, False)
    assert "Finish a game without aids" in tab.show("progress").text("dialog_content")


def test_a_plain_win_is_rated_and_shared_with_a_picture_and_a_link_to_the_same_board():
    tab = Tab(ABOUT_TO_WIN).claim("a5")
    shared = str(tab.press("Share").report)
    assert ("I beat Dusty" in shared, "<svg" in shared, "vs=level1" in shared) == (True, True, True)
    assert "Your rating, after 1 game" in tab.show("progress").text("dialog_content")
