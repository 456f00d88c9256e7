"""The samples were written by the three releases themselves."""

import json
from pathlib import Path

import pytest
from support.tab import Device, Tab

from mudcrack.app.keeping.results import career_of
from mudcrack.app.keeping.storage import EARLIER, FACT, GAME
from mudcrack.course.files import course_studies
from mudcrack.game.sgf_writer import write_sgf, write_study
from mudcrack.game.sources import read_game, read_games

SAMPLES = Path(__file__).parents[2] / "samples"
FEW, MANY, SECOND, THIRD = (json.loads((SAMPLES / f"storage-{name}.json").read_text()) for name in (1, "1-many", 2, 3))
OLD_GAME, PLACE = "mudcrack-y:game:", "mudcrack-y:2:tab:place"


def upgraded(sample, address=""):
    return Tab(address, Device(sample["local"]), sample.get("session"), workers=0).settle()


def kept(tab):
    library = tab.page.controller.session.library
    return [library.open(game_id) for game_id in library.ids()]


def facts(record, time):
    game = record.game
    return time, game.board, game.moves, game.winner, game.setup.handicap, record.person, record.aids


def scores(tab):
    career = career_of(tab.page.controller.session.profile)
    return {
        opponent: (score.wins, score.losses) for opponent, score in career.scores.items() if score.wins or score.losses
    }


def test_the_game_on_screen_the_settings_and_the_list_of_the_first_release_come_over():
    tab = upgraded({"local": FEW})
    assert (tab.view["seed"], tab.game.moves) == ("7:4711", ("d5", "swap"))
    assert len(tab.press("Redo").game.moves) == 4
    assert tab.controls["strength"] == "3"
    assert tab.controls["show_names"]
    assert [entry.partition(".")[0] for entry in tab.listed()] == [
        "Your move as Black",
        "You won as Black against Ginny",
    ]


def test_every_game_of_the_first_release_comes_over_whole_and_once():
    tab = upgraded(MANY, "#seed=4711").reloaded(workers=0)
    old = [json.loads(value) for key, value in MANY["local"].items() if key.startswith(OLD_GAME)]
    assert len(kept(tab)) == len(old) >= 6
    assert {facts(game.record, game.changed) for game in kept(tab)} == {
        facts(read_game(game["link"]), game["time"]) for game in old
    }
    assert tab.game.moves == ("d7", "swap")
    assert tab.controls["confirm_taps"]


@pytest.mark.parametrize("by_backup", [False, True])
@pytest.mark.parametrize(
    ("sample", "record"), [(SECOND, {"level1": (1, 0)}), (THIRD, {"level1": (0, 1), "level2": (1, 0)})]
)
def test_what_a_later_release_stored_opens_whole_and_counts_once(sample, record, by_backup):
    def said(study):
        for chapter in study.chapters:
            chapter.is_study, chapter.shown = False, None
        return write_study(study)

    tab = Tab(workers=0).restore(sample["backup"]) if by_backup else upgraded(sample)
    old = [json.loads(text) for key, text in sample["local"].items() if ":game:" in key or ":study:" in key]
    for _twice in range(2):
        assert {(said(game.study), game.is_study, game.changed) for game in kept(tab)} == {
            (said(read_games(game["sgf"])), game["is_study"], game["changed"]) for game in old
        }
        assert (len(tab.listed()), scores(tab)) == (len(sample["listed"]), record)
        tab.restore(sample["backup"])


def test_the_third_releases_place_options_and_facts_come_over():
    tab = upgraded(THIRD, "#" + THIRD["address"])
    assert (tab.game.moves, len(tab.press("Redo").game.moves)) == (("a1", "a3"), 3)
    preferences = tab.page.controller.session.profile.preferences
    assert (preferences.strength, preferences.name) == (2, "Zoë")
    for key, text in THIRD["local"].items():
        if ":fact:" in key:
            assert json.loads(tab.device.storage[FACT + key.partition(":fact:")[2]]).items() >= json.loads(text).items()


