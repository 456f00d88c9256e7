from dataclasses import replace
from random import Random

import pytest
from support.boards import OWN_BOARD, nested_board
from support.games import BLACK_WINS, TWO_PEOPLE, played_at_random
from support.tab import Device, Tab

from mudcrack.app import terms
from mudcrack.board.file import pack_board, write_board
from mudcrack.board.layout import lay_out
from mudcrack.typed import ShapeError


def test_a_first_visit_is_black_against_ginny_at_strength_five_on_a_fresh_board():
    first, second = Tab(device=Device(seed=1)), Tab(device=Device(seed=2))
    assert first.view["state"] == "yours"
    assert first.controls.items() >= {"colour": "black", "strength": "5"}.items()
    assert first.scene.opponent == "ginny"
    assert first.view["status"] == "You are Black: tap a cell."
    assert first.view["seed"] != second.view["seed"]
    assert first.claim("a1").settle().fetched == []


def test_new_game_passes_over_a_board_that_draws_badly(monkeypatch):
    tab, seen = Tab(), []
    monkeypatch.setattr(
        terms, "lay_out", lambda board: seen.append(board) or replace(lay_out(board), comfortable=len(seen) == 3)
    )
    assert tab.send("new-game").game.board == seen[2]


def test_the_person_may_move_before_the_network_has_loaded():
    tab = Tab("seed=1", workers=0).claim("a1")
    assert "still loading" in tab.status
    assert len(tab.send("network", workers=1).settle().game.moves) == 2


def test_with_names_hidden_a_message_points_to_the_dot():
    tab = Tab("seed=regular").claim("d7")
    assert tab.status == "Your move as Black. Ginny took over your first cell (the dot), as the second player may."
    assert "(d7)" in tab.set(show_names=True).status


def test_the_person_is_told_of_the_pie_rule_and_takes_by_clicking():
    tab = Tab("seed=1").set(colour="white").settle()
    assert tab.view["seed"] == "1"
    assert "take it over" in tab.status
    assert tab.claim(tab.game.moves[0]).game.moves[1] == "swap"


def test_clicks_out_of_turn_on_claimed_cells_or_on_what_has_changed_do_nothing():
    tab = Tab("seed=1")
    seen = tab.view["position"]
    assert tab.send("claim", cell="a1").send("claim", cell="a2").game.moves == ("a1",)
    assert len(tab.settle().claim("a1", "z9").send("claim", cell="a10", position=seen).game.moves) == 2
    assert Tab(TWO_PEOPLE).claim("a1").send("claim", cell="a1", owner="").game.moves == ("a1",)


@pytest.mark.parametrize(
    "command", [{"do": "new-game"}, {"do": "undo"}, {"do": "change-terms", "control": "two_people", "value": True}]
)
def test_a_cancelled_search_never_lands_a_move(command):
    tab = Tab("seed=1").set(strength=10).send("claim", cell="a1").steps(20)
    assert tab.send(**command).settle().game.moves == ()
    assert not tab.report["busy"]


def test_coming_back_to_the_game_in_mid_think_gets_one_reply():
    tab = Tab("seed=1").send("claim", cell="a1").steps(3).send("leave")
    moves = tab.until(lambda: ";W[" in tab.saved("game")).game.moves
    assert len(moves) == 2
    assert tab.settle().game.moves == moves


@pytest.mark.parametrize(("strength", "seconds"), [(4, 0.22), (5, 0.5), (6, 1.13)])
def test_ginny_thinks_for_the_set_time(strength, seconds):
    tab = Tab("seed=1").settle().set(strength=strength)
    tab.seconds_a_batch, began = seconds / 36, tab.now
    assert tab.claim("a1").now - began == pytest.approx(seconds, rel=0.1)


def test_lowering_the_strength_cuts_a_long_think_short():
    tab = Tab("seed=1").settle().set(strength=10).send("claim", cell="a1").steps(40)
    assert 0 < tab.report["progress"] < 0.1
    assert tab.set(strength=1).settle().now < 6
    assert len(tab.game.moves) == 2


def test_the_search_line_follows_the_speed_of_the_device():
    tab, counts = Tab("seed=1"), []
    assert "about" not in tab.report["search"]
    for seed, seconds_a_batch in enumerate((0.01, 0.04, 0.005)):
        tab.settle().seconds_a_batch, tab.evaluated = seconds_a_batch, 0
        tab.open_link(f"seed={seed}&you=white&moves=a1,a10").settle()
        named = int(tab.report["search"].partition("about ")[2].split()[0])
        counts.append(tab.evaluated)
        assert named == pytest.approx(tab.evaluated, rel=0.25)
    assert counts[1] * 3 < min(counts[0], counts[2])


