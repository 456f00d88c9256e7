import re
from datetime import date

import pytest
from support.tab import DAY, Device, Tab

from mudcrack import solve
from mudcrack.puzzles.collection import Collection
from mudcrack.resources import puzzles_text

ALL = Collection(puzzles_text())


def opened(name, device=None):
    tab = Tab("", device).go("puzzle", name=str(name))
    return tab.until(lambda: tab.view["state"] != "thinking")


def solved(tab):
    """By a solver of the test's own, so that no hint is counted."""
    while tab.until(lambda: tab.view["state"] != "thinking").view["state"] != "over":
        tab.claim(solve(tab.game).move)
    return tab


@pytest.mark.parametrize("number", range(1, 6))
def test_every_winning_move_is_accepted(number):
    assert opened(number).game.stones("black") == ALL[number].black
    for answer in ALL[number].answers:
        assert opened(number).claim(answer).scene.verdict == "right"


@pytest.mark.parametrize("number", range(1, 6))
def test_a_losing_move_is_punished_until_the_loss_is_plain(number):
    puzzle, tab = ALL[number], opened(number)
    for cell in [cell for cell in puzzle.start().legal_moves() if cell not in puzzle.answers][::9]:
        assert tab.claim(cell).settle().status.startswith("That move loses.")
        assert tab.game.moves[0] == cell
        assert tab.game.to_move is puzzle.to_move
        assert tab.game.winner or solve(tab.game).winner is puzzle.to_move.other
        assert tab.game.winner or tab.scene.overlay.pairs or len(tab.game.moves) >= 10


def test_hints_lead_to_the_end_and_a_reload_or_study_keeps_the_place():
    tab = opened(4)
    while tab.view["state"] != "over":
        moves = tab.press("Hint").press("Hint").until(lambda tab=tab: tab.advised).claim(*tab.advised).game.moves
        tab = tab.press("Study").reloaded().press("Close").reloaded().settle()
        assert tab.view["mode"] == "puzzle"
        assert tab.game.moves == moves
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
    assert tab.status == "This cannot be loaded: its file is missing."
    device.missing.clear()
    assert "Find a move that wins" in tab.press("Try again").settle().status


def streak(tab):
    return int(re.search(r"Streak: (\d)", tab.text("panel"))[1])


def solved_on(device, days):
    """Each is counted from the day on which a device's clock starts."""
    for day in days:
        device.time = Device().time + day * DAY
        (tab := solved(opened("today", device))).close()
    return tab


def test_a_backup_joins_the_days_of_two_phones():
    backup, tab = solved_on(Device(), range(3)).saved("all"), solved_on(Device(seed=1), [3])
    assert streak(tab.open_file("games.json", backup).settle()) == 4


def test_a_puzzle_solved_just_after_midnight_counts_for_the_day_it_was_opened():
    solved_on(device := Device(), range(3))
    device.time += DAY
    tab = opened("today", device)
    device.time += DAY
    solved(tab).close()
    assert streak(solved_on(device, [4])) == 5


def test_dates_that_are_lived_twice_count_once():
    assert streak(solved_on(Device(), [0, 1, 2, 1, 2])) == 3


def test_the_days_puzzle_is_offered_over_yesterdays():
    tab = solved_on(Device(), [0]).send("decline", what="lesson")
    tab.device.time += DAY
    assert Tab("", tab.device, tab.own).settle().notice == "There is a new puzzle today."


def test_leaving_forgets_no_slip_or_hint_and_a_solved_day_shows_as_solved():
    tab = opened("today").press("Hint")
    answers = ALL[tab.page.controller.mode.place().number].answers
    tab.claim(next(cell for cell in tab.game.legal_moves() if cell not in answers)).press("Leave")
    assert "🟥💡🟩" in solved(tab.go("puzzle", name="today")).shared("Share")[1]
    assert "Solved with help." in tab.press("Leave").go("puzzle", name="today").text("panel")


def test_a_newcomer_is_told_of_a_hard_daily_puzzle_and_offered_an_easier_one():
    device = Device()
    while "may be hard for you" not in (tab := opened("today", device)).notice:
        assert re.search("Grade [12] ", tab.text("panel"))
        device.time += DAY
    assert "Grade 1 " in tab.press("Try an easier one").settle().text("panel")


def test_a_theme_is_kept_to_and_a_failed_puzzle_can_be_found_again():
    tab = Tab().show("puzzles").settle().press("Ladders").settle()
    assert "Ladders" in solved(tab).text("panel")
    number = tab.press("Next puzzle").settle().page.controller.mode.place().number
    assert "ladder" in ALL.themes(number)
    tab.claim(next(cell for cell in tab.game.legal_moves() if cell not in ALL[number].answers)).press("Leave")
    assert tab.show("puzzles").settle().press(f"Puzzle {number}").settle().game.board == ALL[number].start().board


def test_a_puzzle_that_is_tried_again_that_day_and_solved_cleanly_leaves_the_list():
    tab = opened(1)
    tab.claim(next(cell for cell in tab.game.legal_moves() if cell not in ALL[1].answers)).press("Leave")
    solved(tab.show("puzzles").settle().press("Puzzle 1").settle())
    assert "To try again" not in tab.show("puzzles").settle().text("dialog_content")


def test_a_missed_win_becomes_ones_own_puzzle_and_comes_back_later():
    tab = Tab("seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5").claim("e5").press("Review").settle()
    tab.send("go-to-moment", index=9).press("Practise").settle()
    assert "A win that you missed" in solved(tab).text("panel")
    assert "that you missed" not in tab.show("today").settle().text("dialog_content")
    tab.device.time += 7 * DAY
    assert "Practise 1 win" in tab.show("").show("today").settle().text("dialog_content")


def test_a_game_begun_from_a_puzzle_has_a_way_back():
    tab = opened(1).press("Study").press("Play from here").press("Back to the puzzle").settle()
    assert tab.game.board == ALL[1].start().board
    assert tab.view["mode"] == "puzzle"
