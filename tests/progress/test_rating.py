from math import sqrt
from statistics import mean

import pytest
from benchmarks import ratings

from mudcrack.game.opponents import ENGINES, Opponent
from mudcrack.progress.ladder import POINTS_A_STRENGTH, opponent_rating, rated_games, suggested_opponent
from mudcrack.progress.rating import NEWCOMER, RatedGame, chance_of_winning, rating_after, ratings_over_time
from mudcrack.progress.results import Result, Score, scores

DUSTY, SANDY, PEBBLE, CLAY, FLINT, GINNY, TERRA = ENGINES


def test_the_opponents_ratings_are_those_that_the_matches_give():
    fitted = {name: points for name, (points, _) in ratings.fitted().items()}
    assert [opponent.rating for opponent in ENGINES[1:]] == pytest.approx([*fitted.values()][:6], abs=5)
    assert fitted["a step of Strength"] == pytest.approx(POINTS_A_STRENGTH, abs=1)


def test_strength_moves_the_rating_of_the_searching_opponents_alone():
    assert [opponent_rating(one, 7) - opponent_rating(one, 6) > 0 for one in ENGINES] == [False] * 5 + [True] * 2


def test_after_twenty_games_the_error_is_under_100_points_and_the_stated_interval_holds():
    errors = ratings.rating_errors(players=150)
    assert sqrt(mean(error**2 for error, _ in errors)) < 100
    assert mean(error <= margin for error, margin in errors) > 0.92


def test_one_game_gives_the_peak_of_the_posterior():
    def posterior(points):
        return chance_of_winning(points - 1500) * 2.718281828 ** (-(((points - NEWCOMER.points) / 400) ** 2) / 2)

    assert rating_after([RatedGame(0, 1500, True)]).points == pytest.approx(max(range(3000), key=posterior), abs=1)


@pytest.mark.parametrize(("opponent", "won"), [(800, False), (800, True), (2400, False), (2400, True)])
def test_one_sided_results_move_the_rating_one_way(opponent, won):
    over_time = ratings_over_time([RatedGame(0, opponent, won)] * 150, 8)
    points = [rating.points for rating in over_time.values()]
    assert points == sorted(points, reverse=not won)
    assert (min(over_time), max(over_time), len(over_time)) == (1, 150, 8)


def test_the_rating_follows_a_player_who_improves_and_is_less_sure_after_a_break():
    def even(opponent, day=0):
        return [RatedGame(day, opponent, bool(game % 2)) for game in range(60)]

    assert rating_after(even(1000) + even(1400)).points == pytest.approx(1400, abs=80)
    soon, late = (rating_after([*even(1000), RatedGame(day, 1000, True)]) for day in (1, 365))
    assert late.deviation > 1.5 * soon.deviation


def test_an_aided_game_is_not_rated_and_moves_no_suggestion():
    aided = [Result(1, GINNY, True, aided=True)]
    assert (rated_games(aided), suggested_opponent(aided, 5)) == ([], DUSTY)
    assert suggested_opponent([Result(1, GINNY, True)], 5) is TERRA


def test_the_suggestion_begins_gently_climbs_with_a_win_and_falls_with_losses():
    assert suggested_opponent([Result(1, GINNY, False)], 5) is DUSTY
    assert suggested_opponent([], 5, beaten=[SANDY]) is PEBBLE
    won = [Result(1, DUSTY, False), Result(2, DUSTY, True)]
    assert suggested_opponent(won, 5) is SANDY
    assert suggested_opponent([*won, Result(3, SANDY, False), Result(4, SANDY, False)], 5) is DUSTY


def test_the_record_takes_the_counts_of_deleted_games_but_none_twice():
    results = [Result(1, CLAY, True), Result(2, CLAY, True, aided=True), Result(3, CLAY, False)]
    assert scores(results, {CLAY: 2}, {CLAY: 4})[CLAY] == Score(2, 1, 4)
    assert scores(results, {}, {})[Opponent.LEVEL5] == Score()
