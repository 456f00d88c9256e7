import json
from random import Random

import pytest
from support.games import BLACK_WINS, TWO_PEOPLE
from support.tab import Device, Tab, lines, text_of

from mudcrack import read_game
from mudcrack.game.opponents import Opponent
from mudcrack.game.sgf_writer import write_study

FINISHED = f"{TWO_PEOPLE}&moves={','.join(BLACK_WINS)}"
LEAVING = {"go", "preview", "play-on", "open-review"}


def test_lines_are_added_promoted_commented_and_deleted_and_the_game_stays_as_played():
    tab = Tab(FINISHED).send("open-study").send("go-to-ply", ply=2).claim("c3", "c4")
    tab.send("comment", path=["a1", "b2", "c3", "c4"], value="Worth a try]")
    assert lines(tab) == [" ".join(BLACK_WINS), "a1 b2 c3 c4"]
    main_end = read_game(tab.press("Edit").press("Promote line").saved("game")).root.end()
    assert main_end.game.moves[-1] == "c4"
    assert main_end.comment == "Worth a try]"
    tab = tab.reloaded()
    assert tab.view["mode"] == "study"
    assert tab.game.moves == ("a1", "b2", "c3", "c4")
    assert lines(tab.press("Back").press("Delete from here")) == [" ".join(BLACK_WINS)]
    assert "Delete from here" not in dict(tab.buttons())
    assert tab.press("Close").game.moves == tuple(BLACK_WINS)
    assert len(tab.listed()) == 1


def test_a_study_from_an_empty_board_is_no_aid_and_is_kept_apart():
    tab = Tab(TWO_PEOPLE).send("open-study").claim("e5", "d5").reloaded()
    assert tab.game.moves == ("e5", "d5")
    assert tab.press("Close").claim(*BLACK_WINS).status.startswith("Black won")
    assert tab.listed()[1].startswith("A study")


def test_stones_are_set_up_and_removed_and_the_position_is_played_out_against_ginny():
    tab = Tab("seed=7:1").send("open-study").press("Edit").press("Set up stones").claim("a1", "a2", "a3")
    tab.press("White").claim("c5").press("Erase").claim("a2").press("Change who moves").press("Done")
    stones = ["a1", "a3"], ["c5"], "white"
    for game in (tab.game, Tab(tab.view["address"]).game, read_game(tab.saved("game")).game):
        assert (game.stones("black"), game.stones("white"), game.to_move) == stones
    game = tab.press("Analysis").press("Play from here as White against Ginny").claim("d5").game
    assert tab.controls["colour"] == "white"
    assert len(game.stones("black")) == 3


def test_a_link_carries_the_position_in_view():
    tab = Tab(FINISHED).send("open-study").send("go-to-ply", ply=2).claim("c3")
    reader = Tab(tab.press("Share").shared("Share position")[0])
    assert reader.view["mode"] == "study"
    assert reader.game.moves == ("a1", "b2", "c3")


STUDY = """(;GM[11]SZ[5]STUDY[<i>Bridges</i>]GN[Read {this}];B[b3]LB[a1:A]TR[b3]AR[a2:a4]C[Look at A];W[c4]C[Second])
(;GM[11]SZ[5]GN[Solve]EXERCISE[win];AB[a1][a2][a3][a4]AW[b5][c5][d5][e5]PL[B]C[Win.]
(;B[a5]C[Well done])(;B[c3]C[Too far]))"""


def drawn(tab):
    return sorted((mark.shape, tab.game.board.names[mark.cell], mark.text) for mark in tab.scene.overlay.drawn)


def written(tab):
    """Without its versions, which Undo does not turn back."""
    return write_study(tab.page.controller.mode.study())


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
    before = written(tab)
    for edit in edits:
        assert written(tab.send(**edit)) != before, edit
        tab = tab.reloaded().press("Undo")
        assert written(tab) == before, edit
        tab.send("open-chapter", value=0).send("go-to-ply", ply=1)


def test_marks_are_read_drawn_edited_and_written():
    tab = Tab().open_file("study.sgf", STUDY).send("open-study").send("go-to-ply", ply=1)
    assert drawn(tab) == [("AR", "a2", ""), ("LB", "a1", "A"), ("TR", "b3", "")]
    tab.send("pick-tool", tool="SQ").claim("e5").send("pick-tool", tool="TR").claim("b3")
    sgf = tab.send("pick-tool", tool="AR").claim("c3", "c5").saved("game")
    assert "SQ[e5]" in sgf
    assert "TR[" not in sgf
    assert "[c3:c5]" in sgf


def test_a_link_takes_the_whole_study_to_a_pupil_who_sees_no_answer():
    author = Tab().open_file("study.sgf", STUDY).send("open-study").press("Share").press("Share study")
    pupil = Tab(author.shared("Send the link")[0], Device(seed=1))
    assert pupil.saved("game") == author.saved("game")
    assert pupil.view["mode"] == "pupil"
    pupil.send("pick-chapter", value=1).settle()
    assert "Well done" not in pupil.status + pupil.text("panel")
    assert "Too far" in pupil.claim("c3").settle().status
    assert "Well done" in pupil.claim("a5").settle().status


def test_a_study_too_long_for_a_chat_is_offered_as_a_file():
    tab = Tab().open_file("long.sgf", f"(;GM[11]SZ[5]KIND[study];B[a1]C[{Random(1).randbytes(4000).hex()}])")
    assert "A file is safer" in tab.send("open-study").press("Share").press("Share study").notice


