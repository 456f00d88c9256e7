"""No game is lost, doubled, or changed by looking."""

import json

import pytest
from support.boards import OWN_BOARD
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import DAY, Device, Tab, lines

from mudcrack.app.keeping.kept import Entry
from mudcrack.app.keeping.storage import (
    GAME,
    LAYOUT,
    MORE_PREFERENCES,
    MORE_PROGRESS,
    PLACE,
    PREFERENCES,
    PROGRESS,
    REVIEW,
)
from mudcrack.board.file import write_board


def stored_games(tab):
    return {key: value for key, value in tab.device.storage.items() if key.startswith(GAME)}


def test_a_reload_brings_back_board_moves_settings_and_redo():
    tab = Tab().set(strength=2, show_names=True).claim("a1", "a10").press("Undo")
    again = tab.reloaded()
    assert again.view == tab.view
    assert len(again.press("Redo").game.moves) == 4


def test_a_new_tab_resumes_the_latest_game_and_so_does_a_link_to_its_board():
    tab = Tab("seed=1").claim("a1")
    moves = tab.game.moves
    assert Tab("", tab.device).game.moves == moves
    assert tab.press("New game").claim("a2").reloaded("#seed=1").game.moves == moves


def test_a_board_of_ones_own_is_kept_too():
    tab = Tab().open_file("mine.json", write_board(OWN_BOARD)).claim("a1")
    again = tab.reloaded()
    assert (again.game.board, again.game.moves) == (OWN_BOARD, tab.game.moves)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "new-game"},
        {"do": "change-terms", "control": "colour", "value": "white"},
        {"do": "change-terms", "control": "size", "value": 7},
        {"do": "open-typed", "text": "2"},
        {"do": "open-link", "link": "#seed=1&you=black&moves=j10,a10"},
    ],
)
def test_leaving_an_unfinished_game_offers_a_way_back(command):
    tab = Tab("seed=1").claim("a1")
    moves = tab.game.moves
    assert tab.send(**command).settle().game.moves != moves
    assert tab.press("Back to it").game.moves == moves


def test_a_second_tab_follows_the_game_and_two_continuations_are_both_kept():
    first = Tab("seed=1&you=both").claim("a1")
    second = Tab("", first.device)
    first.claim("a2")
    assert second.settle().game.moves == ("a1", "a2")
    first.send("claim", cell="a3")
    second.send("claim", cell="j10")
    first.settle(), second.settle(), first.settle()
    assert lines(first.reloaded()) == lines(second.reloaded()) == ["a1 a2 a3", "a1 a2 j10"]
    assert len(first.listed()) == 1


def test_looking_back_over_a_finished_game_leaves_it_as_it_was():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS)
    before = stored_games(tab)
    tab.device.time += DAY
    assert tab.press("Undo").press("Hint").settle().press("Redo").status == "Black won."
    tab.press("Undo").press("New game").show("games").press("Black won.")
    assert (stored_games(tab), list(tab.game.moves)) == (before, BLACK_WINS)
    assert tab.press("Undo").saved("game").endswith(";B[a5])\n")


def test_playing_on_from_within_a_finished_game_makes_another():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS).press("Undo").claim("e5", "d5", "a5")
    assert [entry.partition(" Two")[0] for entry in tab.listed()] == ["Black won. Aids used: Undo.", "Black won."]


def test_a_file_does_not_take_on_the_aids_of_the_game_on_screen():
    sgf = Tab(TWO_PEOPLE).claim(*BLACK_WINS).saved("game")
    tab = Tab(TWO_PEOPLE).claim("a1").press("Hint").open_file("game.sgf", sgf).open_file("game.sgf", sgf)
    assert (tab.status, len(tab.listed())) == ("Black won.", 2)


def test_five_thousand_games_are_listed_by_pages_and_only_those_shown_are_parsed(monkeypatch):
    tab, parsed = Tab("seed=1").play_out(), []
    [value] = stored_games(tab).values()
    tab.device.storage |= {f"{GAME}{number:012x}": value for number in range(5000)}
    parse = Entry.parse
    monkeypatch.setattr(Entry, "parse", lambda fields: parsed.append(fields) or parse(fields))
    tab = tab.reloaded()
    assert (len(tab.listed()), len(parsed) < 200) == (50, True)
    assert sum(command["do"] == "reopen" for _, command in tab.show("games").press("Show more").buttons()) == 100


