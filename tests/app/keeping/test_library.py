"""No game is lost, doubled, or changed by looking."""

import json

import pytest
from support.boards import OWN_BOARD
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import DAY, Device, Tab, lines

from mudcrack import read_game
from mudcrack.app.keeping.entry import Entry
from mudcrack.app.keeping.storage import GAME, LAYOUT, PLACE, PREFERENCES, PROGRESS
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
    sgf = Tab(TWO_PEOPLE, Device(seed=1)).claim(*BLACK_WINS).saved("game")
    tab = Tab(TWO_PEOPLE).claim("a1").press("Hint").open_file("game.sgf", sgf).open_file("game.sgf", sgf)
    assert (tab.status, len(tab.listed())) == ("Black won.", 2)


def test_five_thousand_games_are_listed_by_pages_and_only_those_shown_are_parsed(monkeypatch):
    tab, parsed = Tab("seed=1").play_out(), []
    [value] = stored_games(tab).values()
    tab.device.storage |= {f"{GAME}{number:012x}": value for number in range(5000)}
    parse = Entry.parse
    monkeypatch.setattr(Entry, "parse", lambda fields: parsed.append(fields) or parse(fields))
    tab = tab.reloaded()
    assert len(tab.listed()) == 50
    assert len(parsed) < 200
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


def test_a_deleted_game_is_brought_back_whole():
    tab = Tab(TWO_PEOPLE).claim("a1", "b2").press("Undo").claim("c3").show("games")
    assert tab.press("Delete: ").game.moves == ()
    assert lines(tab.press("Bring it back").press("Black to move")) == ["a1 b2", "a1 c3"]


def test_a_deleted_game_comes_back_only_if_another_tab_plays_on_in_it():
    first = Tab("seed=1&you=both").claim("a1")
    second = Tab("", first.device)
    first.show("games").press("Delete: ")
    assert second.settle().listed() == []
    second.claim("a2")
    assert first.settle().show("games").press("Black to move").game.moves == ("a1", "a2")


def test_all_games_are_saved_and_restored_as_one_file():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS).open_link("seed=1&you=both").claim("a1")
    early = tab.saved("all")
    late = tab.claim("a2").saved("all")
    other = Tab("seed=2&you=both", Device(seed=1)).claim("a1")
    assert other.restore(early).notice.startswith("Restored 2 games.")
    assert other.restore(late).restore(early).notice == "2 games were already here."
    assert sorted(len(read_game(json.loads(value)["sgf"]).game.moves) for value in stored_games(other).values()) == [
        1,
        2,
        9,
    ]


def test_backups_carried_to_and_fro_leave_one_game_with_every_line():
    first, second = Tab("seed=1&you=both").claim("a1", "b2"), Tab("", Device(seed=1))
    second.restore(first.saved("all")).show("games").press("Black to move").send("open-study").claim("a5", "b5")
    first.claim("c3")
    for _ in range(2):
        first.restore(second.restore(first.saved("all")).saved("all"))
    for tab in (first, second):
        assert (lines(tab), len(tab.listed())) == (["a1 b2 a5 b5", "a1 b2 c3"], 1)


def test_a_backup_carries_progress_and_reviews_and_twice_counts_nothing_twice():
    tab = Tab("seed=5:regular").play_out().press("Review").settle()
    progress, other = tab.show("progress").settle().text("dialog_content"), Tab("", Device(seed=1))
    assert progress != other.show("progress").settle().text("dialog_content")
    for _ in range(2):
        assert other.restore(tab.saved("all")).show("progress").settle().text("dialog_content") == progress


def test_only_what_was_stored_and_can_be_read_is_counted_as_restored():
    backup = Tab(TWO_PEOPLE).claim("a1").open_link("seed=1&you=both").claim("a2").saved("all")
    assert "Restored 1 game. 1 game in it is damaged." in Tab().restore(backup.replace(";B[a2])", ";B[a", 1)).notice
    for length in (12, -40):
        assert "damaged or cut short" in Tab().restore(backup[:length]).notice
    tab = Tab()
    tab.device.full = True
    assert tab.restore(backup).settle().notice.startswith("There is no room to keep 2 games.")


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
    assert Tab().restore(json.dumps(backup, sort_keys=True)).notice.startswith("Restored 1 game")
    for version, cause in ((99, "from a later release"), (None, "damaged")):
        assert cause in Tab().restore(json.dumps(backup | {"mudcrack-y-backup": version})).notice


def test_the_warning_stands_for_as_long_as_storage_is_full():
    tab = Tab(TWO_PEOPLE)
    tab.device.full = True
    assert "not kept" in tab.claim("a1").settle().view["warning"]
    assert "not kept" in tab.press("New game").view["warning"]
    assert "is kept" not in tab.notice
    tab = tab.reloaded().settle()
    assert "not kept" in tab.view["warning"]
    assert ";B[a1]" in tab.saved("all")
    tab.device.full = False
    assert (tab.send("focus").settle().view["warning"], len(stored_games(tab))) == ("", 1)


DAMAGED = ["", "{", "[]", "null", '{"strength": 99, "wins": {"ginny": "x"}, "view": 3, "game": [], "positions": 1}']


@pytest.mark.parametrize("value", DAMAGED)
def test_damaged_values_stop_nothing_and_no_game_is_written_over(value):
    keys = (PREFERENCES, PROGRESS, PLACE, LAYOUT, GAME + "x")
    tab = Tab("", Device(dict.fromkeys(keys, value))).claim("a1").show("games")
    assert (len(tab.game.moves), tab.device.storage[GAME + "x"]) == (2, value)
    assert "1 stored game could not be read" in tab.text("dialog_content")


def test_a_game_whose_text_is_damaged_is_named_and_left():
    tab = Tab(TWO_PEOPLE).claim("a1")
    [(key, value)] = stored_games(tab).items()
    tab.device.storage[key] = damaged = json.dumps(json.loads(value) | {"sgf": "(;GM[11]SZ[5];B[z9])"})
    tab = tab.reloaded("").show("games").press("White to move")
    assert "cannot be opened" in tab.notice
    assert tab.device.storage[key] == damaged
