"""Today: the streak, the puzzle, missed wins and the board of the day."""

import json
from datetime import timedelta

import pytest
from benchmarks.history import played_for
from support.playing import DUSTY, main_actions, resigned, won
from support.tab import DAY, Device, Tab, text_of

from mudcrack.app.keeping.practice import Practice
from mudcrack.app.keeping.storage import FACT
from mudcrack.progress.attempts import Attempt
from mudcrack.progress.missed import MissedWin
from mudcrack.puzzles.collection import number_of_day


def days_later(tab, days):
    tab.device.time += days * DAY
    return tab.reloaded()


def solve(tab, *days_ago):
    for back in days_ago:
        day = (tab.page.session.today - timedelta(back)).toordinal()
        Practice(tab.page.session.profile).note(Attempt(str(number_of_day(day)), day, day, solved_day=day))
    return tab


@pytest.mark.parametrize("played", [resigned, won, lambda tab: tab.claim("a1")])
def test_a_return_on_a_later_day_offers_today_and_nothing_about_the_old_game(played):
    tab = days_later(played(Tab(DUSTY)), 29)
    assert main_actions(tab, "panel", "notice") == ["Today"]
    assert not tab.view["celebrates"]
    assert "rating" not in tab.text("panel")
    assert tab.press("Today").view["dialog"] == "today"
    assert not tab.show("").notice


def test_the_offer_is_declined_for_one_day():
    tab = days_later(resigned(Tab(DUSTY)), 1).press("Dismiss").reloaded()
    assert not tab.notice
    assert main_actions(days_later(tab, 1), "notice") == ["Today"]


def test_someone_who_only_looked_is_welcomed_again():
    assert days_later(Tab(), 3).notice == "New to Y?"


def test_the_calendar_shows_the_streak_and_the_days_that_were_solved():
    tab = solve(Tab(), 1, 2, 4).show("today")
    week = next(days for _, group, days in tab.elements("dialog_content") if group.get("class") == "beads")
    assert [day[1].get("class") for day in week] == [None, None, "done", None, "done", "done", "current"]
    assert "2 days in a row" in tab.text("dialog_content")


def test_the_puzzle_leads_until_it_is_solved_and_then_the_board():
    tab = Tab().show("today")
    assert main_actions(tab, "dialog_content") == ["Solve it"]
    assert main_actions(solve(tab, 0).show("today"), "dialog_content") == ["Play Dusty"]


def test_a_missed_win_that_is_due_is_offered():
    tab = Tab("seed=5:regular&you=both&moves=b4,a3")
    missed = MissedWin.of(tab.game, ["b3"], 1)
    Practice(tab.page.session.profile).missed_wins.add(missed.id, missed)
    assert tab.show("today").press("Practise 1 win").page.controller.mode.place().name == missed.id


def test_the_board_of_the_day_is_climbed_and_shared_in_a_line():
    tab = Tab("seed=7w29:1").show("today").press("Play Dusty")
    today = tab.page.session.today
    assert tab.view["seed"] == f"{today:%Y%m%d}"
    link, line = won(tab).shared("Share")
    assert link == f"day={today}"
    assert "I beat Dusty on the board of the day" in line
    assert resigned(tab.press("Play Sandy")).press("Rematch").view["seed"] == f"{today:%Y%m%d}"
    assert "you beat Dusty" in text_of(tab.show("today").view["dialog_content"])
    assert tab.press("New game").view["seed"].startswith("7w29:")
    assert "you beat" not in days_later(tab, 1).show("today").text("dialog_content")


def test_a_dates_link_opens_its_board():
    tab = Tab("day=2027-01-31")
    assert tab.view["seed"] == "20270131"
    assert "31 January 2027" in tab.text("panel")


def test_a_game_under_way_on_the_days_board_goes_on():
    tab = Tab().show("today").press("Play Dusty").claim("a1")
    moves = tab.game.moves
    assert tab.press("New game").show("today").press("Play Dusty").game.moves == moves


def test_a_long_history_is_read_in_slices_while_the_game_can_be_played():
    tab = Tab(DUSTY, played_for(400))
    assert tab.view["state"] == "yours"
    assert tab.send("show-dialog", name="opponents").text("dialog_content") == "Loading…"
    assert tab.send("go", place={"mode": "puzzle", "name": "today"}).status == "Loading…"
    assert tab.settle().view["state"] == "yours"
    assert "400 days in a row" in tab.show("today").text("dialog_content")


def test_facts_that_cannot_be_true_cost_no_others():
    win = {"time": 1, "opponent": "ginny", "won": True}
    facts = {
        "result:sound": win,
        "result:strong": win | {"strength": 10**9},
        "result:late": win | {"time": 10**400},
        "result:friendly": win | {"opponent": "friend"},
        f"streak:{10**12}": {"days": 10**12},
    }
    tab = Tab(DUSTY, Device({FACT + name: json.dumps(fields) for name, fields in facts.items()}))
    assert "after 1 game" in tab.show("progress").text("dialog_content")


def test_a_return_on_a_later_day_opens_on_a_fresh_game_and_today_and_the_first_day_offers_neither():
    tab = Tab("seed=5:1").play_out()
    assert tab.reloaded().game.winner
    assert "puzzle" not in Tab("", Device(tab.device.storage, seed=1)).press("New game").notice
    tab = Tab("", tab.device)
    tab.device.time += DAY
    tab = tab.reloaded()
    assert tab.game.moves == ()
    assert tab.notice == "A new puzzle and a new board are waiting."
