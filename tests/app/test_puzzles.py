import re
from datetime import date

import pytest
from support.tab import DAY, Device, Tab

from mudcrack import solve
from mudcrack.puzzles.collection import Collection
from mudcrack.resources import PUZZLES

ALL = Collection(PUZZLES.read_text())


def opened(name, device=None):
    tab = Tab("", device).go("puzzle", name=str(name))
    return tab.until(lambda: tab.view["state"] != "thinking")


def solved(tab):
    """By a solver of the test's own, so that no hint is counted."""
    while tab.until(lambda: tab.view["state"] != "thinking").view["state"] != "over":
        tab.claim(solve(tab.game).move)
    return tab


@pytest.mark.parametrize("number", range(1, 11))
def test_every_winning_move_is_accepted_and_a_losing_one_is_refuted(number):
    puzzle, tab = ALL[number], opened(number)
    assert (tab.fetched, tab.game.stones("black")) == (["puzzles"], puzzle.black)
    for cell in puzzle.start().legal_moves()[::5]:
        if cell not in puzzle.answers:
            assert tab.claim(cell).status.startswith("That loses")
            assert "mistake" in tab.marks.values()
            tab.press("Try again")
    for answer in puzzle.answers:
        assert opened(number).claim(answer).status.startswith(("Right.", "Solved!"))


def test_hints_lead_to_the_end_and_a_reload_or_study_keeps_the_place():
    tab = opened(4)
    while tab.view["state"] != "over":
        moves = tab.press("Hint").until(lambda tab=tab: tab.advised).claim(*tab.advised).game.moves
        tab = tab.press("Study").reloaded().press("Close").reloaded().settle()
        assert (tab.view["mode"], tab.game.moves) == ("puzzle", moves)
    assert tab.status.startswith("Solved!")


def test_the_daily_puzzle_keeps_a_streak_and_its_result_spoils_nothing():
    device, streaks = Device(), []
    for days_later in (0, 0, 1, 2):
        device.time += days_later * DAY
        tab = solved(opened("today", device))
        streaks.append(re.search(r"Streak: (\d)", tab.text("panel"))[1])
        tab.close()
    assert streaks == ["1", "1", "2", "1"]
    link, text = tab.shared("Share")
    assert str(date.fromtimestamp(device.time)) in link
    assert not re.search(r"\b[a-m]\d", link + text)
    assert Tab(link).settle().game.position.key() == tab.game.at(0).position.key()


def test_the_next_puzzle_follows_how_the_person_is_doing():
    def grade():
        return int(re.search(r"Grade (\d)", tab.text("panel"))[1])

    tab, grades = opened("next"), []
    for _ in range(2):
        grades.append(grade())
        solved(tab).press("Next puzzle").settle()
    grades.append(grade())
    number = int(re.search(r"Puzzle (\d+)", tab.text("panel"))[1])
    tab.claim(next(cell for cell in tab.game.legal_moves() if cell not in ALL[number].answers))
    tab.press("Next puzzle").settle()
    assert [*grades, grade()] == [1, 1, 2, 1]


def test_a_puzzle_that_cannot_be_had_says_why():
    assert "There is no puzzle “0”" in opened(0).notice
    device = Device()
    device.missing.add("puzzles")
    tab = opened(1, device)
    assert tab.status == "The puzzles cannot be loaded: its file is missing."
    device.missing.clear()
    assert "Find a move that wins" in tab.press("Try again").settle().status
