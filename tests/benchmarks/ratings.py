"""The opponents' ratings, fitted to `matches.txt`, and how closely twenty games rate a player."""

from math import log, sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, mean, median

import numpy as np

from mudcrack.engine.budget import USUAL_STRENGTH, thinking_seconds
from mudcrack.game.opponents import LEVELS, Opponent
from mudcrack.progress.career import Career
from mudcrack.progress.rating import chance_of_winning
from mudcrack.progress.results import Result, opponent_rating

MATCHES = Path(__file__).with_name("matches.txt")
SIMULATIONS_A_SECOND = 350  # of the page, on the machine of docs/performance.md
UNKNOWNS = [*LEVELS[1:], Opponent.GINNY, Opponent.TERRA, "novice", "a step of Strength"]
POINTS = 400 / log(10)  # in one unit of log-odds
GAMES, WITHIN, STRENGTHS = 20, 100, (700, 2100)


def opponents(rig):
    for name, (points, error) in fitted().items():
        yield f"{name}: {points:.0f} ± {1.96 * error:.0f}"


def accuracy(rig):
    errors = rating_errors(players=4000)
    best = 2 * NormalDist(0, POINTS / sqrt(GAMES / 4)).cdf(WITHIN) - 1
    yield (
        f"After {GAMES} games, {mean(error <= WITHIN for error, _ in errors):.0%} of {len(errors):,} players are rated "
        f"within {WITHIN} points. No unbiased rating from wins and losses can expect more than {best:.0%}."
    )
    yield (
        f"The median error is {median(error for error, _ in errors):.0f} points, and the root mean square "
        f"{sqrt(mean(error**2 for error, _ in errors)):.0f}. "
        f"The stated interval holds for {mean(error <= margin for error, margin in errors):.0%}."
    )


def fitted():
    """Each unknown's value and standard error: Bradley and Terry's model, fitted by Newton's method."""
    rows = [line.split() for line in MATCHES.read_text().splitlines() if line and not line.startswith("#")]
    leads = np.array([_terms(player) - _terms(opponent) for player, opponent, *_ in rows])
    won, games = np.array([row[2:4] for row in rows], dtype=float).T
    values = np.zeros(len(UNKNOWNS))
    for _ in range(20):
        chances = 1 / (1 + np.exp(-leads @ values))
        covariance = np.linalg.inv(leads.T * (games * chances * (1 - chances)) @ leads)
        values += covariance @ leads.T @ (won - games * chances)
    points = values * POINTS
    points[:-1] += LEVELS[0].rating
    return dict(zip(UNKNOWNS, zip(points, np.sqrt(covariance.diagonal()) * POINTS, strict=True), strict=True))


def _terms(player):
    """How much of each unknown is in a player's lead over the first level."""
    name, _, limit = player.partition(":")
    terms = np.array([unknown == name for unknown in UNKNOWNS], dtype=float)
    match limit.split("="):
        case ["strength", strength]:
            terms[-1] = int(strength) - USUAL_STRENGTH
        case ["simulations", count]:
            usual, more = map(thinking_seconds, (USUAL_STRENGTH, USUAL_STRENGTH + 1))
            terms[-1] = log(int(count) / SIMULATIONS_A_SECOND / usual, more / usual)
    return terms


def rating_errors(players):
    """The error and the stated margin, for players of fixed strengths who always meet the suggested opponent."""
    rng, errors = Random(1), []
    for _ in range(players):
        strength, career = rng.uniform(*STRENGTHS), Career({})
        for time in range(GAMES):
            opponent = career.suggested_opponent(USUAL_STRENGTH)
            won = rng.random() < chance_of_winning(strength - opponent_rating(opponent, USUAL_STRENGTH))
            career.add(str(time), Result(time, opponent, won))
        rating = career.rating
        errors.append((abs(rating.points - strength), rating.margin))
    return errors
