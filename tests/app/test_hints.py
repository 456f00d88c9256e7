import pytest
from support.tab import Device, Tab

from mudcrack.picture.overlay import Meaning

ABOUT_TO_WIN = "on=5:regular&you=black&vs=level1&moves=a1,b2,a2,b3,a3,b4,a4,b5"


def marked(tab, meaning):
    return tab.game.board.named(tab.scene.overlay.cells(meaning))


def hinted(link, device=None):
    tab = Tab(link, device).settle()
    tab.seconds_a_batch = 0.01
    tab.press("Hint").settle()
    return tab if tab.advised else tab.press("Show the cell")


@pytest.mark.parametrize("seed", ["regular", "5:2", "6:1", "1"])
def test_the_first_hint_marks_a_cell_that_is_no_corner_and_says_why_it_is_modest(seed):
    tab = hinted(f"seed={seed}")
    assert marked(tab, Meaning.BEST) == tab.advised
    assert tab.advised[0] in tab.game.legal_moves()
    assert tab.status.startswith("Start at ★. It is modest on purpose")
    assert sum(tab.scene.advised in side for side in tab.game.board.sides) < 2


def test_the_second_hint_says_whether_to_take():
    assert hinted("seed=regular&you=white&moves=d7").advised == ["d7"]
    assert hinted("seed=regular&you=white&moves=a1").advised != ["a1"]


def test_a_hint_fetches_its_adviser_and_goes_with_a_move():
    tab = hinted("seed=1&you=black&moves=a1,a10")
    assert tab.fetched == ["specialist"]
    assert not marked(tab.claim(*tab.advised), Meaning.BEST)


def test_a_hint_in_a_lost_position_says_what_is_left_to_hope_for_and_names_nobody():
    tab = hinted("on=5:regular&you=black&vs=level1&moves=a1,b4")
    said = tab.status + tab.text("panel")
    assert "can win with perfect play, but may well slip" in said
    assert "Terra" not in said


def test_without_the_specialist_the_page_says_so_and_ginny_advises():
    device = Device()
    device.missing.add("specialist")
    tab = hinted("seed=1&you=black&moves=a1,a10", device)
    assert tab.notice == "Terra cannot be loaded, so Ginny advises instead: its file is missing."
    assert tab.advised
    assert "Terra cannot move" in tab.show("opponents").press("Terra").claim("a1").settle().status
    device.missing.clear()
    assert len(tab.press("Try again").settle().game.moves) == 2


def test_a_hint_gives_the_idea_then_the_cell_and_is_then_put_away():
    tab = Tab("on=5:regular&you=black&vs=level1&moves=b4,a3").press("Hint").settle()
    assert tab.status.startswith("Look among the highlighted cells.")
    assert not tab.advised
    region = marked(tab, Meaning.REGION)
    assert set(tab.press("Hint").advised) < set(region)
    assert tab.status.startswith("Tap ★: it wins by force.")
    assert not tab.press("Hint").scene.overlay.meanings


def test_the_ideas_cells_are_shaded_before_the_hint_names_one(monkeypatch):
    monkeypatch.setattr("mudcrack.app.modes.advice.hint._SMALLEST_REGION", 0)
    tab = Tab("on=5:regular&you=both&moves=b4,e5,a1,d5").settle().press("Hint").settle()
    assert marked(tab, Meaning.REGION) == ["a2", "b2", "b3"]
    assert tab.press("Show the cell").advised[0] in {"a2", "b2", "b3"}


def test_a_win_at_once_is_called_that():
    assert "You can join all three sides now." in Tab(ABOUT_TO_WIN).press("Hint").settle().status