def test_undo_and_redo_go_to_the_persons_own_turn_across_the_pie_rule():
    tab = Tab("seed=regular").claim("d7", "a1")
    moves = tab.game.moves
    assert tab.press("Undo").game.moves == ("d7", "swap")
    assert tab.press("Undo").settle().game.moves == ()
    assert "Undo" not in dict(tab.buttons())
    assert tab.press("Redo").press("Redo").game.moves == moves


def test_a_result_says_what_helped_it():
    assert Tab(TWO_PEOPLE).claim(*BLACK_WINS).status == "Black won."
    tab = Tab(TWO_PEOPLE).claim("e5").press("Undo").press("Hint").claim(*BLACK_WINS)
    assert tab.status == "Black won. Aids used: Undo, Hint."
    tab = Tab(TWO_PEOPLE).claim("a1").send("open-study").press("Close").claim(*BLACK_WINS[1:])
    assert tab.status == "Black won. Aids used: Study."


@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_head_start_is_placed_first_and_named_in_the_result(colour):
    tab = Tab("seed=7:1").set(colour=colour, head_start=2).settle()
    assert f"claim 2 extra cells for {colour.title()}" in tab.status
    assert tab.claim("a1", "a2").game.stones(colour) == ["a1", "a2"]
    assert "a head start of 2 cells" in tab.press("Resign").press("Yes").text("panel")


def test_two_people_can_have_a_head_start():
    tab = Tab(TWO_PEOPLE).set(head_start=2).claim("a1", "a2", "a3")
    assert tab.game.stones("black") == ["a1", "a2", "a3"]
    assert tab.controls["two_people"]


@pytest.mark.parametrize(
    ("link", "shown"),
    [
        ("seed=7:1&you=white&moves=a1", {"colour": "white", "size": "7", "two_people": False}),
        ("seed=5:regular&you=both&moves=a1", {"size": "5", "regular": True, "two_people": True}),
        ("seed=1&you=black&head=black:2&moves=a1", {"head_start": "2", "colour": "black"}),
    ],
)
def test_the_controls_show_the_game_on_screen_and_new_game_starts_what_they_show(link, shown):
    tab = Tab().open_link(link)
    assert tab.controls.items() >= shown.items()
    assert tab.press("New game").controls.items() >= shown.items()
    assert tab.game.moves == ()


def test_new_game_keeps_the_bent_board_and_ones_own():
    assert Tab("seed=bent").claim("a1").press("New game").view["seed"] == "bent"
    tab = Tab().open_file("mine.json", write_board(OWN_BOARD)).claim("a1").press("New game")
    assert tab.game.board == OWN_BOARD
    assert tab.game.moves == ()


def test_a_confirming_tap_is_asked_of_fingers_only():
    tab = Tab(TWO_PEOPLE).set(confirm_taps=True)
    assert tab.send("claim", cell="a1", tapped=True).send("claim", cell="a2", tapped=True).game.moves == ()
    assert tab.send("claim", cell="a2", tapped=True).send("claim", cell="a3").game.moves == ("a2", "a3")


def test_a_win_is_an_event_and_sounds_can_be_switched_off():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS)
    assert tab.view["celebrates"]
    assert tab.report["sound"] == "win"
    assert tab.text("panel") == "RematchReviewShare"
    assert "sound" not in tab.press("Rematch").set(sounds=False).claim("a1").report
    assert not Tab("seed=5:1").play_out().view["celebrates"]


def test_bad_input_is_named_and_changes_nothing():
    tab = Tab(TWO_PEOPLE).claim("a1")
    assert "is not a seed" in tab.send("open-typed", text="mud").notice
    assert "not a value" in tab.set(size=99).notice
    assert "not a game, a board or a backup" in tab.open_file("notes.txt", "hello").notice
    assert "must be a list" in tab.open_file("board.json", '{"cells": 1}').notice
    assert "cannot be opened" in tab.open_link("#sed=5").notice
    assert tab.game.moves == ("a1",)
    assert "cannot be opened" in Tab("#seed=mud").notice


def test_a_board_that_cannot_be_drawn_is_refused_by_every_door():
    board = nested_board(12)
    link, sgf = f"board={pack_board(board)}", f"(;GM[11]BOARD[{pack_board(board)}])"
    tab = Tab(TWO_PEOPLE).claim("a1")
    for notice in (
        Tab(link).notice,
        Tab(f"{link}&you=both").notice,
        tab.open_link(link).notice,
        tab.open_file("board.json", write_board(board)).notice,
        tab.open_file("game.sgf", sgf).notice,
    ):
        assert "cannot be drawn playably" in notice
    assert tab.reloaded().game.moves == ("a1",)


