"""The samples were written by release 1.0 itself."""

import json
from pathlib import Path

import pytest
from support.tab import Device, Tab

from mudcrack import read_game
from mudcrack.app.keeping.storage import GAME, PREFERENCES, PROGRESS

SAMPLES = Path(__file__).parents[1] / "samples"
FEW, MANY = (json.loads((SAMPLES / name).read_text()) for name in ("storage-1.json", "storage-1-many.json"))
OLD_GAME = "mudcrack-y:game:"


def facts(record, time):
    game = record.game
    return time, game.board, game.moves, game.winner, game.setup.handicap, record.person, record.aids


def test_the_game_on_screen_the_settings_and_the_list_come_over():
    tab = Tab("", Device(FEW))
    assert (tab.view["seed"], tab.game.moves, "Redo" in dict(tab.buttons())) == ("7:4711", ("d5", "swap"), True)
    assert (tab.controls["strength"], tab.controls["show_names"]) == ("3", True)
    assert [entry.partition(".")[0] for entry in tab.listed()] == [
        "Your move as Black",
        "You won as Black against Ginny",
    ]


def test_every_game_comes_over_whole_and_once_and_the_old_keys_are_untouched():
    tab = Tab("#seed=4711", Device(MANY["local"]), MANY["session"]).reloaded()
    old = [json.loads(value) for key, value in MANY["local"].items() if key.startswith(OLD_GAME)]
    new = [json.loads(value) for key, value in tab.device.storage.items() if key.startswith(GAME)]
    assert len(new) == len(old) >= 6
    assert {facts(read_game(game["sgf"]), game["changed"]) for game in new} == {
        facts(read_game(game["link"]), game["time"]) for game in old
    }
    assert (tab.game.moves, tab.controls["confirm_taps"]) == (("d7", "swap"), True)
    assert tab.claim("a2").device.storage.items() >= MANY["local"].items()


def test_a_deleted_game_does_not_come_back():
    tab = Tab("", Device(FEW)).show("games").press("Delete: ")
    assert len(tab.reloaded().listed()) == 1


def test_a_game_that_an_old_tab_plays_on_stays_one_game():
    tab = Tab("", Device(FEW)).press("New game")
    key = next(key for key in FEW if "4711" in key)
    tab.device.storage[key + ",a2,a3"] = tab.device.storage.pop(key).replace("c4,a1", "c4,a1,a2,a3")
    assert sorted(entry.split(" · ")[1] for entry in tab.reloaded().listed()) == ["6 moves", "9 moves"]


def test_an_old_game_that_cannot_be_read_is_told_of_and_left():
    tab = Tab("", Device({OLD_GAME + "x": "{"}))
    assert (tab.notice.startswith("1 stored game could not be read"), tab.device.storage[OLD_GAME + "x"]) == (True, "{")


SECOND = json.loads((SAMPLES / "storage-2.json").read_text())
FIELDS_OF_FORMAT_2 = next(json.loads(value).keys() for key, value in SECOND["local"].items() if key.startswith(GAME))


def sgfs(storage):
    return {key: json.loads(value)["sgf"] for key, value in storage.items() if key.startswith(GAME)}


@pytest.mark.parametrize("by_backup", [False, True])
def test_what_the_second_release_stored_opens_whole_and_counts(by_backup):
    tab = (
        Tab().open_file("games.json", SECOND["backup"])
        if by_backup
        else Tab("", Device(SECOND["local"]), SECOND["session"])
    )
    assert len(tab.settle().listed()) == len(SECOND["listed"])
    for key in sgfs(SECOND["local"]):
        assert not tab.send("reopen", id=key.removeprefix(GAME)).report["refused"]
    assert sgfs(tab.device.storage) == sgfs(SECOND["local"])
    assert "Your rating, after" in tab.show("progress").settle().text("dialog_content")


def test_a_tab_of_the_second_release_can_read_what_is_written_and_erases_nothing_new():
    tab = Tab("seed=5:1").set(coach=False, name="Zoë").play_out().go("lesson", step=1).claim("a1")
    storage, progress = tab.device.storage, tab.show("progress").settle().text("dialog_content")
    assert all(json.loads(storage[key]).keys() >= FIELDS_OF_FORMAT_2 for key in sgfs(storage))
    for key in sgfs(storage):
        storage[key] = json.dumps({name: json.loads(storage[key])[name] for name in FIELDS_OF_FORMAT_2})
    for key in {PREFERENCES, PROGRESS} & storage.keys():
        known = json.loads(SECOND["local"][key])
        storage[key] = json.dumps({name: value for name, value in json.loads(storage[key]).items() if name in known})
    tab = tab.reloaded()
    assert tab.show("progress").settle().text("dialog_content") == progress
    assert tab.page.controller.session.profile.preferences.name == "Zoë"


def test_the_copies_that_backups_of_the_second_release_left_become_one_game():
    tab = Tab("", Device(SECOND["carried"]["local"])).open_file("games.json", SECOND["carried"]["backup"]).settle()
    assert len(tab.listed()) == 1 < len(sgfs(SECOND["carried"]["local"]))