def test_a_review_takes_no_room_beside_its_game():
    tab = Tab("seed=5:1").play_out()
    before = sum(map(len, tab.device.storage.values()))
    tab.press("Review").settle().press("Close")
    assert sum(map(len, tab.device.storage.values())) - before < 1000


def test_an_entry_tells_the_opponent_and_the_turn_and_has_a_picture():
    tab = Tab("on=7:1&you=black&vs=level2").claim("a1").show("games")
    assert "svg" in [tag for tag, _, _ in tab.elements("dialog_content")]
    assert tab.listed()[0].startswith("Your move as Black. Against Sandy · 2 moves · 7:1")


def test_deleted_games_are_each_brought_back_whole():
    tab = Tab(TWO_PEOPLE).claim("a1").open_link("seed=1&you=both").claim("a2").show("games")
    before = stored_games(tab)
    assert (stored_games(tab.press("Delete: ").press("Delete: ")), tab.game.moves) == ({}, ())
    assert stored_games(tab.press("Bring it back").press("Bring it back")) == before
    assert tab.view["dialog"] == "games"


def test_bringing_a_game_back_erases_nothing_newer():
    first = Tab("seed=1&you=both").claim("a1")
    second = Tab("", first.device)
    first.show("games").press("Delete: ")
    second.settle().claim("a2").press("New game")
    first.settle().press("Bring it back")
    assert [json.loads(value)["moves"] for value in stored_games(first).values()] == [["a1", "a2"]]


def restored(tab, backup):
    return tab.open_file("games.json", backup).until(lambda: tab.notice != "Restoring…")


def test_all_games_are_saved_and_restored_as_one_file():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS).open_link("seed=1&you=both").claim("a1")
    early = tab.saved("all")
    late = tab.claim("a2").saved("all")
    other = Tab("seed=2&you=both", Device(seed=1)).claim("a1")
    assert restored(other, early).notice.startswith("Restored 2 games.")
    assert restored(restored(other, late), early).notice == "2 games were already here."
    assert sorted(len(json.loads(value)["moves"]) for value in stored_games(other).values()) == [1, 2, 9]


def test_a_backup_of_five_thousand_games_is_read_whole():
    backup = json.loads(Tab(TWO_PEOPLE).claim("a1").saved("all"))
    [game] = backup["games"].values()
    backup["games"] = {f"{time:012x}": game | {"created": time, "changed": time} for time in range(1, 5001)}
    assert restored(Tab(), json.dumps(backup)).notice.startswith("Restored 5000 games")


def test_backups_carried_to_and_fro_leave_one_game_with_every_line():
    first, second = Tab("seed=1&you=both").claim("a1", "b2"), Tab("", Device(seed=1))
    restored(second, first.saved("all")).show("games").press("Black to move").send("open-study").claim("a5", "b5")
    first.claim("c3")
    for _ in range(2):
        restored(first, restored(second, first.saved("all")).saved("all"))
    for tab in (first, second):
        assert (lines(tab), len(tab.listed())) == (["a1 b2 a5 b5", "a1 b2 c3"], 1)


def test_a_backup_carries_progress_and_reviews_and_twice_counts_nothing_twice():
    tab = Tab("seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5").claim("e5").press("Review").settle()
    tab.go("lesson", step=1).claim("a1")
    progress, other = tab.show("progress").settle().text("dialog_content"), Tab("", Device(seed=1))
    assert "after 1 game" in progress
    assert "A forced win missed (1)" in progress
    for _ in range(2):
        assert restored(other, tab.saved("all")).show("progress").settle().text("dialog_content") == progress