def test_nonsense_from_the_network_is_reported_and_lands_no_move():
    tab = Tab("seed=1").settle().send("claim", cell="a1")
    batch, _ = tab.until(lambda: tab.requests).requests.popleft()
    tab.answer_with(batch["request"], b"\xff" * 4 * batch["shape"][0] * (batch["shape"][-1] + 2))
    assert "no sense" in tab.report["fault"]
    assert len(tab.send("network", workers=2).settle().game.moves) == 2


def test_a_report_leaves_out_what_a_move_has_not_changed_and_still_gives_the_whole_board():
    tab = Tab("seed=4711&you=both", workers=0)
    for move in played_at_random(tab.game, Random(1), 25).moves:
        tab.send("claim", cell=move)
    assert len(str(tab.report["changes"]["board"])) < len(str(tab.view["board"])) / 2
    assert tab.view["board"] == tab.reloaded(workers=0).view["board"]


@pytest.mark.parametrize("command", [{"do": "claim"}, {"do": "claim", "cell": 1}, {"do": "undo", "x": 1}])
def test_an_ill_formed_command_is_an_error(command):
    with pytest.raises(ShapeError):
        Tab().send(**command)


@pytest.mark.parametrize(
    ("link", "shown"), [("seed=1", True), ("on=7:1&you=black&vs=level2", False), (TWO_PEOPLE, False)]
)
def test_strength_is_shown_only_where_it_does_something(link, shown):
    assert ("strength" in Tab(link).controls) is shown


@pytest.mark.parametrize("choice", [{"colour": "white"}, {"opponent": "level1"}, {"head_start": 1}])
def test_a_typed_seed_gives_its_board_on_the_persons_terms_and_offers_the_old_game(choice):
    tab = Tab("seed=5:1").claim("a1")
    moves = tab.game.moves
    chosen = tab.set(**choice).press("New game").page.session.terms
    assert tab.send("open-typed", text="5:1").game.moves == ()
    assert tab.page.session.terms == chosen
    assert tab.press("Back to it").game.moves == moves


def test_a_typed_seed_goes_on_with_a_game_that_has_the_persons_terms():
    tab = Tab("seed=5:1").claim("a1")
    moves = tab.game.moves
    assert tab.press("New game").send("open-typed", text="5:1").game.moves == moves


@pytest.mark.parametrize("way_back", ["go-play", "leave"])
@pytest.mark.parametrize("moves", [[], ["a1"]])
def test_from_friend_the_way_back_is_to_the_game_that_was_left(way_back, moves):
    tab = Tab("seed=5:1&you=black&vs=level1").claim("a1").set(size=7, opponent="level3").claim(*moves)
    left, terms = tab.game, tab.page.session.terms
    tab = tab.send("go-friend").reloaded().send(way_back)
    assert tab.game.board == left.board
    assert tab.game.moves == left.moves
    assert tab.page.session.terms == terms


@pytest.mark.parametrize("shape", ["bent", "regular"])
def test_ticking_and_unticking_a_shape_leaves_the_size_and_the_cracks_as_they_were(shape):
    tab = Tab("seed=7w29:1").set(**{shape: True}).press("New game").reloaded().set(**{shape: False})
    assert tab.controls.items() >= {"size": "7", "wildness": "wilder"}.items()


@pytest.mark.parametrize(
    ("link", "is_told"), [("seed=1", True), ("seed=5:1&you=black&vs=level1", False), (TWO_PEOPLE, True)]
)
def test_the_pie_rule_is_told_before_a_first_cell_that_may_be_taken(link, is_told):
    assert ("may take over" in Tab(link, workers=0).status) is is_told


def test_between_two_people_the_status_always_names_the_colour():
    tab = Tab(TWO_PEOPLE)
    headlines = [tab.claim(cell).view["status"] for cell in BLACK_WINS[:4]]
    assert headlines == ["White to move.", "Black to move."] * 2


def test_a_second_tap_does_not_override_the_coachs_warning():
    tab = Tab("seed=5:regular&you=black&vs=level1&moves=b4,a3").set(coach=True).claim("e5")
    assert "Play on" in dict(tab.buttons())
    assert "Play on" in dict(tab.claim("e5").buttons())
    assert tab.press("Play on").game.moves == ("b4", "a3", "e5")


def test_switching_connections_off_is_no_aid_and_switching_them_on_is():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS[:-1]).set(connections=False)
    assert tab.claim(BLACK_WINS[-1]).status == "Black won."
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS[:-1]).set(connections=True).set(connections=False)
    assert tab.claim(BLACK_WINS[-1]).status == "Black won. Aids used: Connections."


def test_the_way_back_to_a_game_outlasts_a_second_new_game_and_a_reload():
    tab = Tab("seed=1").claim("a1")
    moves = tab.game.moves
    assert tab.press("New game").press("New game").reloaded().press("Back to it").game.moves == moves
