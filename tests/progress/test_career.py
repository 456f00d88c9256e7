from datetime import date

import pytest

from mudcrack.board.layout import playable_layout
from mudcrack.board.seeds import board_from_seed
from mudcrack.game.opponents import ENGINES
from mudcrack.progress.board_of_the_day import board_of, day_of
from mudcrack.progress.career import Career
from mudcrack.progress.results import Result, Score

DUSTY, SANDY, PEBBLE, CLAY, FLINT, GINNY, TERRA = ENGINES


def win(opponent, **more):
    return {"opponent": opponent, "won": True, **more}


def loss(opponent, **more):
    return {"opponent": opponent, "won": False, **more}


def career(*games, tallies=()):
    played = Career(dict(tallies))
    for time, game in enumerate(games):
        played.add(str(time), Result(time, **game))
    return played


def test_a_career_goes_on_only_with_later_results_and_unchanged_earlier_ones():
    played = career(win(DUSTY), loss(SANDY))
    assert played.lacks(played.results | {"b": Result(9, CLAY, True), "a": Result(5, CLAY, True)}) == ["a", "b"]
    assert played.lacks(played.results | {"a": Result(0, CLAY, True)}) is None
    assert played.lacks(played.results | {"1": Result(1, SANDY, True)}) is None


@pytest.mark.parametrize(
    ("games", "suggested"),
    [
        ([], DUSTY),
        ([loss(GINNY)], DUSTY),
        ([win(GINNY, aided=True)], DUSTY),
        ([win(DUSTY)] * 5, SANDY),
        ([loss(DUSTY)] * 5 + [win(DUSTY)], SANDY),
        ([loss(DUSTY), win(DUSTY), loss(SANDY), loss(SANDY)], DUSTY),
        ([win(DUSTY), win(SANDY), loss(PEBBLE)], PEBBLE),
        ([win(GINNY)], TERRA),
        ([win(TERRA)], TERRA),
    ],
)
def test_the_suggestion_climbs_a_step_with_a_win_and_falls_with_losses(games, suggested):
    assert career(*games).suggested_opponent(5) is suggested


def test_an_old_tally_opens_the_ladder():
    assert career(tallies={SANDY: Score(wins=1)}).suggested_opponent(5) is PEBBLE
    assert career(tallies={SANDY: Score(wins=1, aided_wins=1)}).suggested_opponent(5) is DUSTY


def test_the_record_takes_an_old_tally_but_no_game_twice():
    old = [win(CLAY, tallied=True), win(CLAY, aided=True, tallied=True), loss(CLAY, tallied=True)]
    scores = career(*old, win(CLAY), loss(CLAY), tallies={CLAY: Score(wins=1, losses=4)}).scores
    assert scores[CLAY] == Score(wins=3, losses=5, aided_wins=1)
    assert scores[FLINT] == Score()


def test_the_rating_before_a_game_is_that_after_the_last_rated_one():
    played = career(win(DUSTY), win(SANDY, aided=True), loss(SANDY), loss(SANDY))
    assert played.rating_before("0") is None
    assert played.rating_before("2") == played.ratings["0"]


def test_the_best_of_a_day_is_the_strongest_beaten_without_aid_on_its_board():
    played = career(win(SANDY, day=9), win(DUSTY, day=9), win(CLAY, day=9, aided=True), loss(FLINT, day=9), win(TERRA))
    assert played.best_of_day.get(9).opponent is SANDY
    assert played.best_of_day.get(10) is None


@pytest.mark.parametrize(
    ("day", "seed"), [(date(2027, 1, 31), "20270131"), (date(2028, 2, 29), "20280229"), (date(2056, 12, 1), "20561201")]
)
def test_a_date_has_its_board_for_ever(day, seed):
    assert board_of(day).seed == seed
    assert day_of(board_from_seed(seed)) == day
    assert playable_layout(board_of(day)).comfortable


@pytest.mark.parametrize("seed", ["4711", "20270230", "7:20270131", "regular", "bent"])
def test_other_boards_have_no_date(seed):
    assert day_of(board_from_seed(seed)) is None
