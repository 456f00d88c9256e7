import json
from pathlib import Path

import pytest
from mudcrack.app.shelf import GAME, KEPT_FINISHED, SETTINGS, UNREADABLE
from support.boards import OWN_BOARD
from support.tab import Tab

from mudcrack.board.file import write_board

STORED = Path(__file__).parents[1] / "samples" / "storage-1.json"


def listed(tab):
    return [(game["title"], game["detail"]) for game in tab.view["games"]]


def test_a_reload_brings_back_board_moves_settings_and_redo():
    tab = Tab().send("set", strength=2, show_names=True).claim("a1", "a10").send("undo")
    again = tab.reloaded()
    assert again.view == tab.view | {"games": again.view["games"]}
    assert len(again.send("redo").game.moves) == 4


def test_a_new_tab_resumes_the_latest_game_and_so_does_a_link_to_its_board():
    tab = Tab("seed=1").claim("a1")
    assert Tab("", dict(tab.storage)).game.moves == tab.game.moves
    moves = tab.game.moves
    assert tab.send("new-game").claim("a2").reloaded("#seed=1").game.moves == moves


def test_a_board_of_ones_own_is_kept_too():
    tab = Tab().open_file("mine.json", write_board(OWN_BOARD)).claim("a1")
    assert (tab.reloaded().game.board, tab.reloaded().game.moves) == (OWN_BOARD, tab.game.moves)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "new-game"},
        {"do": "set", "colour": "white"},
        {"do": "set", "size": 7},
        {"do": "open-typed", "text": "2"},
        {"do": "open-link", "link": "#seed=1&you=black&moves=j10,a10"},
    ],
)
def test_leaving_an_unfinished_game_offers_a_way_back(command):
    tab = Tab("seed=1").claim("a1")
    moves = tab.game.moves
    assert tab.send(**command).settle().game.moves != moves
    assert tab.press("Back to it").game.moves == moves


def test_friends_play_by_exchanging_links_without_piling_up_games():
    first, second = Tab("seed=1&you=both").claim("a1"), Tab()
    for sender, receiver, cell in ((first, second, "a2"), (second, first, "a3"), (first, second, "a4")):
        receiver.send("open-link", link=sender.view["links"]["game"]).claim(cell)
    assert listed(second) == [("In play.", "Board 1, 4 moves")]


def test_two_tabs_on_one_game_keep_both_continuations():
    first = Tab("seed=1&you=both").claim("a1")
    second = Tab("", first.storage)
    first.claim("a2")
    second.claim("j10")
    assert (first.reloaded().game.moves, second.reloaded().game.moves) == (("a1", "a2"), ("a1", "j10"))
    assert len(Tab("", first.storage).view["games"]) == 2


def test_the_list_of_finished_games_is_short_and_reopens():
    tab = Tab()
    for seed in range(KEPT_FINISHED + 3):
        tab.send("open-link", link=f"seed=5:{seed}&moves=a1&resigned=white")
    assert len(listed(tab)) == KEPT_FINISHED
    assert tab.send(**tab.view["games"][-1]["command"]).status == "Black won by resignation."
    assert tab.view["seed"] == "5:3"


@pytest.mark.parametrize("key", [SETTINGS, GAME + "x"])
@pytest.mark.parametrize(
    "value",
    ["", "{", "[]", '{"version": 1, "strength": 99}',
     '{"version": 1, "link": "seed=1&moves=a1,a1", "ply": 2, "time": 1, "begun": true, "outcome": ""}'],
)  # fmt: skip
def test_what_cannot_be_read_is_set_aside_not_destroyed(key, value):
    tab = Tab("", {key: value})
    assert "set aside" in tab.notice
    assert [kept for name, kept in tab.storage.items() if name.startswith(UNREADABLE)] == [value]
    assert len(tab.claim("a1").game.moves) == 2


def test_a_later_releases_game_is_left_where_it_is():
    later = {GAME + "x": '{"version": 2}'}
    assert Tab("", dict(later)).claim("a1").storage.items() >= later.items()


def test_the_storage_of_the_first_release_still_opens():
    tab = Tab("", json.loads(STORED.read_text()))
    assert (tab.view["seed"], tab.game.moves, tab.view["can"]["redo"]) == ("7:4711", ("d5", "swap"), True)
    assert (tab.view["settings"]["strength"], tab.view["settings"]["show_names"]) == (3, True)
    assert listed(tab) == [("In play.", "Board 7:4711, 4 moves"), ("You won as Black.", "Board 5:regular, 9 moves")]
    assert not tab.notice
