"""The lesson, hints, and the ladder of opponents."""

import pytest
from support.games import brute_force
from support.tab import Device, Tab

from mudcrack.app.modes.lesson import STEPS

ABOUT_TO_WIN = "on=5:regular&you=black&vs=level1&moves=a1,b2,a2,b3,a3,b4,a4,b5"


def hinted(link, device=None):
    tab = Tab(link, device).settle()
    tab.seconds_a_batch = 0.01
    return tab.press("Hint").settle()


def test_the_lesson_leads_into_a_game_against_the_first_opponent_and_is_offered_once():
    tab = Tab().press("Lesson")
    assert set(tab.marks) == {"a2", "b3", "c3", "b4"}
    tab.claim(*tab.marks).press("Next")
    assert "would not join" in tab.claim("d4").status
    tab.claim("a1").press("Next").claim("a3", "b2", "c4").press("Next").claim("b3").press("Play Dusty")
    assert (tab.view["mode"], "Opponent: Dusty" in tab.text("controls")) == ("play", True)
    assert (tab.notice, tab.reloaded().notice) == ("", "")


def test_a_reload_returns_to_the_place_in_the_lesson_and_leaving_it_to_the_game():
    tab = Tab("seed=1&you=white&moves=a1").go("lesson", step=2).claim("a3").reloaded()
    assert (tab.view["mode"], tab.game.moves) == ("lesson", ("a3", "c3"))
    assert tab.press("Leave").game.moves == ("a1",)


@pytest.mark.parametrize("index", range(1, len(STEPS)))
def test_the_moves_that_the_lesson_teaches_are_marked_and_win_against_any_defence(index):
    tab, plies = Tab().go("lesson", step=index), brute_force()
    for right, _ in STEPS[index].script:
        after, [marked] = tab.game.play(right), tab.marks
        assert after.winner or plies(after.position) % 2 == 0
        tab.claim(marked)
    assert tab.status == STEPS[index].moral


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


def test_a_hint_in_a_proven_position_shows_the_cells_and_their_pairs():
    tab = hinted("on=5:regular&you=black&black=b4&white=a1&turn=black")
    assert "cannot be kept from any side" in tab.status
    assert "needed-black" in tab.marks.values()
    assert tab.scene.overlay.pairs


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
