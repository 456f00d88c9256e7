"""The end of a game, what it counts for, and the ladder of opponents."""

import pytest
from support.playing import DUSTY, main_actions, record, resigned, won
from support.tab import Device, Tab

from mudcrack.app.doors.new_game import course_game
from mudcrack.app.keeping.results import career_of
from mudcrack.game.opponents import ENGINES, Opponent


def results(tab):
    return list(career_of(tab.page.session.profile).results.values())


def test_a_newcomer_chooses_between_learning_and_playing():
    assert Tab().press("Teach me").settle_downloads().view["mode"] == "lesson"
    assert not Tab().press("Just play").reloaded().notice


def test_a_first_win_is_a_moment_and_leads_a_step_up():
    tab = won(Tab(DUSTY))
    assert tab.view["status"] == "You beat Dusty!"
    assert "first" in tab.view["detail"]
    assert "Rating: " in tab.text("panel")
    assert "still uncertain" in tab.text("panel")
    assert main_actions(tab, "panel", "notice") == ["Play Sandy"]
    assert tab.press("Play Sandy").scene.opponent is Opponent.LEVEL2


def test_a_later_game_shows_the_rating_before_and_after():
    tab = won(Tab(DUSTY))
    first = career_of(tab.page.session.profile).rating.points
    second = career_of(resigned(tab.press("Play Sandy")).page.session.profile).rating.points
    assert f"{first:.0f} → {second:.0f}" in tab.text("panel")


def test_a_win_is_counted_once():
    tab = won(Tab(DUSTY))
    assert record(won(tab.press("Undo")).reloaded()) == (1, 0)


def test_a_game_that_is_finished_on_a_second_device_is_one_entry_and_counts_at_most_once():
    first = Tab(DUSTY).claim("a1")
    second = Tab(first.view["address"], Device(seed=1)).press("Resign").press("Yes")
    first.open_link(second.view["address"]).restore(second.saved("all"))
    assert len(first.listed()) == 1
    assert record(first) == (0, 0)


def test_a_backup_carries_a_result_once():
    played = won(Tab(DUSTY))
    backup, other = played.saved("all"), Tab(device=Device(seed=1))
    for tab in (played, other, other):
        tab.restore(backup)
        assert record(tab) == (1, 0)


def test_a_loss_leads_to_the_review_with_a_gentler_opponent_beside_it():
    tab = Tab("seed=5:1").play_out()
    assert tab.view["status"] == "Ginny won as White."
    assert main_actions(tab, "panel", "notice") == ["Review"]
    assert "PW[Dusty]" in tab.press("Play Dusty").claim("a1").saved("game")


@pytest.mark.parametrize("opponent", ENGINES)
def test_one_can_resign_to_any_opponent(opponent):
    tab = Tab(f"seed=5:1&you=black&vs={opponent}", workers=0)
    assert "Resign" not in dict(tab.buttons())
    assert not tab.claim("a1").press("Resign").game.winner
    assert "You resigned" in tab.press("Yes, resign").reloaded(workers=0).status
    assert record(tab, opponent) == (0, 1)


def test_a_game_whose_moves_came_by_a_link_is_not_counted():
    tab = Tab("on=5:regular&you=black&vs=specialist&moves=a1,b2,a2,b3,a3,b4,a4,b5").claim("a5")
    assert "Not counted, because some moves came by a link" in tab.text("panel")
    assert record(tab, "specialist") == (0, 0)


def test_a_game_is_rated_at_the_lowest_strength_that_was_faced():
    tab = Tab("seed=7:1").set(strength=3).claim("a1").set(strength=1).claim("a7").set(strength=2)
    tab = tab.claim(tab.game.legal_moves()[0]).reloaded().set(strength=10).press("Resign").press("Yes")
    assert [result.strength for result in results(tab)] == [1]


def test_a_win_after_undo_says_why_it_is_not_counted_and_has_a_next_step():
    tab = won(Tab(DUSTY).claim("a1").press("Undo"))
    assert "Not counted, because you took a move back." in tab.text("panel")
    assert main_actions(tab, "panel") == ["Rematch"]
    assert record(tab) == (0, 0)


def test_a_win_with_a_hint_is_recorded_but_moves_neither_rating_nor_ladder():
    tab = won(Tab(DUSTY).press("Hint"))
    assert "Not counted for the rating or ladder, because you used Hint." in tab.text("panel")
    assert main_actions(tab, "panel") == ["Rematch"]
    assert record(tab) == (1, 0)
    assert "Finish a game without help" in tab.show("progress").text("dialog_content")


def test_a_win_with_a_head_start_leads_to_a_game_without():
    tab = won(Tab(DUSTY).set(head_start=1))
    assert "you used a head start of 1 cell" in tab.text("panel")
    assert tab.press("No head start").controls["head_start"] == "0"


def test_play_leads_from_the_course_to_a_game_that_suits_and_not_to_an_old_loss():
    tab = resigned(Tab("seed=5:1")).send("go-learn").settle_downloads().send("go-play")
    assert tab.view["state"] == "yours"
    assert tab.scene.opponent is Opponent.LEVEL1


def test_an_aid_is_named_as_the_persons_after_a_loss_too():
    tab = resigned(Tab(DUSTY).press("Hint"))
    assert "you used Hint" in tab.text("panel")
    assert "You used Hint" in tab.listed()[0]


def test_the_ladder_and_progress_suggest_the_same_opponent():
    tab = won(Tab(DUSTY))
    ladder = [label for label, _ in tab.show("opponents").buttons("dialog_content")]
    assert [label.split()[0] for label in ladder if label.endswith("Beaten")] == ["Dusty"]
    assert [label.split()[0] for label in ladder if label.endswith("Next")] == ["Sandy"]
    assert main_actions(tab.show("progress"), "dialog_content") == ["Play Sandy"]


def test_strength_does_nothing_to_a_gentle_opponent():
    def game(strength, seconds_a_batch):
        tab = Tab("seed=7:1&you=black&vs=level3").set(strength=strength)
        tab.seconds_a_batch = seconds_a_batch
        return tab.play_out().game.moves

    assert game(1, 1.0) == game(10, 0.02)


def test_two_losses_to_the_gentlest_bring_the_offer_of_a_head_start_and_a_third_that_of_the_coach():
    tab = resigned(Tab(DUSTY))
    assert not tab.notice
    assert resigned(tab.press("Rematch")).notice == "Begin with two extra cells?"
    assert resigned(tab.press("Rematch")).notice == "A coach can warn you of mistakes as you play."
    assert tab.press("Switch it on").page.session.profile.preferences.coach


def test_a_win_is_shared_with_a_picture_and_a_link_to_the_same_board():
    shared = won(Tab(DUSTY)).press("Share").report["download"]
    assert "I beat Dusty" in shared["words"]
    assert "<svg" in shared["text"]
    assert "vs=level1" in shared["link"]


def test_a_game_of_the_course_keeps_its_size_for_a_rematch_and_leads_back():
    tab = Tab("seed=9:1")
    tab.page.controller.perform(course_game(tab.page.session, Opponent.LEVEL1, 5))
    assert "Back to the course" in dict(resigned(tab).buttons())
    assert tab.press("Rematch").game.board.size == 5
    assert main_actions(won(tab), "panel") == ["Back to the course"]
    assert tab.press("New game").game.board.size == 9
