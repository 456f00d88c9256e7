"""How a search's value is told as a chance."""

import pytest

from mudcrack.engine.analysis.opinion import chance_of, margin_of


def winning_chance(value):
    return chance_of(margin_of(value))


@pytest.mark.parametrize(("value", "chance"), [(0, 0.5), (0.1, 0.67), (0.2, 0.81), (0.4, 0.95)])
def test_a_lead_is_worth_more_than_in_training_and_the_two_chances_add_up(value, chance):
    assert winning_chance(value) == pytest.approx(chance, abs=0.005)
    assert winning_chance(value) + winning_chance(-value) == pytest.approx(1)


@pytest.mark.parametrize("value", [0.99, 1, 1 + 1e-9])
def test_an_estimate_is_never_certain(value):
    assert 0 < winning_chance(-value) < 0.01 < 0.99 < winning_chance(value) < 1
