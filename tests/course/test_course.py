import json
from collections import Counter

from support.commands import output
from support.course import STEPS, STUDIES

from mudcrack.coach.ideas import Idea
from mudcrack.course.contents import read_course
from mudcrack.course.files import course_text, step_of
from mudcrack.game.exercise import Remark, is_guided, remark
from mudcrack.game.opponents import LEVELS
from mudcrack.game.record import Exercise

FIRST_COURSE = {"groups": 6, "bridge": 7, "intrusion": 7, "edge": 6, "distant-block": 6, "cut": 5, "double-threat": 7}
FIRST_COURSE |= {"ladder": 6, "must-play": 6, "opening": 6, "walls": 7}


def test_each_idea_has_its_chapter():
    titles = {name: study.title for name, study in STUDIES.items()}
    assert titles.items() >= {(idea.value, idea.called) for idea in Idea}


def test_a_chapter_is_an_example_a_guided_try_tests_and_a_sentence_to_remember():
    for study in STUDIES.values():
        example, guided, *others = study.chapters
        assert not example.exercise
        assert is_guided(guided) or guided.exercise is Exercise.ALONE
        assert not any(map(is_guided, others))
        assert remark(others[-1].root, Remark.REMEMBER)


def test_the_closing_games_climb_the_gentle_opponents_and_the_last_ends_the_course():
    games = [chapter.closing_game for chapter in read_course(course_text())]
    assert tuple(game.opponent for game in games if game) == LEVELS
    assert games[-1]


def test_no_two_steps_share_an_id_and_every_step_of_the_first_course_counts_for_one():
    assert len(STEPS) == sum(len(study.chapters) for study in STUDIES.values())
    counted = {earlier for step in STEPS.values() for earlier in step_of(step).was}
    assert counted == {f"{name}-{number}" for name, count in FIRST_COURSE.items() for number in range(count)}


def test_the_command_lists_exercises_that_are_played_out_and_seldom_say_the_same():
    chapters = json.loads(output("course", "--json"))["chapters"]
    exercises = [exercise for chapter in chapters for exercise in chapter["exercises"]]
    assert sum(chapter["steps"] for chapter in chapters) == len(STEPS) >= 70
    assert sum(exercise["moves"] >= 2 for exercise in exercises) >= 40
    assert sum(":" not in exercise["board"] for exercise in exercises) >= 10
    assert max(Counter(exercise["prompt"] for exercise in exercises).values()) <= 2


def test_the_command_states_a_goal_after_the_first_attack():
    chapters = {chapter["id"]: chapter for chapter in json.loads(output("course", "--json"))["chapters"]}
    exercise = chapters["intrusion"]["exercises"][0]
    assert "b3" in exercise["white"]
    assert "b3" not in exercise["goal"]["cells"]
    assert exercise["goal"]["ends"] == ["a2", "c6"]
    assert exercise["answers"] == ["a3"]
    assert exercise["moves"] == 2
    assert not exercise["wins"]
