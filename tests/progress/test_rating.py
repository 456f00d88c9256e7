from collections import namedtuple
from itertools import pairwise
from math import exp, sqrt
from random import Random
from statistics import mean

import pytest
from benchmarks import ratings

from mudcrack.game.opponents import ENGINES
from mudcrack.progress.rating import NEWCOMER, after_a_game, chance_of_winning
from mudcrack.progress.results import POINTS_A_STRENGTH, opponent_rating

RatedGame = namedtuple("RatedGame", "days_since opponent won")


def ratings_after(games):
    rating = NEWCOMER
    for days_since, opponent, won in games:
        yield (rating := after_a_game(rating, opponent, won=won, days_since=days_since))


def rating_after(games):
    return list(ratings_after(games))[-1]


def even_games(opponent, count=60):
    return [RatedGame(0, opponent, bool(game % 2)) for game in range(count)]


def test_the_opponents_ratings_are_those_that_the_matches_give():
    fitted = {name: points for name, (points, _) in ratings.fitted().items()}
    assert [opponent.rating for opponent in ENGINES[1:]] == pytest.approx([*fitted.values()][:6], abs=5)
    assert fitted["a step of Strength"] == pytest.approx(POINTS_A_STRENGTH, abs=1)


def test_strength_moves_the_rating_of_the_searching_opponents_alone():
    assert [opponent_rating(one, 7) - opponent_rating(one, 6) > 0 for one in ENGINES] == [False] * 5 + [True] * 2


def test_after_twenty_games_the_error_is_under_100_points_and_the_stated_interval_holds():
    errors = ratings.rating_errors(players=400)
    assert sqrt(mean(error**2 for error, _ in errors)) < 100
    assert mean(error <= margin for error, margin in errors) > 0.92


@pytest.mark.parametrize("opponent", [800, 1230, 1440])
def test_one_game_gives_nearly_the_mean_of_the_posterior(opponent):
    def posterior(points):
        return chance_of_winning(points - opponent) * exp(-(((points - NEWCOMER.points) / NEWCOMER.deviation) ** 2) / 2)

    scale = range(-1000, 4000, 10)
    exact = sum(points * posterior(points) for points in scale) / sum(map(posterior, scale))
    assert rating_after([RatedGame(0, opponent, True)]).points == pytest.approx(exact, abs=50)


def test_every_win_raises_the_rating_and_every_loss_lowers_it():
    rng = Random(1)
    flint_then_dusty = [RatedGame(0, 1670, True)] * 5 + [RatedGame(0, 800, True)] * 300
    games = flint_then_dusty + [RatedGame(day % 30, rng.uniform(500, 2400), rng.random() < 0.5) for day in range(500)]
    rises = [after.points > before.points for before, after in pairwise([NEWCOMER, *ratings_after(games)])]
    assert rises == [game.won for game in games]


def test_the_rating_follows_a_player_who_improves():
    assert rating_after(even_games(1000) + even_games(1400)).points == pytest.approx(1400, abs=80)


def test_the_rating_settles_with_games_and_is_uncertain_again_after_a_long_break():
    assert not rating_after(even_games(1200, 5)).is_settled
    assert rating_after(even_games(1200, 12)).is_settled
    assert not rating_after([*even_games(1200), RatedGame(700, 1200, True)]).is_settled
