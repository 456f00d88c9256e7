from dataclasses import replace

from mudcrack.progress.attempts import Attempt, Standing, grade_reached, standings
from mudcrack.progress.days import DayResult, day_results, longest_streak, streak
from mudcrack.progress.missed import due_day
from mudcrack.puzzles.collection import number_of_day


def clean(puzzle="1", day=100, **more):
    return Attempt(puzzle, day, day, **{"solved_day": day} | more)


def test_a_puzzle_stands_as_its_last_attempt_left_it_but_is_never_unsolved():
    gave_up = Attempt("1", 0, 100, slips=1)
    assert standings([Attempt("1", 0, 100), clean("own-1")]) == {}
    assert standings([gave_up]) == {1: Standing.FAILED}
    assert standings([gave_up, clean(hints=1)]) == {1: Standing.HELPED}
    assert standings([gave_up, clean()]) == {1: Standing.CLEAN}
    assert standings([gave_up], solved_before=[1, 2]) == {1: Standing.HELPED, 2: Standing.CLEAN}


def test_the_grade_follows_first_attempts_from_where_it_stood():
    assert grade_reached([clean("1"), clean("1"), clean("1")]) == 1
    assert grade_reached([clean("1"), clean("6")]) == 2
    assert grade_reached([clean("1"), clean("6"), clean("2", hints=1)]) == 1
    assert [grade_reached([], steps) for steps in (-5, 5, 99)] == [1, 3, 5]


def test_a_day_keeps_its_slips_up_to_the_first_solution_and_may_run_past_midnight():
    first = Attempt(str(number_of_day(100)), 1, 100, slips=1)
    attempts = [first, replace(first, hints=1, solved_day=101), replace(first, slips=5, solved_day=101)]
    assert day_results(attempts) == {100: DayResult(True, 2, 1)}
    assert not day_results([replace(first, solved_day=102)])[100].solved
    assert day_results([clean()]) == {}


def test_the_streak_is_the_run_that_reaches_yesterday_today_or_tomorrow():
    assert [streak({90, 98, 99, 100}, today) for today in (98, 99, 100, 101, 102)] == [2, 3, 3, 3, 0]


def test_the_longest_streak_may_lie_in_the_past():
    assert longest_streak({1, 2, 3, 5, 8, 9}) == 3
    assert longest_streak(set()) == 0


def test_a_missed_win_comes_back_at_growing_intervals_until_it_is_learnt():
    attempts, days = [], [100]
    while days[-1]:
        attempts += [clean(day=days[-1]), clean(day=days[-1])]
        days.append(due_day(attempts))
    assert days == [100, 101, 104, 111, None]
    assert due_day([*attempts[:4], clean(day=104, slips=1)]) == 105
    assert due_day([*attempts[:4], Attempt("1", 104, 104, slips=1)]) == 0
