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
