"""The review, the coach during play, and connections on the board."""

import pytest
from support.tab import Tab

BEFORE_A_BLUNDER = "seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5"
LOST_AT_15 = "on=6:31&you=black&vs=level1&moves=a1,a3,a2,b5,b2,b6,b3,e6,c3,b4,a4,a5,c4,d6,d4,c6,c5,e5"
LOST_AT_11 = "on=7:33&you=black&vs=level2&moves=a3,f6,b3,f7,c3,b4,a4,b2,d4,a2,b5,d6,c5,d5,e5,c4"


def reviewed(link):
    return Tab(link).send("open-review").settle()


@pytest.mark.parametrize(("link", "number"), [(LOST_AT_15, 15), (LOST_AT_11, 11)])
def test_the_move_that_lost_the_game_comes_first(link, number):
    assert reviewed(link).text("panel").startswith(f"Move {number}: where the game was lost")


@pytest.mark.parametrize("cell", ["c6", "e5", "f6"])
def test_the_answer_is_hidden_until_it_is_found_and_any_as_good_is_accepted(cell):
    tab = reviewed(LOST_AT_15)
    assert (tab.advised, tab.marks["d4"]) == ([], "mistake")
    assert "Not d4. Try another cell." in tab.claim("d4").text("panel")
    assert tab.claim(cell).settle().status == f"✓ Yes, {cell} is better."


def test_a_mistake_leads_to_its_chapter_and_back_and_a_reload_keeps_the_moment():
    tab = Tab(BEFORE_A_BLUNDER).claim("e5").press("Review").settle().press("Show the answer")
    status = tab.status
    assert (tab.advised, tab.press("Learn: ").settle().view["mode"]) == (["a5"], "lesson")
    assert tab.reloaded().settle().press("Leave").settle().status == status


def test_the_review_ends_with_a_list_of_its_moments():
    tab, moments = reviewed(LOST_AT_11), 0
    while "Next" in dict(tab.buttons()):
        moments += bool(tab.press("Next"))
    assert 1 <= moments == sum(label.startswith("Move ") for label, _ in tab.buttons("panel")) <= 4
    assert tab.press("Done").view["mode"] == "play"


def test_a_strong_opening_is_not_blamed_against_one_who_never_takes_it():
    tab = Tab("on=7:regular&you=black&vs=level1").claim("c5").play_out().press("Review").settle()
    assert "Move 1: a mistake" not in tab.send("go-to-moment", index=9).text("panel")


def test_study_calls_better_only_what_its_own_lines_show():
    tab = Tab("seed=4711&you=black&moves=c5,e8,f8,d6,g7,d8,a9,g9,c10,c7,d10,g10,e7,a6,d4,f9,e5,f6").send("open-study")
    tab.seconds_a_batch, verdicts = 0.4, 0
    for ply in (6, 10, 12):
        tab.send("go-to-ply", ply=ply)
        while tab.step():
            if better := tab.text("panel").partition("Better: ")[2].partition(".")[0]:
                listed = [command["move"] for _, command in tab.buttons("panel") if command["do"] == "play-move"]
                verdicts += 1
                assert better.replace(",", " ").split()[0] == listed[0]
    assert verdicts


def test_the_coach_warns_with_a_reason_and_offers_the_move_back():
    tab = Tab(BEFORE_A_BLUNDER).set(coach=True).claim("e5").reloaded().settle()
    assert (tab.marks["e5"], tab.advised, "could have won" in tab.status) == ("mistake", [], True)
    assert tab.press("Take it back").claim("a5").status == "You won as Black against Ginny. Aids used: Coach."


def test_a_warning_can_be_ignored_and_a_sound_move_gets_none():
    tab = Tab(BEFORE_A_BLUNDER).set(coach=True).claim("e5").press("Play on").settle()
    assert tab.game.winner == "white"
    assert len(Tab("on=5:regular&you=black&vs=level1").set(coach=True).claim("b4").settle().game.moves) == 2


def test_connections_are_an_aid_and_a_tap_on_one_gives_the_answer_to_each_intrusion():
    tab = Tab("on=5:regular&you=both&moves=b3,e5").set(connections=True).settle()
    assert "Black has an answer to each move by White" in tab.press("Connection 1").text("panel")
    assert tab.marks
    assert "Connections" in tab.play_out().status


def test_a_move_does_not_wait_for_the_connections():
    tab = Tab("seed=1&you=both&moves=c5,e8,f8,d6").set(connections=True)
    assert tab.send("claim", cell="a1").send("claim", cell="a2").game.moves[-2:] == ("a1", "a2")


def test_back_leads_to_the_moment_before():
    tab = reviewed(LOST_AT_11)
    first = tab.game.moves
    assert tab.press("Next").settle().press("Back").settle().game.moves == first


def test_the_ideas_cells_are_shaded_before_the_hint_names_one(monkeypatch):
    monkeypatch.setattr("mudcrack.app.modes.advice.hint._SMALLEST_REGION", 0)
    tab = Tab("on=5:regular&you=both&moves=b4,e5,a1,d5").settle().press("Hint").settle()
    shaded = {cell for cell, kind in tab.marks.items() if kind == "region"}
    assert (shaded, tab.press("Show the cell").advised[0] in shaded) == ({"a2", "b2", "b3"}, True)