def test_only_what_was_stored_and_can_be_read_is_counted_as_restored():
    backup = Tab(TWO_PEOPLE).claim("a1").open_link("seed=1&you=both").claim("a2").saved("all")
    assert "Restored 1 game. 1 game in it is damaged." in restored(Tab(), backup.replace(";B[a2])", ";B[a", 1)).notice
    assert "damaged or cut short" in Tab().open_file("games.json", backup[:-40]).notice
    tab = Tab()
    tab.device.full = True
    assert restored(tab, backup).settle().notice.startswith("There is no room to keep 2 games.")


@pytest.mark.parametrize("key", [GAME, PREFERENCES, PROGRESS, MORE_PREFERENCES, MORE_PROGRESS])
def test_a_write_keeps_the_fields_of_a_later_release(key):
    def use(tab, strength):
        tab.set(strength=strength, name=str(strength)).claim(tab.game.legal_moves()[0])
        return (
            tab.send("decline", what="lesson").send("decline", what="coach").go("lesson", step=strength).press("Leave")
        )

    tab = use(Tab("seed=1&you=both"), 1)
    [key] = [each for each in tab.device.storage if each.startswith(key)]
    tab.device.storage[key] = before = json.dumps(json.loads(tab.device.storage[key]) | {"later": [1]})
    tab.device.time += DAY
    after = use(tab.reloaded(), 2).device.storage[key]
    assert (after != before, json.loads(after)["later"]) == (True, [1])


def test_games_are_written_back_when_another_site_clears_the_storage():
    tab = Tab(TWO_PEOPLE).claim("a1")
    before = stored_games(tab)
    tab.device.storage.clear()
    assert stored_games(tab.send("cleared")) == before


def test_a_file_says_what_kind_of_record_it_is():
    game = Tab("seed=5:99&you=both").claim("a1", "a3", "b3").press("Undo").claim("c4").saved("game")
    study = Tab(TWO_PEOPLE).send("open-study").claim("a1", "a2").saved("game")
    assert [Tab().open_file("a.sgf", sgf).view["mode"] for sgf in (game, study)] == ["play", "study"]


def test_a_backup_opens_with_its_keys_in_any_order_and_a_wrong_version_is_named():
    backup = json.loads(Tab(TWO_PEOPLE).claim("a1").saved("all"))
    assert restored(Tab(), json.dumps(backup, sort_keys=True)).notice.startswith("Restored 1 game")
    for version, cause in ((99, "from a later release"), (None, "damaged")):
        assert cause in Tab().open_file("games.json", json.dumps(backup | {"mudcrack-y-backup": version})).notice


def test_the_warning_stands_for_as_long_as_storage_is_full():
    tab = Tab(TWO_PEOPLE)
    tab.device.full = True
    assert "not kept" in tab.claim("a1").settle().view["warning"]
    assert ("not kept" in tab.press("New game").view["warning"], "is kept" in tab.notice) == (True, False)
    tab = tab.reloaded().settle()
    assert ("not kept" in tab.view["warning"], ";B[a1]" in tab.saved("all")) == (True, True)
    tab.device.full = False
    assert (tab.send("focus").settle().view["warning"], len(stored_games(tab))) == ("", 1)


DAMAGED = ["", "{", "[]", "null", '{"strength": 99, "wins": {"ginny": "x"}, "view": 3, "game": [], "positions": 1}']


@pytest.mark.parametrize("value", DAMAGED)
def test_damaged_values_stop_nothing_and_no_game_is_written_over(value):
    keys = (PREFERENCES, PROGRESS, PLACE, LAYOUT, GAME + "x", REVIEW + "x")
    tab = Tab("", Device(dict.fromkeys(keys, value))).claim("a1").show("games")
    assert (len(tab.game.moves), tab.device.storage[GAME + "x"]) == (2, value)
    assert "1 stored game could not be read" in tab.text("dialog_content")


def test_a_game_whose_text_is_damaged_is_named_and_left():
    tab = Tab(TWO_PEOPLE).claim("a1")
    [(key, value)] = stored_games(tab).items()
    tab.device.storage[key] = damaged = json.dumps(json.loads(value) | {"sgf": "(;GM[11]SZ[5];B[z9])"})
    tab = tab.reloaded("").show("games").press("White to move")
    assert ("cannot be opened" in tab.notice, tab.device.storage[key]) == (True, damaged)