def test_a_worksheet_has_its_answers_after_its_questions():
    sheet = str(Tab().open_file("study.sgf", STUDY).send("print-worksheet").report)
    assert sheet.index("Win.") < sheet.index("Answers") < sheet.index("Well done")


@pytest.mark.parametrize("place", [{"mode": "play"}, {"mode": "puzzle", "name": "1"}])
def test_study_of_what_is_not_kept_begins_blank_and_earlier_work_stays_under_your_games(place):
    tab = Tab("seed=7:1").go(**place).send("open-study")
    assert lines(tab.claim(tab.game.legal_moves()[0]).press("Close").send("open-study")) == [""]
    assert len(tab.listed()) == 1


def test_play_from_here_meets_the_chosen_opponent_and_closing_starts_no_game():
    tab = Tab("on=7:1&you=black&vs=level1").send("open-study").claim("a1", "a2")
    assert tab.press("Play from here as Black against Dusty").scene.opponent is Opponent.LEVEL1
    tab = Tab("on=5:regular&you=white&vs=level3&black=a1,a2,a4,a5&turn=black&view=study")
    assert not tab.press("Close").settle().game.winner


@pytest.mark.parametrize(
    ("start", "stones", "same_board"), [("position", 1, True), ("board", 0, True), ("new", 0, False)]
)
def test_a_chapter_starts_from_the_position_the_board_or_a_new_board(start, stones, same_board):
    tab = Tab("seed=5:1&you=both&moves=a1").send("open-study").press("Chapters").press("Make a study of this")
    game = tab.send("add-chapter", start=start).game
    assert len(game.owners()) == stones
    assert (game.board.seed == "5:1") == same_board


def test_a_new_study_is_blank_whatever_is_in_play():
    tab = Tab("seed=5:1&you=both&moves=a1,b2").send("open-study").press("Chapters").press("New study")
    assert lines(tab) == [""]
    assert lines(tab.claim("c3").reloaded()) == ["c3"]


def test_a_chapter_opens_at_its_set_up_and_branches_have_their_names():
    problems = "(;GM[11]SZ[5]KIND[study];B[a1])(;GM[11]SZ[5](;AB[b3]AW[a2]N[One];B[a3])(;AB[c4]AW[c5]N[Two]))"
    tab = Tab().open_file("named.sgf", problems).send("open-study").send("open-chapter", value=1)
    assert tab.game.stones("black") == ["b3"]
    assert tab.press("Alternative: Two").game.stones("black") == ["c4"]


@pytest.mark.parametrize(
    ("way_there", "label"),
    [
        (["Edit"], "The question"),
        (["Edit"], "What to say to any other move"),
        (["Edit", "Forward"], "Comment"),
        (["Chapters"], "Title of the chapter"),
        (["Share"], "Title of the study"),
    ],
)
def test_each_box_keeps_what_is_typed_a_key_at_a_time_and_clearing_it_can_be_undone(way_there, label):
    tab, text = (
        Tab(workers=0).open_file("study.sgf", STUDY).send("open-study").send("open-chapter", value=1),
        " a] b\\ ",
    )
    for name in way_there:
        tab.press(name)
    tab.send(**box(tab, label) | {"value": ""})
    for key in text:
        tab.send(**box(tab, label) | {"value": box(tab, label)["value"] + key})
    assert box(tab, label)["value"] == text
    tab.send(**box(tab, label) | {"value": ""})
    assert box(tab.press("Undo"), label)["value"].strip() == text.strip()


def box(tab, label):
    """The command that it sends, with the text that it shows."""
    for tag, attributes, children in tab.elements("panel"):
        if tag == "label" and text_of(children) == label:
            return json.loads(children[1][1]["data-sets"])
        if attributes.get("aria-label") == label:
            return json.loads(attributes["data-sets"])
    raise AssertionError(f"no box {label!r}")


def test_any_edits_are_stored_as_they_are_shown_and_can_all_be_undone():
    rng, tab = Random(0), Tab(workers=0).open_file("study.sgf", STUDY).send("open-study").press("Edit")
    before = written(tab)
    for _ in range(90):
        buttons = [command for _, command in tab.buttons("panel") if command["do"] not in LEAVING]
        choices = [
            {"do": "claim", "cell": rng.choice(tab.game.board.names)},
            {"do": "set-exercise", "value": rng.choice(["", "win", "line", "goal", "alone"])},
            {"do": "set-pupil", "value": rng.choice(["", "black", "white"])},
            {"do": "show-section", "section": "edit"},
            rng.choice(buttons),
        ]
        tab.send(**rng.choices(choices, [8, 1, 1, 1, 12])[0]).settle()
        if rng.random() < 0.1:
            shown, again = (
                (tab.game.owners(), tab.game.to_move),
                Tab(tab.view["address"], Device(tab.device.storage), tab.own, 0),
            )
            assert written(again) == written(tab)
            assert (again.game.owners(), again.game.to_move) == shown
            assert again.send("preview").settle().view["mode"] == "pupil"
    while "Undo" in dict(tab.buttons("left")):
        tab.send("undo")
    assert written(tab) == before


def test_a_label_is_typed_a_key_at_a_time():
    tab = Tab("seed=5:1", workers=0).send("open-study").press("Edit").press("Draw")
    for key in "a 1":
        tab.send(**box(tab, "Label") | {"value": box(tab, "Label")["value"] + key})
    assert drawn(tab.claim("b3")) == [("LB", "b3", "a 1")]