def left_at(view, **fields):
    place = json.dumps(json.loads(THIRD["session"][PLACE]) | {"view": view, **fields})
    return THIRD | {"session": {PLACE: place}}


def test_a_place_in_the_old_course_leads_to_the_step_that_took_it_over():
    tab = upgraded(left_at({"mode": "lesson", "chapter": "opening", "step": 5}))
    place = tab.page.controller.mode.place()
    assert "opening-5" in write_sgf(course_studies()[place.chapter].chapters[place.step])


def test_a_second_old_tab_finds_its_friends_game_after_the_first_has_upgraded():
    [key] = [key for key, text in THIRD["local"].items() if "FRIEND[" in text]
    sample = left_at({"mode": "play"}, game=key.rpartition(":")[2], address=THIRD["friend"])
    assert Tab(THIRD["friend"], upgraded(THIRD).device, sample["session"], workers=0).game.moves == ("a1",)


def test_the_counters_of_the_second_release_become_facts():
    storage = upgraded(SECOND).device.storage
    assert json.loads(storage[f"{FACT}streak:739997"]) == {"days": 2}
    assert json.loads(storage[f"{FACT}solved:earlier"]) == {"skill": 2, "puzzles": {"117": True, "488": True}}


def test_the_third_releases_links_and_files_find_what_it_stored():
    tab = (
        upgraded(THIRD)
        .open_link(THIRD["friend"])
        .open_link(THIRD["study link"])
        .open_file("a.sgf", THIRD["study file"])
    )
    assert len(tab.listed()) == len(THIRD["listed"])


@pytest.mark.parametrize("order", [("backup", "earlier backup"), ("earlier backup", "backup")])
def test_of_two_old_backups_of_a_study_the_later_stands(order):
    tab = Tab(workers=0).restore(THIRD[order[0]]).restore(THIRD[order[1]])
    [study] = [game.study for game in kept(tab) if game.is_study]
    assert [chapter.head.comment for chapter in study.chapters] == ["", "Second wording"]


@pytest.mark.parametrize("sample", [MANY, SECOND, THIRD])
def test_what_has_come_over_is_taken_out_and_a_deleted_game_stays_deleted_if_it_is_found_again(sample):
    tab = upgraded(sample)
    assert not [key for key in tab.device.storage | tab.own if key.startswith(EARLIER)]
    left = len(tab.show("games").press("Delete: ").listed())
    tab.device.storage |= sample["local"]
    assert len(tab.reloaded(workers=0).settle().listed()) == left


def test_nothing_is_taken_out_while_storage_is_full_and_a_backup_has_it_all():
    device = Device(THIRD["local"])
    device.full = True
    tab = Tab("", device, workers=0).settle()
    assert device.storage.keys() >= {key for key in THIRD["local"] if ":tab:" not in key}
    assert len(Tab(workers=0).restore(tab.saved("all")).listed()) == len(THIRD["listed"])


def test_what_is_read_late_comes_over_too():
    games = {key: text for key, text in THIRD["local"].items() if ":game:" in key}
    assert len(Tab(workers=0).send("stored", changes=list(games.items())).settle().listed()) == len(games)


def test_an_old_game_that_cannot_be_read_is_told_of_and_left():
    tab = Tab("", Device({OLD_GAME + "x": "{"}), workers=0)
    assert tab.notice.startswith("1 stored game could not be read")
    assert tab.settle().device.storage[OLD_GAME + "x"] == "{"


def test_the_copies_that_backups_of_the_second_release_left_become_one_game():
    tab = upgraded(SECOND["carried"]).restore(SECOND["carried"]["backup"])
    assert [game.record.game.moves for game in kept(tab)] == [("a1", "b2", "c3", "d4")]
    assert sum(key.startswith(GAME) for key in tab.device.storage) == 1
