"""Openings are rated while the page is idle."""

import pytest
from support.tab import Tab

from mudcrack.app.thinking import idle
from mudcrack.game.opponents import Opponent


@pytest.fixture(autouse=True)
def _briefly(monkeypatch):
    monkeypatch.setattr(idle, "MOST_SECONDS", 1.0)


def settled(link):
    return Tab(link).settle()


def shown(tab):
    return tab.send("visibility", visible=True).settle()


def rated(tab, opponent=Opponent.GINNY):
    return tab.page.session.engines.openings(opponent, tab.game.board)


def test_a_hidden_tab_rates_nothing_and_goes_on_when_it_is_shown():
    tab = settled("seed=7:1&you=black")
    assert rated(tab).simulations == 0
    tab.send("visibility", visible=True).until(lambda: len(rated(tab).values()) > 4)
    evaluated = tab.send("visibility", visible=False).settle().evaluated
    assert not tab.report["busy"]
    assert len(rated(tab).values()) < len(tab.game.board)
    assert shown(tab).evaluated > evaluated
    assert len(rated(tab).values()) == len(tab.game.board)


def test_a_board_gets_only_so_many_seconds_however_often_the_page_is_idle():
    tab = shown(settled("seed=7:1&you=black"))
    assert idle.MOST_SECONDS <= rated(tab).seconds < 1.5 * idle.MOST_SECONDS
    evaluated = tab.evaluated
    assert shown(tab.send("visibility", visible=False)).evaluated == evaluated


def test_for_white_the_next_board_is_rated_before_it_is_asked_for_and_the_reply_keeps_its_time():
    tab = shown(settled("seed=7:1&you=white").set(strength=3))
    line, began = tab.report["search"], tab.now
    assert tab.send("new-game").game.board.seed != "7:1"
    assert len(rated(tab).values()) == len(tab.game.board)
    assert tab.report["search"] == line
    tab.until(lambda: tab.game.moves)
    assert tab.now - began < 0.1 + 3 * tab.seconds_a_batch


def test_a_move_does_not_wait_for_the_rating():
    tab = settled("seed=7:1&you=black").set(strength=3)
    tab.send("visibility", visible=True).until(lambda: rated(tab).values())
    began = tab.now
    assert len(tab.claim("a1").game.moves) == 2
    assert tab.now - began < idle.MOST_SECONDS / 2


def test_a_first_visit_does_not_fetch_the_adviser_for_it():
    assert shown(settled("seed=7:1&you=black")).fetched == []


def test_the_hint_reads_what_was_rated_for_someone_who_knows_the_game():
    tab = settled("seed=7:1&you=black&vs=level3")
    tab.page.session.profile.advance(knows_the_game=True)
    ratings = rated(shown(tab), Opponent.TERRA)
    assert len(ratings.values()) == len(tab.game.board)
    tab.send("visibility", visible=False).press("Hint").settle()
    assert tab.advised == [tab.game.board.names[ratings.evenest()[0]]]
