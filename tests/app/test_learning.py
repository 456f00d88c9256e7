"""Hints, the review and the lesson."""

from random import Random

import pytest
from mudcrack.app.lesson import STEPS, Lesson
from support.games import played_at_random, solver
from support.tab import Tab

from mudcrack import Game, open_board
from mudcrack.game.link import game_link
from mudcrack.game.record import Record


def marks(tab):
    scene = tab.page.session.scene()
    return {scene.game.board.names[cell]: mark.kind for cell, mark in scene.marks.items()}


def hinted(link):
    tab = Tab(link).settle()
    tab.seconds_a_batch = 0.01
    return tab.send("hint").settle()


@pytest.mark.parametrize(("seed", "centre"), [("regular", "d7"), ("5:regular", "b3")])
def test_the_first_hint_shows_which_openings_are_worth_taking(seed, centre):
    shown = marks(hinted(f"seed={seed}"))
    assert shown[centre] == "take"
    assert "a1" not in shown


def test_a_slow_device_still_rates_every_opening():
    tab = Tab("seed=1")
    tab.seconds_a_batch = 1
    assert len(tab.send("hint").settle().page.session.hint._openings) == 55


def test_the_second_hint_says_whether_to_take():
    assert "says to take the opening" in hinted("seed=regular&you=white&moves=d7").status
    assert "says to leave the opening" in hinted("seed=regular&you=white&moves=a1").status


def test_a_later_hint_shades_the_best_cells_with_a_legend_until_a_move():
    tab = hinted("seed=1&you=black&moves=a1,a10")
    assert [kind for kind, _, _ in tab.view["panel"]["legend"]] == list(marks(tab).values())
    assert not marks(tab.claim(next(iter(marks(tab)))))


@pytest.mark.parametrize("seed", range(3))
def test_a_review_calls_proven_only_what_the_solver_confirms(seed):
    game, plies = played_at_random(Game(open_board(f"5:{seed}")), Random(seed)), solver()
    tab, proven = Tab(game_link(Record(game))).send("review").settle(), 0
    for ply in range(3, len(game.moves)):
        here = game.at(ply)
        if "proven" in tab.send("step", ply=ply).status:
            winner = here.to_move if plies(here.position) % 2 else here.to_move.other
            assert f"A proven win for {winner.title()}" in tab.status
            proven += 1
    assert proven


def test_a_review_finds_the_blunder_and_offers_to_try_again():
    tab = Tab("seed=5:regular&you=black&moves=a1,b2,a2,b3,a3,b4,a4,b5,e5,a5").send("review")
    assert tab.report["progress"] < 1
    assert "Better: " in tab.settle().status
    tab.press("Move 9, Black: e5")
    assert marks(tab) == {"a5": "first", "e5": "mistake"}
    assert tab.press("Try again").claim("a5").status == "You won as Black, in a game with Undo."
    assert "Ginny won as White." in [game["title"] for game in tab.view["games"]]


def test_the_lesson_is_offered_once_and_leaves_the_game_alone():
    tab = Tab("seed=1&you=white&moves=a1")
    moves = tab.game.moves
    tab.press("Two-minute lesson").claim("a1", "a2", "a3", "a4").press("Next")
    assert "would not join" in tab.claim("d4").status
    tab.claim("a1").press("Next").claim("a3", "b2", "c4").press("Next").claim("b3").press("Play a game")
    assert (tab.game.moves, tab.notice, tab.reloaded().notice) == (moves, "", "")


@pytest.mark.parametrize("index", range(1, len(STEPS)))
def test_the_moves_that_the_lesson_teaches_win_against_any_defence(index):
    lesson, plies = Lesson(index), solver()
    for right, _ in STEPS[index].script:
        after = lesson.game.play(right)
        assert after.winner or plies(after.position) % 2 == 0
        lesson.play(right)
    assert lesson.done


def test_the_lesson_accepts_a_win_that_it_did_not_ask_for():
    assert "cannot be cut" in Tab().send("lesson", step=2).claim("a3", "b2", "a4").status
