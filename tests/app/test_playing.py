from dataclasses import replace
from random import Random

import pytest
from support.tab import Tab

from mudcrack.app import session
from mudcrack.board.layout import lay_out

TWO_PEOPLE = "seed=5:regular&you=both"
BLACK_WINS = ["a1", "b2", "a2", "b3", "a3", "b4", "a4", "b5", "a5"]


def test_a_first_visit_is_black_at_strength_five_on_a_fresh_board():
    first, second = Tab(seed=1), Tab(seed=2)
    assert (first.view["state"], first.view["settings"]["colour"], first.view["settings"]["strength"]) == (
        "yours",
        "black",
        5,
    )
    assert first.view["seed"] != second.view["seed"]


def test_new_game_passes_over_a_board_that_draws_badly(monkeypatch):
    tab, seen = Tab(), []
    monkeypatch.setattr(
        session, "lay_out", lambda board: seen.append(board) or replace(lay_out(board), comfortable=len(seen) == 3)
    )
    assert tab.send("new-game").game.board == seen[2]


def test_the_person_may_move_before_the_network_has_loaded():
    tab = Tab("seed=1", workers=0).claim("a1")
    assert "still loading" in tab.status
    assert len(tab.send("network", workers=1).settle().game.moves) == 2


def test_ginny_says_when_it_takes_the_opening():
    tab = Tab("seed=regular").claim("d7")
    assert tab.status == "Ginny took your opening: d7 is now white. Your move as Black."


def test_the_person_is_told_of_the_pie_rule_and_takes_by_clicking():
    tab = Tab("seed=1").send("set", colour="white").settle()
    assert (tab.view["seed"], "take it" in tab.status) == ("1", True)
    assert tab.claim(tab.game.moves[0]).game.moves[1] == "swap"
    assert "take it" not in tab.status


def test_clicks_out_of_turn_or_on_claimed_cells_do_nothing():
    tab = Tab("seed=1").send("claim", cell="a1").send("claim", cell="a2")
    assert tab.game.moves == ("a1",)
    assert len(tab.settle().claim("a1", "z9").game.moves) == 2


@pytest.mark.parametrize("command", [{"do": "new-game"}, {"do": "undo"}, {"do": "set", "two_people": True}])
def test_a_cancelled_search_never_lands_a_move(command):
    tab = Tab("seed=1").send("set", strength=10).send("claim", cell="a1")
    for _ in range(20):
        tab.answer()
    assert tab.send(**command).settle().game.moves == ()
    assert not tab.report["busy"]


@pytest.mark.parametrize(("strength", "seconds"), [(4, 0.22), (5, 0.5), (6, 1.13)])
def test_ginny_thinks_for_the_set_time(strength, seconds):
    tab = Tab("seed=1").settle().send("set", strength=strength)
    tab.seconds_a_batch, began = 0.006, tab.now
    assert tab.claim("a1").now - began == pytest.approx(seconds, rel=0.1)


def test_lowering_the_strength_cuts_a_long_think_short():
    tab = Tab("seed=1").settle().send("set", strength=10).send("claim", cell="a1")
    for _ in range(40):
        tab.answer()
    assert 0 < tab.report["progress"] < 0.1
    assert tab.send("set", strength=1).settle().now < 5
    assert len(tab.game.moves) == 2


def test_the_search_line_follows_the_speed_of_the_device():
    tab, counts = Tab("seed=1"), []
    assert "about" not in tab.report["search"]
    for seed, seconds_a_batch in enumerate((0.01, 0.04, 0.005)):
        tab.settle().seconds_a_batch, tab.evaluated = seconds_a_batch, 0
        tab.send("open-link", link=f"seed={seed}&you=white&moves=a1,a10").settle()
        named = int(tab.report["search"].partition("about ")[2].split()[0])
        counts.append(tab.evaluated)
        assert named == pytest.approx(tab.evaluated, rel=0.2)
    assert counts[1] * 3 < min(counts[0], counts[2])


def test_undo_and_redo_go_to_the_persons_own_turn_across_the_pie_rule():
    tab = Tab("seed=regular").claim("d7", "a1")
    moves = tab.game.moves
    assert tab.send("undo").game.moves == ("d7", "swap")
    assert tab.send("undo").settle().game.moves == ()
    assert not tab.view["can"]["undo"]
    assert tab.send("redo").send("redo").game.moves == moves


