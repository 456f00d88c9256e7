"""Study, and the review within it."""

from random import Random

import pytest
from support.games import BLACK_WINS, TWO_PEOPLE, brute_force, played_at_random
from support.tab import Tab

from mudcrack import Game, Record, open_board, read_game
from mudcrack.game.link import game_link

FINISHED = f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}"
BEFORE_A_BLUNDER = "seed=5:regular&you=black&moves=a1,b3,a2,b2,a3,b4,a4,b5"


def lines(tab):
    ends = (node for node in read_game(tab.saved("game")).root.walk() if not node.variations)
    return sorted(" ".join(node.game.moves) for node in ends)


def reviewed():
    tab = Tab(BEFORE_A_BLUNDER).claim("e5").press("Review")
    return tab.until(lambda: "Reviewed by Terra" in tab.text("panel"))


def test_lines_are_added_promoted_commented_and_deleted_and_the_game_stays_as_played():
    tab = Tab(FINISHED).send("open-study").send("go-to-ply", ply=2).claim("c3", "c4")
    tab.send("comment", path=["a1", "b2", "c3", "c4"], value="Worth a try]")
    assert lines(tab) == [" ".join(BLACK_WINS), "a1 b2 c3 c4"]
    main_end = read_game(tab.press("Promote line").saved("game")).root.end()
    assert (main_end.game.moves[-1], main_end.comment) == ("c4", "Worth a try]")
    tab = tab.reloaded()
    assert (tab.view["mode"], tab.game.moves) == ("study", ("a1", "b2", "c3", "c4"))
    assert lines(tab.press("Back").press("Delete from here")) == [" ".join(BLACK_WINS)]
    assert "Delete from here" not in dict(tab.buttons())
    assert (tab.press("Close").status, len(tab.listed())) == ("Black won.", 1)


def test_a_study_from_an_empty_board_is_no_aid_and_is_kept_apart():
    tab = Tab(TWO_PEOPLE).send("open-study").claim("e5", "d5").reloaded()
    assert tab.game.moves == ("e5", "d5")
    assert tab.press("Close").claim(*BLACK_WINS).status == "Black won."
    assert tab.listed()[1].startswith("A study.")


def test_stones_are_set_up_and_removed_and_the_position_is_played_out_against_ginny():
    tab = Tab("seed=7:1").send("open-study").press("Set up stones").claim("a1", "a2", "a3")
    tab.press("White").claim("c5").press("Erase").claim("a2").press("Black to move: change").press("Done")
    stones = ["a1", "a3"], ["c5"], "white"
    for game in (tab.game, Tab(tab.view["address"]).game, read_game(tab.saved("game")).game):
        assert (game.stones("black"), game.stones("white"), game.to_move) == stones
    game = tab.press("Play from here against Ginny").claim("d5").game
    assert (tab.controls["colour"], len(game.stones("black"))) == ("white", 3)


def test_a_link_carries_the_position_in_view():
    reader = Tab(Tab(FINISHED).send("open-study").send("go-to-ply", ply=2).claim("c3").shared("Share position")[0])
    assert (reader.view["mode"], reader.game.moves) == ("study", ("a1", "b2", "c3"))


def test_the_evaluation_deepens_to_a_bound_is_kept_and_can_be_switched_off():
    tab = Tab("seed=1").send("open-study")
    tab.seconds_a_batch = 0.3
    status = tab.claim("a1", "d7").settle().status
    assert ("Terra puts" in status, "first" in tab.marks.values(), tab.report["busy"]) == (True, True, False)
    tab.press("Back").steps(10).press("Forward").requests.clear()
    spent = tab.evaluated
    assert (tab.status, tab.settle().evaluated) == (status, spent)
    tab.set(evaluation=False).claim("c5").settle()
    assert (tab.marks, tab.evaluated) == ({}, spent)


def test_a_review_opens_on_the_persons_costliest_move_and_names_the_cells_that_kept_the_win():
    tab = reviewed()
    assert tab.status == "Move 9: your e5 lost a proven win. a5 would have kept it."
    assert tab.marks == {"a5": "first", "e5": "mistake"}
    assert "Ginny's win was forced" in tab.text("panel")


def test_a_review_is_made_once_and_kept():
    tab = reviewed().press("Close").reloaded(workers=0).press("Review")
    assert tab.status.startswith("Move 9: your e5")


def test_a_review_does_not_blame_a_strong_opening_against_one_who_never_takes_it():
    tab = Tab("on=7:regular&you=black&vs=level1").claim("c5").play_out().press("Review")
    assert "Move 1:" not in tab.until(lambda: "Reviewed by" in tab.text("panel")).text("panel")


def test_head_start_cells_are_judged_for_the_one_who_places_them():
    tab = Tab("seed=7:regular&you=white&head=white:3&moves=c5").send("open-study")
    assert "puts White's chances at 9" in tab.until(lambda: "puts" in tab.status).status


@pytest.mark.parametrize("seed", range(3))
def test_only_what_brute_force_confirms_is_called_proven(seed):
    game, plies = played_at_random(Game(open_board(f"5:{seed}")), Random(seed)), brute_force()
    tab, proven = Tab(game_link(Record.of(game))).send("open-study").settle(), 0
    for ply in range(3, len(game.moves)):
        here = game.at(ply)
        if "cannot be kept" in tab.send("go-to-ply", ply=ply).status:
            winner = here.to_move if plies(here.position) % 2 else here.to_move.other
            assert f"{winner.title()}'s group" in tab.status
            proven += 1
    assert proven


def test_every_defence_to_a_proven_win_is_refuted():
    tab = Tab("on=5:regular&you=both&black=b4&turn=white&view=study").settle()
    assert "Black's group cannot be kept from any side. Try any defence." in tab.status
    for cell in tab.game.legal_moves():
        assert "After ★, Black's group" in tab.claim(cell).settle().status
        tab.press("Back")
