"""The review in the page."""

import pytest
from support.tab import Tab

from mudcrack.app.keeping.practice import Practice
from mudcrack.picture.overlay import Meaning

LOST_AT_15 = "on=6:31&you=black&vs=level1&moves=a1,a3,a2,b5,b2,b6,b3,e6,c3,b4,a4,a5,c4,d6,d4,c6,c5,e5"
WIN_MISSED = "seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5,e5,a5"
CORNER_AT_3 = "on=92918072705&you=black&vs=level3&moves=f6,c5,b8,e7,c9,e8,c10,g9,a2,d9"


def reviewed(link):
    return Tab(link).send("open-review").settle()


def at(title, link=LOST_AT_15):
    return reviewed(link).send("go-to-moment", index=9).press(title)


def marked(tab, meaning):
    return tab.game.board.named(tab.scene.overlay.cells(meaning))


def story(tab):
    """The words and the marks of each moment, with its answer, and of the summary."""
    told = [tab.send("go-to-moment", index=0).status]
    while "Next" in dict(tab.buttons()):
        tab.send("show-answer")
        told += [tab.text("panel"), tab.scene.overlay.meanings, tab.press("Next").status]
    return told


def test_the_moments_come_in_the_order_of_play_and_end_with_one_thing_to_practise():
    tab, plies = reviewed(LOST_AT_15), []
    while "Next" in dict(tab.buttons()):
        plies.append(len(tab.game.moves))
        title = tab.view["status"]
        tab.press("Next")
    assert len(plies) > 2
    assert plies == sorted(plies)
    assert title == "Move 15 lost the game"
    assert tab.status == "Next time When your opponent steps into one of your connections, answer at once."
    assert tab.press("Puzzles on this").settle().view["mode"] == "puzzle"


def test_back_leads_to_the_moment_before_and_done_to_the_game():
    tab = reviewed(LOST_AT_15)
    first = tab.status
    assert tab.press("Next").press("Back").status == first
    assert tab.send("go-to-moment", index=9).press("Done").view["mode"] == "play"


def test_the_answer_is_hidden_until_it_is_found_and_the_problem_stays_beside_it():
    tab = at("Move 15")
    problem, rings = tab.view["detail"], marked(tab, Meaning.STONES)
    assert not marked(tab, Meaning.BEST) + marked(tab, Meaning.REGION) + marked(tab, Meaning.THREAT)
    assert tab.claim("f6").view["verdict"] == "right"
    assert tab.view["detail"] == problem
    assert marked(tab, Meaning.STONES) == rings
    assert marked(tab, Meaning.MISTAKE) == ["d4"]
    assert sorted(marked(tab, Meaning.BEST) + marked(tab, Meaning.GOOD)) == ["c6", "e5", "f6"]


def test_a_wrong_try_is_punished_and_another_cell_may_be_tried_at_once():
    tab = at("Move 15").claim("d5").settle()
    assert tab.view["verdict"] == "wrong"
    assert tab.game.winner == "white"
    assert tab.claim("c6").view["verdict"] == "right"


def test_a_move_that_is_better_but_not_the_best_is_told_so_and_a_corner_is_not():
    tab = at("Move 3", CORNER_AT_3)
    assert tab.claim("d7").settle().status.startswith("Better, but there is a stronger move.")
    assert tab.claim("j10").settle().status.startswith("That is no better.")


def test_what_happens_is_played_out_and_try_again_plays_on_to_the_end_and_changes_no_game():
    tab = at("Move 15").press("What happens")
    assert tab.game.moves[-1] == "d4"
    assert tab.settle().game.winner == "white"
    assert len(tab.press("Try again").game.moves) == 14
    while not tab.settle().game.winner:
        tab.claim(*tab.press("Hint").press("Hint").settle().advised)
    assert tab.status.startswith("You won.")
    assert tab.press("Close").game.winner == "white"


def test_a_connection_that_was_given_up_is_defended_as_a_goal_even_across_a_reload():
    tab = at("Move 15").press("Show the answer").press("Defend it yourself").claim("c6").reloaded().settle()
    assert tab.scene.overlay.aim
    assert len(tab.game.moves) == 16
    while tab.view["state"] != "over":
        tab.claim(*tab.press("Hint").press("Hint").settle().advised).settle()
    assert tab.view["verdict"] == "right"


@pytest.mark.parametrize("workers", [1, 3])
def test_a_finished_review_stays_as_it_is_whatever_else_is_thought(workers):
    link = "on=7:142&you=black&vs=level3&moves=d7,b5,a1,d6,a2,d5,c7,a4,g7,f7,c4,b3,c3"
    tab = reviewed(link)
    told = story(tab)
    assert len(told) > 3
    moment = tab.send("go-to-moment", index=1).claim("c7").settle().send("show-answer").status
    assert tab.press("Learn: ").settle().view["mode"] == "lesson"
    assert tab.send("leave").status == moment
    assert story(tab.send("open-study").steps(200).send("leave").settle()) == told
    assert story(tab.reloaded(workers=workers).settle()) == told


def test_the_other_players_moves_are_called_theirs():
    tab = reviewed(LOST_AT_15).send("go-to-moment", index=9).press("Review White's moves").settle()
    assert tab.status.startswith("White's move ")
    assert " you" not in tab.status.lower()


def test_a_strong_opening_is_blamed_only_against_one_who_may_take_it():
    blamed = {}
    for opponent in ("level1", "level3"):
        tab = reviewed(f"on=regular&you=black&vs={opponent}&moves=d7,c6,a1,e8")
        titles = [label for label, _ in tab.send("go-to-moment", index=9).buttons("panel") if label.startswith("Move")]
        assert titles
        blamed[opponent] = any(title.startswith("Move 1:") for title in titles)
    assert blamed == {"level1": False, "level3": True}


def test_a_win_in_one_that_was_missed_ends_the_game_when_it_is_found():
    tab = at("Move 9", WIN_MISSED).claim("a5")
    assert tab.game.winner == "black"
    assert "Play on" not in dict(tab.buttons())


def test_the_reasons_of_ones_own_game_are_noted():
    tab = Tab("on=5:regular&you=black&vs=level3").claim("a1").play_out().send("open-review").settle()
    session = tab.page.controller.session
    (review,) = session.engines.reviews.values()
    (noted,) = Practice(session.profile).reviews.all().values()
    assert noted.reasons
    assert noted.reasons == [mistake.reason for mistake in review.mistakes if mistake.reason]


def test_a_game_that_no_one_move_lost_has_its_worst_marked_and_no_answer_passes_for_a_rescue():
    tab = reviewed("on=7:123&you=black&vs=level3&moves=d5,swap,c3,b4,e7,d4,a3,a4,c5,d6,d7,c7")
    assert tab.status.startswith("Move 5: the worst mistake")
    assert "the opponent can win with perfect play" in tab.press("Next").press("Show the answer").text("panel")
    assert "Pebble can win with perfect play" in tab.press("Try again").status