def test_a_result_says_what_helped_it():
    assert Tab(TWO_PEOPLE).claim(*BLACK_WINS).status == "Black won."
    tab = Tab(TWO_PEOPLE).claim("e5").send("undo").send("hint").claim(*BLACK_WINS)
    assert tab.status == "Black won, in a game with Undo and Hint."


def test_looking_back_over_a_finished_game_leaves_it_fair():
    tab = Tab(TWO_PEOPLE).claim(*BLACK_WINS).send("undo")
    assert tab.view["state"] == "yours"
    assert tab.send("redo").status == "Black won."
    assert "Undo" in tab.send("undo").claim("e5", "d5", "a5").status


def test_a_head_start_is_offered_once_after_two_losses():
    tab, offers = Tab("seed=7:1"), []
    for _ in range(3):
        offers.append("extra cells" in tab.play_out().notice)
        tab.send("dismiss").send("set", colour="black")
    assert offers == [False, True, False]


def test_a_head_start_is_placed_first_and_named_in_the_result():
    tab = Tab("seed=7:1").send("set", colour="white", head_start=2).settle()
    assert "claim 2 extra cells for White" in tab.status
    assert len(tab.claim("a1", "a2").game.moves) == 3
    assert "a head start of 2 cells" in tab.play_out().status


def test_a_confirming_tap_is_asked_of_fingers_only():
    tab = Tab(TWO_PEOPLE).send("set", confirm_taps=True)
    assert tab.send("claim", cell="a1", tapped=True).send("claim", cell="a2", tapped=True).game.moves == ()
    assert tab.send("claim", cell="a2", tapped=True).send("claim", cell="a3").game.moves == ("a2", "a3")


def test_bad_input_is_named_and_changes_nothing():
    tab = Tab(TWO_PEOPLE).claim("a1")
    assert "is not a seed" in tab.send("open-typed", text="mud").notice
    assert "not a value" in tab.send("set", strength=11).notice
    assert "not an SGF game" in tab.open_file("notes.txt", "hello").notice
    assert "must be a list" in tab.open_file("board.json", "{}").notice
    assert tab.game.moves == ("a1",)
    assert "cannot be opened" in Tab("#seed=mud").notice


def test_nonsense_from_the_network_is_reported_and_lands_no_move():
    tab = Tab("seed=1").settle().send("claim", cell="a1")
    request, _, positions, cells = tab.requests.popleft()
    tab.answer_with(request, b"\xff" * 4 * positions * (cells + 2))
    assert "no sense" in tab.report["fault"]
    assert len(tab.send("network", workers=2).settle().game.moves) == 2


@pytest.mark.parametrize("seed", range(6))
def test_a_storm_of_commands_keeps_the_game_legal_and_stored(seed):
    rng, tab = Random(seed), Tab().send("set", size=5, strength=2)
    plain = ["undo", "redo", "hint", "review", "try-again", "leave", "dismiss"]
    settings = {"colour": ["black", "white"], "two_people": [True, False], "head_start": [0, 1, 3], "size": [5, 6]}
    for _ in range(250):
        if (draw := rng.random()) < 0.65:
            tab.send("claim", cell=rng.choice(tab.game.board.names))
        elif draw < 0.9:
            tab.send(rng.choice(plain))
        elif draw < 0.95:
            tab.send("step", by=rng.randint(-9, 3))
        elif draw < 0.97:
            tab.send(**rng.choice(tab.view["games"] or [{"command": {"do": "lesson"}}])["command"])
        else:
            name = rng.choice(list(settings))
            tab.send("set", **{name: rng.choice(settings[name])})
        for _ in range(rng.choice((0, 1, 30))):
            if tab.requests:
                tab.answer()
        assert bool(tab.requests) >= tab.report["busy"]
        if rng.random() < 0.2:
            again = Tab(tab.view["address"], dict(tab.storage), dict(tab.own), workers=0)
            assert (again.game.board, again.game.moves) == (tab.game.board, tab.game.moves)
