"""The coach during play."""

from support.tab import Tab

from mudcrack.picture.overlay import Meaning

BEFORE_A_BLUNDER = "seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5"


def warned():
    return Tab(BEFORE_A_BLUNDER).set(coach=True).claim("e5")


def test_the_coach_warns_with_a_reason_even_after_a_reload_and_offers_the_move_back():
    tab = warned().reloaded().settle()
    assert "There was a win in one move" in tab.status
    assert tab.scene.overlay.cells(Meaning.MISTAKE) == {tab.game.board.cell("e5")}
    assert not tab.advised
    assert tab.press("Take it back").claim("a5").game.winner == "black"


def test_the_answer_stands_beside_the_warning():
    tab = warned()
    warning = tab.status
    assert tab.press("Show the answer").advised == ["a5"]
    assert tab.status == warning
    assert "★ joins all three sides." in tab.text("panel")


def test_a_warning_can_be_ignored_and_a_sound_move_gets_none():
    assert warned().press("Play on").settle().game.winner == "white"
    assert len(Tab("on=5:regular&you=black&vs=level1").set(coach=True).claim("b4").settle().game.moves) == 2
