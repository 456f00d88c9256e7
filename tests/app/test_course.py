import pytest
from support.course import STUDIES
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import Tab

from mudcrack.app.keeping.lessons import EarlierStep
from mudcrack.app.keeping.results import suggested_opponent
from mudcrack.app.modes.pupil import lesson
from mudcrack.game.exercise import Remark, first_question, pupil_of, remark
from mudcrack.game.record import Exercise
from mudcrack.typed import as_json

BRIDGE = STUDIES["bridge"].chapters


def solve(tab, step):
    tab.settle()
    if step.exercise is Exercise.ALONE:
        return tab.claim(*step.root.end().game.stones("black")).settle()
    for node in first_question(step).mainline() if step.exercise else ():
        if node.parent.game.to_move is pupil_of(step):
            tab.claim(node.game.board.names[node.parent.game.cell_of(node.move)]).settle()
    return tab


def solve_chapter(tab, name):
    for index, step in enumerate(STUDIES[name].chapters):
        solve(tab.press("Next") if index else tab, step)
    return tab


def at(chapter, step=0, tab=None):
    return (tab or Tab()).go("lesson", chapter=chapter, step=step).settle()


def where(tab):
    place = tab.page.controller.mode.place()
    return place.chapter, place.step


def done(tab):
    """Each chapter's score on the path."""
    entries = [label for label, command in tab.show("course").buttons("dialog_content") if command["do"] == "go"]
    tab.show("")
    return {name: label.split()[-1] for name, label in zip(STUDIES, entries, strict=True)}


def after_the_first_course(steps, place=None):
    tab = Tab()
    profile = tab.page.controller.session.profile
    for step in steps:
        profile.facts("step", EarlierStep).add(step, EarlierStep(solved=True))
    profile.advance(lesson=place)
    return tab


@pytest.mark.parametrize("name", ["groups", "no-draws", "opening"])
def test_each_kind_of_step_can_be_played_to_its_closing_words(name):
    tab = at(name)
    for index, step in enumerate(STUDIES[name].chapters):
        solve(tab.press("Next") if index else tab, step)
        assert tab.view["state"] == "over"
        assert remark(step.root, Remark.SOLVED) in tab.status
    assert remark(step.root, Remark.REMEMBER) in tab.text("panel")
    assert done(tab)[name] == f"{index + 1}/{index + 1}"


def test_the_rules_lead_to_a_small_game_against_the_first_opponent_and_that_leads_back():
    tab = solve_chapter(Tab().send("go-learn").settle(), "groups").press("Next chapter")
    solve_chapter(tab, "stopping").press("Play Dusty")
    assert tab.game.board.size == 7
    assert tab.scene.opponent == "level1"
    assert where(tab.play_out().press("Back to the course")) == ("centre", 0)


def test_a_wrong_move_is_punished_on_the_board_and_does_not_count():
    tab = at("bridge", 2).claim("d6").settle()
    assert tab.view["verdict"] == "wrong"
    assert len(tab.game.moves) > 1
    assert done(tab)["bridge"] == "0/6"
    assert done(solve(tab.press("Try again"), BRIDGE[2]))["bridge"] == "1/6"


def test_a_second_try_meets_another_attack():
    tab = at("intrusion", 2)
    first = tab.game.moves
    assert tab.claim("b5").settle().press("Try again").settle().game.moves not in (first, ())


def test_a_reload_finds_the_position_and_a_return_the_step():
    tab = at("bridge", 2, Tab("seed=1&you=white&moves=a1")).claim("e6").settle()
    moves = tab.game.moves
    tab = tab.reloaded().settle()
    assert tab.game.moves == moves
    assert tab.press("Leave").game.moves == ("a1",)
    assert where(tab.send("go-learn").settle()) == ("bridge", 2)


def test_a_return_after_a_solved_step_finds_the_next():
    tab = solve(at("bridge", 2), BRIDGE[2]).reloaded().settle().press("Leave")
    assert where(tab.send("go-learn").settle()) == ("bridge", 3)


def test_a_visit_keeps_the_place_in_the_course_and_names_it():
    tab = at("intrusion", 2).go("lesson", chapter="ladder", visit=True).settle().press("Next").reloaded().settle()
    assert where(tab) == ("ladder", 1)
    assert where(tab.press("Back to step 5.3").settle()) == ("intrusion", 2)


def test_the_end_of_the_course_offers_the_graduation_game_whenever_it_is_opened():
    last = STUDIES["game"].chapters
    tab = solve(at("game", len(last) - 1), last[-1]).press("Leave").send("go-learn").settle().press("Play Flint")
    assert tab.game.board.size == 10
    assert not tab.game.moves


def test_a_graduate_is_told_so_and_is_offered_a_game_that_suits(monkeypatch):
    monkeypatch.setattr(lesson, "has_beaten", lambda session, opponent: True)
    last = STUDIES["game"].chapters
    tab = solve(at("game", len(last) - 1), last[-1]).press("Leave").send("go-learn").settle()
    assert "graduated" in tab.status
    assert tab.press("Play ").scene.opponent is suggested_opponent(tab.page.controller.session.profile)


def test_a_visit_from_a_review_names_the_way_back():
    tab = Tab(f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}").press("Review").settle()
    review = as_json(tab.page.controller.mode.place())
    assert tab.go("lesson", chapter="cut", back=review).press("Back to the review").view["mode"] == "review"


@pytest.mark.parametrize("label", ["Play Dusty", "Start again"])
def test_the_path_closes_on_what_it_starts(label):
    assert not at("groups").show("course").press(label).view["dialog"]


def test_a_step_of_the_first_course_counts_for_those_that_teach_the_same():
    scores = done(after_the_first_course(["groups-3", "bridge-5"]))
    assert scores["groups"] == "0/5"
    assert scores["opening"] == "2/5"
    assert scores["bridge"] == "1/6"


def test_the_place_in_the_first_course_leads_to_what_is_left_of_the_same_lesson():
    assert where(after_the_first_course([], ("ladder", 4)).send("go-learn").settle()) == ("ladder", 3)
    assert where(after_the_first_course(["ladder-4"], ("ladder", 4)).send("go-learn").settle()) == ("ladder", 4)


def test_starting_again_clears_every_tick_and_an_older_backup_does_not_bring_them_back():
    tab = solve(at("bridge", 2, after_the_first_course(["ladder-4"])), BRIDGE[2])
    backup = tab.saved("all")
    assert where(tab.show("course").press("Start again")) == ("groups", 0)
    assert {score[0] for score in done(tab.restore(backup)).values()} <= {"0"}
    assert done(solve(at("bridge", 2, tab), BRIDGE[2]))["bridge"] == "1/6"


@pytest.mark.parametrize(
    "place", [{"mode": "lesson", "chapter": "groups", "step": 1}, {"mode": "puzzle", "name": "1"}, {"mode": "study"}]
)
def test_a_confirming_tap_is_asked_for_in_every_mode(place):
    tab = Tab().set(confirm_taps=True).go(**place)
    before, cell = tab.game.owners(), tab.game.legal_moves()[0]
    assert tab.send("claim", cell=cell, tapped=True).game.owners() == before
    assert tab.send("claim", cell=cell, tapped=True).game.owners() != before
