import json

import pytest
from support.tab import Tab

from mudcrack.course.files import course_studies
from mudcrack.game.exercise import answers, first_question, questions
from mudcrack.game.record import Exercise

STUDIES = course_studies()


def solve(tab, step):
    if step.exercise is Exercise.ALONE:
        return tab.claim(*step.root.end().game.stones("black"))
    for question in questions(step):
        tab.claim(question.game.board.names[question.game.cell_of(answers(question)[0].move)])
    return tab


def test_the_first_chapter_leads_into_a_game_against_the_first_opponent_and_is_offered_once():
    tab = Tab().press("Lesson").settle()
    for step in STUDIES["groups"].chapters[:-1]:
        solve(tab, step).press("Next")
    solve(tab, STUDIES["groups"].chapters[-1]).press("Play Dusty")
    assert (tab.view["mode"], "Opponent: Dusty" in tab.text("controls")) == ("play", True)
    assert ("New to Y" in tab.notice, "New to Y" in tab.reloaded().notice) == (False, False)


@pytest.mark.parametrize("name", STUDIES)
def test_every_step_can_be_played_to_its_closing_words(name):
    tab = Tab().go("lesson", chapter=name)
    for index, step in enumerate(STUDIES[name].chapters):
        assert not (tab.press("Next") if index else tab).advised
        assert step.root.end().comment in solve(tab, step).status
        assert tab.view["celebrates"]


def test_a_wrong_move_gets_the_authors_words_and_the_answer_only_when_asked():
    question = first_question(STUDIES["bridge"].chapters[0])
    right, wrong = question.variations
    tab = Tab().go("lesson", chapter="bridge").claim(wrong.move).settle()
    assert (wrong.end().comment in tab.status, tab.advised) == (True, [])
    assert tab.reloaded().settle().press("Show the answer").advised == [right.move]


def test_a_reload_or_a_return_finds_the_place_and_leaving_finds_the_game():
    tab = Tab("seed=1&you=white&moves=a1").go("lesson", step=2).claim("a3").reloaded().settle()
    assert (tab.view["mode"], tab.game.moves[-2:]) == ("lesson", ("a3", "c3"))
    assert tab.press("Leave").game.moves == ("a1",)
    assert "two ways to each side" in tab.send("go-learn").settle().status
    assert tab.press("Leave").press("New game").game.board.size == 10


@pytest.mark.parametrize("place", [{"mode": "lesson", "step": 1}, {"mode": "puzzle", "name": "1"}, {"mode": "study"}])
def test_a_confirming_tap_is_asked_for_in_every_mode(place):
    tab = Tab().set(confirm_taps=True).go(**place)
    before, cell = tab.game.owners(), tab.game.legal_moves()[0]
    assert tab.send("claim", cell=cell, tapped=True).game.owners() == before
    assert tab.send("claim", cell=cell, tapped=True).game.owners() != before


@pytest.mark.parametrize("command", ["take-back-try", "undo"])
def test_a_wrong_move_can_be_taken_back(command):
    question = first_question(STUDIES["bridge"].chapters[0])
    tab = Tab().go("lesson", chapter="bridge").settle()
    before = tab.status, tab.game.moves
    tab.claim(question.variations[1].move).settle()
    assert (tab.send(command).status, tab.game.moves) == before


def test_only_a_solved_step_counts_as_done():
    def done(tab):
        return json.loads(tab.saved("all"))["facts"]

    step = STUDIES["bridge"].chapters[0]
    tab = Tab().go("lesson", chapter="bridge").settle()
    before = done(tab)
    assert done(tab.claim(first_question(step).variations[1].move).settle().send("take-back-try")) == before
    assert done(solve(tab, step)) != before
