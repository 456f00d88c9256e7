from random import Random

import pytest
from support.games import BLACK_WINS, TWO_PEOPLE, brute_force, played_at_random
from support.tab import Device, Tab, lines

from mudcrack import Game, Record, open_board, read_game
from mudcrack.app.keeping.storage import STUDY as STUDY_KEY
from mudcrack.game.link import game_link

FINISHED = f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}"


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
    assert tab.listed()[1].startswith("A study")


def test_stones_are_set_up_and_removed_and_the_position_is_played_out_against_ginny():
    tab = Tab("seed=7:1").send("open-study").press("Set up stones").claim("a1", "a2", "a3")
    tab.press("White").claim("c5").press("Erase").claim("a2").press("Change who moves").press("Done")
    stones = ["a1", "a3"], ["c5"], "white"
    for game in (tab.game, Tab(tab.view["address"]).game, read_game(tab.saved("game")).game):
        assert (game.stones("black"), game.stones("white"), game.to_move) == stones
    game = tab.press("Play from here as White against Ginny").claim("d5").game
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


def test_head_start_cells_are_judged_for_the_one_who_places_them():
    tab = Tab("seed=7:regular&you=white&head=white:3&moves=c5").send("open-study")
    assert "puts White's chances at 9" in tab.until(lambda: "puts" in tab.status).status


@pytest.mark.parametrize("seed", range(3))
def test_only_what_brute_force_confirms_is_called_proven(seed):
    game, plies = played_at_random(Game(open_board(f"5:{seed}")), Random(seed)), brute_force()
    tab, proven = Tab(game_link(Record.of(game))).send("open-study").settle(), 0
    for ply in range(3, len(game.moves)):
        here = game.at(ply)
        if "wins by force" in tab.send("go-to-ply", ply=ply).settle().status:
            winner = here.to_move if plies(here.position) % 2 else here.to_move.other
            assert f"{winner.title()} wins by force" in tab.status
            proven += 1
    assert proven


def test_every_defence_to_a_proven_win_is_refuted():
    tab = Tab("on=5:regular&you=both&black=b4&turn=white&view=study").settle()
    assert "Black wins by force, whatever White does." in tab.status
    for cell in tab.game.legal_moves():
        assert "Black wins by force at ★" in tab.claim(cell).settle().status
        tab.press("Back")


STUDY = """(;GM[11]SZ[5]STUDY[<i>Bridges</i>]GN[Read {this}];B[b3]LB[a1:A]TR[b3]AR[a2:a4]C[Look at A];W[c4]C[Second])
(;GM[11]SZ[5]GN[Solve]EXERCISE[win];AB[a1][a2][a3][a4]AW[b5][c5][d5][e5]PL[B]C[Win.]
(;B[a5]C[Well done])(;B[c3]C[Too far]))"""


def drawn(tab):
    return sorted((mark.shape, tab.game.board.names[mark.cell], mark.text) for mark in tab.scene.overlay.drawn)


def test_every_edit_can_be_undone_even_after_a_reload():
    tab = Tab().open_file("study.sgf", STUDY).send("open-study").send("go-to-ply", ply=1)
    edits = [
        {"do": "comment", "path": ["b3"], "value": "Other words"},
        {"do": "claim", "cell": "e5"},
        {"do": "delete-line"},
        {"do": "name-study", "value": "Another"},
        {"do": "add-chapter", "start": "board"},
        {"do": "move-chapter", "by": 1},
        {"do": "set-exercise", "value": "line"},
        {"do": "delete-chapter"},
    ]
    before = tab.saved("game")
    for edit in edits:
        assert tab.send(**edit).saved("game") != before, edit
        tab = tab.reloaded().press("Undo")
        assert tab.saved("game") == before, edit
        tab.send("open-chapter", value=0).send("go-to-ply", ply=1)


