"""No game is lost, doubled, or changed by looking."""

import json

import pytest
from support.boards import OWN_BOARD
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import DAY, Device, Tab

from mudcrack.app.keeping.storage import GAME, LAYOUT, PLACE, PREFERENCES, PROGRESS, REVIEW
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
    first.settle()
    assert (first.reloaded().game.moves[2], second.settle().reloaded().game.moves[2]) == ("a3", "j10")
    assert len(first.listed()) == 2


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


def test_a_thousand_games_are_kept_within_the_smallest_storage():
    tab = Tab("seed=1").play_out()
    [value] = stored_games(tab).values()
    tab.device.storage |= {f"{GAME}{number:012x}": value for number in range(1200)}
    assert len(tab.reloaded().press("New game").claim("a1").listed()) == 1202
    assert 1000 * len(value) < 1_500_000  # characters; Safari stores 2.6 million


def test_an_entry_tells_the_opponent_and_the_turn_and_has_a_picture():
    tab = Tab("on=7:1&you=black&vs=level2").claim("a1").show("games")
    assert "svg" in [tag for tag, _, _ in tab.elements("dialog_content")]
    assert tab.listed()[0].startswith("Your move as Black. Against Sandy, Board 7:1, 2 moves")


def test_a_game_can_be_deleted_and_brought_back():
    tab = Tab(TWO_PEOPLE).claim("a1").show("games")
    before = stored_games(tab)
    assert (stored_games(tab.press("Delete this game")), tab.game.moves) == ({}, ())
    assert stored_games(tab.press("Bring it back")) == before


def test_all_games_are_saved_and_restored_as_one_file():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS).open_link("seed=1&you=both").claim("a1")
    early = tab.saved("all")
    late = tab.claim("a2").saved("all")
    other = Tab("seed=2&you=both", Device(seed=1)).claim("a1")
    assert other.open_file("games.json", early).notice == "Restored 2 games, of 2 in the file."
    other.open_file("games.json", late).open_file("games.json", early)
    assert len(other.listed()) == 3
    assert stored_games(other).items() >= stored_games(tab).items()


def test_a_backup_opens_with_its_keys_in_any_order_and_a_wrong_version_is_named():
    backup = json.loads(Tab(TWO_PEOPLE).claim("a1").saved("all"))
    assert Tab().open_file("games.json", json.dumps(backup, sort_keys=True)).notice.startswith("Restored 1 game")
    for version, cause in ((3, "from a later release"), (None, "its version is not a number")):
        assert cause in Tab().open_file("games.json", json.dumps(backup | {"mudcrack-y-backup": version})).notice


def test_the_warning_stands_for_as_long_as_storage_is_full():
    tab = Tab(TWO_PEOPLE)
    tab.device.full = True
    assert "not kept" in tab.claim("a1").view["warning"]
    assert ("not kept" in tab.press("New game").view["warning"], "is kept" in tab.notice) == (True, False)
    assert ";B[a1]" in tab.saved("all")
    tab.device.full = False
    assert (tab.send("focus").view["warning"], len(stored_games(tab))) == ("", 1)


DAMAGED = ["", "{", "[]", "null", '{"strength": 99, "wins": {"ginny": "x"}, "view": 3, "game": [], "positions": 1}']


@pytest.mark.parametrize("value", DAMAGED)
def test_damaged_values_stop_nothing_and_no_game_is_written_over(value):
    keys = (PREFERENCES, PROGRESS, PLACE, LAYOUT, GAME + "x", REVIEW + "x")
    tab = Tab("", Device(dict.fromkeys(keys, value))).claim("a1").show("games")
    assert (len(tab.game.moves), tab.device.storage[GAME + "x"]) == (2, value)
    assert "1 stored game cannot be read" in tab.text("dialog_content")


def test_a_game_whose_text_is_damaged_is_named_and_left():
    tab = Tab(TWO_PEOPLE).claim("a1")
    [(key, value)] = stored_games(tab).items()
    tab.device.storage[key] = damaged = json.dumps(json.loads(value) | {"sgf": "(;GM[11]SZ[5];B[z9])"})
    tab = tab.reloaded("").show("games").press("White to move")
    assert ("cannot be opened" in tab.notice, tab.device.storage[key]) == (True, damaged)
