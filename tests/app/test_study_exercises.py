import pytest
from support.tab import Device, Tab, lines

GAME = "on=5:regular&you=both&moves=a1,b3,e5,b4,a2,c4"
BRIDGE = "(;GM[11]SZ[5]KIND[study]AB[b3]AW[a2][c3]PL[B])"


def editing(sgf=BRIDGE, workers=0):
    tab = Tab(workers=workers).set(evaluation=False)
    return tab.open_file("study.sgf", sgf).send("open-study").press("Edit")


def stones(tab):
    return tab.game.stones("black"), tab.game.stones("white")


def moves_listed(tab):
    return [label for label, command in tab.buttons("panel") if command["do"] == "go-to-ply" and ". " in label]


def test_exercises_from_one_game_gather_in_one_study_and_reach_the_pupil():
    tab = Tab(GAME, workers=0).send("open-study").send("go-to-ply", ply=2).press("Make an exercise")
    assert tab.status == "The exercise begins here. Play Black's right move."
    tab.claim("c4").press("To the game").send("go-to-ply", ply=3).press("Make an exercise").claim("c3")
    pupil = Tab(tab.press("Share").press("Share study").shared("Send the link")[0], Device(seed=1), workers=0)
    assert stones(pupil.settle()) == (["a1"], ["b3"])
    assert pupil.claim("c4").settle().view["verdict"] == "right"
    assert stones(pupil.press("Next").settle()) == (["a1", "e5"], ["b3"])
    assert pupil.claim("b4").settle().view["verdict"] == "wrong"
    assert lines(tab.press("To the game")) == ["a1 b3 e5 b4 a2 c4"]
    assert len(tab.listed()) == 2


def test_a_position_that_is_proven_to_be_won_accepts_any_win():
    tab = Tab(GAME).send("open-study").send("go-to-ply", ply=3).settle().press("Make an exercise")
    assert "EXERCISE[win]" in tab.saved("game")


def test_a_chapter_that_is_made_an_exercise_begins_at_the_position_on_screen():
    tab = Tab("on=5:regular&you=both&moves=a1,b3,e5,b4", workers=0).send("open-study").press("Chapters")
    tab.press("Make a study of this").send("set-exercise", value="line").claim("c4").press("Edit").press("Preview")
    assert stones(tab.settle()) == (["a1", "e5"], ["b3", "b4"])
    assert tab.claim("c4").settle().view["verdict"] == "right"


def test_moves_that_follow_a_set_up_are_its_answer():
    tab = editing().claim("a3").send("set-exercise", value="line")
    assert moves_listed(tab) == ["1. a3: Right"]


@pytest.mark.parametrize("sgf", [BRIDGE, "(;GM[11]SZ[5]KIND[study];B[b3];W[a2];B[a1];W[c3])"])
@pytest.mark.parametrize("goes_back", [True, False])
def test_a_change_of_set_up_changes_the_exercise_and_keeps_its_words_and_answers(sgf, goes_back):
    tab = editing(sgf).send("go-to-ply", ply=9).press("Make an exercise")
    tab.send("comment", path=list(tab.game.moves), value="Save it.").claim("a3")
    tab.send("step", by=-goes_back).press("Set up stones").claim("e5", "d5").press("Done").press("Preview").settle()
    assert {"d5", "e5"} < set(tab.game.stones("black"))
    assert "Save it." in tab.status
    assert tab.claim("a3").settle().view["verdict"] == "right"


def test_an_answer_that_a_new_stone_covers_is_deleted_with_a_way_back():
    tab = editing().press("Make an exercise").claim("a3", "b4").press("Set up stones").claim("a3")
    assert tab.notice == "2 moves can no longer be played, and were deleted."
    assert lines(tab.press("Undo")) == ["a3 b4"]


def test_the_list_shows_which_answers_are_right():
    tab = editing().press("Make an exercise").claim("a1").press("Back").claim("a3")
    assert moves_listed(tab) == ["1. a3: Wrong", "Alternative: 1. a1: Right"]
    assert moves_listed(tab.press("Right")) == ["1. a3: Right", "Alternative: 1. a1: Right"]
    assert moves_listed(tab.press("Mark a1 wrong")) == ["1. a3: Right", "Alternative: 1. a1: Wrong"]
    assert tab.press("Preview").claim("a1").settle().view["verdict"] == "wrong"


def test_promoting_or_deleting_a_line_makes_no_wrong_answer_right():
    tab = editing().press("Make an exercise").claim("a3").press("Back").claim("a1").press("Promote line")
    assert moves_listed(tab) == ["1. a1: Wrong", "Alternative: 1. a3: Right"]
    tab.press("Alternative: 1. a3").press("Delete from here")
    assert moves_listed(tab) == ["1. a1: Wrong"]
    assert "no right answer" in tab.text("panel")


def test_an_exercise_can_begin_elsewhere():
    tab = Tab(GAME, workers=0).send("open-study").send("go-to-ply", ply=4).press("Make an exercise").press("Back")
    assert "This is before the exercise begins." in tab.status
    assert stones(tab.press("Begin here").press("Preview").settle()) == (["a1", "e5"], ["b3"])


def test_the_author_is_warned_of_no_answer_and_of_one_that_loses_also_before_sending():
    tab = editing("(;GM[11]SZ[5]KIND[study]AB[a1][a2][a3][a4]AW[b5][c5][d5][e5]PL[B])", workers=2)
    assert "This exercise has no right answer yet." in tab.press("Make an exercise").text("panel")
    assert "Your answer c3 is proven to lose." in tab.claim("c3").settle().status
    tab = tab.send("add-chapter", start="board").press("Share").reloaded()
    assert "Exercise 1 Your answer c3 is proven to lose." in tab.settle().text("panel")
    assert tab.press("Share study").notice == "Exercise 1: Your answer c3 is proven to lose."
    assert "The exercise begins here." in tab.press("Open it").status


def test_a_goal_is_set_on_the_board_and_judged_by_proof():
    tab = editing().send("set-exercise", value="goal").claim("b3").press("Left side").settle().press("Done")
    assert "REACH[b3][0]" in tab.saved("game")
    assert "Join the ringed stones to the marked side." in tab.status
    assert moves_listed(tab.claim("e5").settle()) == ["1. e5: Wrong"]
    assert tab.press("Preview").claim("a3").settle().status.startswith("Solved")


def test_the_opponents_ends_are_to_be_kept_apart_and_the_author_is_told_if_that_cannot_be_done():
    tab = editing("(;GM[11]SZ[5]KIND[study]AB[e5][a1]AW[b3][c5]PL[B])").send("set-exercise", value="goal")
    assert "Keep the ringed stones apart." in tab.claim("b3", "c5").settle().status
    assert "This goal is proven to be out of reach." in tab.text("panel")
    assert "out of reach" not in tab.claim("b4").settle().text("panel")


def test_a_goal_goes_with_its_stone():
    tab = editing().send("set-exercise", value="goal").claim("b3").press("Left side").settle().press("Done")
    assert "REACH" not in tab.press("Set up stones").claim("b3").saved("game")


def test_another_games_exercise_can_join_an_earlier_study():
    tab = Tab(GAME, workers=0).send("open-study").press("Make an exercise").send("name-study", value="Week 1")
    tab.open_link("on=6:regular&you=both&moves=a1,c4").send("open-study").press("Edit")
    study_id = next(option["value"] for _, option, text in tab.elements("panel") if text == "Week 1")
    assert tab.send("choose-homework", value=study_id).press("Make an exercise").saved("game").count("EXERCISE") == 2