def test_marks_are_read_drawn_edited_and_written():
    tab = Tab().open_file("study.sgf", STUDY).send("open-study").send("go-to-ply", ply=1)
    assert drawn(tab) == [("AR", "a2", ""), ("LB", "a1", "A"), ("TR", "b3", "")]
    tab.send("pick-tool", tool="SQ").claim("e5").send("pick-tool", tool="TR").claim("b3")
    sgf = tab.send("pick-tool", tool="AR").claim("c3", "c5").saved("game")
    assert ("SQ[e5]" in sgf, "TR[" in sgf, "[c3:c5]" in sgf) == (True, False, True)


def test_a_link_takes_the_whole_study_to_a_pupil_who_sees_no_answer():
    author = Tab().open_file("study.sgf", STUDY).send("open-study").press("Share study")
    pupil = Tab(author.shared("Send the link")[0], Device(seed=1))
    assert pupil.saved("game") == author.saved("game")
    assert "Look at A" in pupil.press("Forward").status
    pupil.send("pick-chapter", value=1).settle()
    assert (pupil.status, pupil.marks, "Well done" in str(pupil.view["panel"])) == ("Win.", {}, False)
    assert "Too far" in pupil.claim("c3").settle().status
    assert "Well done" in pupil.claim("a5").status


def test_a_study_too_long_for_a_chat_is_offered_as_a_file():
    tab = Tab().open_file("long.sgf", f"(;GM[11]SZ[5]KIND[study];B[a1]C[{Random(1).randbytes(4000).hex()}])")
    assert "A file is safer" in tab.send("open-study").press("Share study").notice


def test_an_author_is_warned_of_an_answer_that_loses():
    tab = Tab().open_file("study.sgf", STUDY.replace("(;B[a5]C[Well done])", "")).send("open-study")
    assert "Your answer c3 is proven to lose." in tab.send("open-chapter", value=1).settle().text("panel")


def test_a_worksheet_has_its_answers_after_its_questions():
    sheet = str(Tab().open_file("study.sgf", STUDY).send("print-worksheet").report)
    assert sheet.index("Win.") < sheet.index("Answers") < sheet.index("Well done")


@pytest.mark.parametrize("place", [{"mode": "play"}, {"mode": "puzzle", "name": "1"}])
def test_work_in_study_is_found_again(place):
    tab = Tab("seed=7:1").go(**place).send("open-study")
    cell = tab.game.legal_moves()[0]
    assert lines(tab.claim(cell).press("Close").send("open-study")) == [cell]


def test_play_from_here_meets_the_chosen_opponent_and_closing_starts_no_game():
    tab = Tab("on=7:1&you=black&vs=level1").send("open-study").claim("a1", "a2")
    assert "Opponent: Dusty" in tab.press("Play from here as Black against Dusty").text("controls")
    tab = Tab("on=5:regular&you=white&vs=level3&black=a1,a2,a4,a5&turn=black&view=study")
    assert not tab.press("Close").settle().game.winner


def test_a_study_of_several_chapters_is_stored_where_an_earlier_release_does_not_write():
    storage = Tab().open_file("study.sgf", STUDY).device.storage
    assert [key.startswith(STUDY_KEY) for key, value in storage.items() if "Well done" in value] == [True]


@pytest.mark.parametrize(
    ("start", "stones", "same_board"), [("position", 1, True), ("board", 0, True), ("new", 0, False)]
)
def test_a_chapter_starts_from_the_position_the_board_or_a_new_board(start, stones, same_board):
    tab = Tab("seed=5:1&you=both&moves=a1").send("open-study").press("Chapters").press("Make a study of this")
    game = tab.send("add-chapter", start=start).game
    assert (len(game.owners()), game.board.seed == "5:1") == (stones, same_board)


@pytest.mark.parametrize(("moves", "winner"), [("b3,a1,b4", "Black"), ("a1,b3,e5,b4", "White")])
def test_a_proof_names_whose_cells_it_shades(moves, winner):
    tab = Tab(f"on=5:regular&you=both&moves={moves}").send("open-study").settle()
    assert f"needed by {winner}" in tab.text("panel")
