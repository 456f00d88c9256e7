"""The one question, as a pupil meets it in an author's exercises."""

from random import Random

import pytest
from support.tab import Device, Tab

from mudcrack.app.protocol.places import Place, PupilPlace
from mudcrack.game.record import Exercise
from mudcrack.game.sgf_reader import read_sgf
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.tree import Verdict
from mudcrack.picture.overlay import Meaning
from mudcrack.typed import parse

HEAD = "(;GM[11]SZ[5]"
LINE = f"{HEAD}EXERCISE[line];"
SAVE = f"{LINE}AB[c4]AW[b4]PL[B]C[Hold on.]OTHERWISE[Look left.]"
SAVE += "(;B[b3]C[Held.])(;B[a1]C[Slow.];W[b3]C[Cut.];B[c3];W[a3]C[Gone.]))"
DEFENCES = f"{LINE}AB[b3]AW[e5]PL[B];B[c4](;W[c5];B[d5]C[Base.])(;W[a2];B[a3]C[Left.]))"
BASE = f"{HEAD}EXERCISE[win]YOU[black]SOLVED[Safe.]REMEMBER[Two ways.]"
BASE += ";AB[c4]AW[a1]PL[W]REACH[c4][%s]WITHIN[c5][d5][a5]C[Keep the base.])"


def opened(sgf, device=None):
    return Tab(device=device).open_file("exercise.sgf", sgf).settle()


def marked(tab, meaning):
    return tab.game.board.named(tab.scene.overlay.cells(meaning))


def reaching_the_base(sgf=BASE):
    board = opened(SAVE).game.board
    return opened(sgf % next(side for side, cells in enumerate(board.sides) if {board.cell("c5")} <= cells))


def test_a_wrong_line_is_played_to_its_end_with_each_comment():
    tab, said = opened(SAVE).claim("a1"), []
    while not said or tab.step():
        said += [tab.scene.detail] * (tab.scene.detail not in said)
    assert said == ["Slow.", "Cut.", "Gone."]
    assert tab.game.moves == ("a1", "b3", "c3", "a3")
    assert "Slow. Cut." in tab.text("panel")
    assert tab.scene.verdict == "wrong"
    assert marked(tab, Meaning.MISTAKE) == ["a1"]


def test_after_a_wrong_move_any_other_cell_is_the_next_try_even_one_of_the_punishment():
    tab = opened(SAVE).claim("a1").settle().claim("b3")
    assert tab.game.moves == ("b3",)
    assert tab.status == "Solved! Held."
    assert tab.scene.verdict == "right"


def test_a_double_tap_is_one_try():
    tab = opened(SAVE).claim("e5", "e5").settle()
    assert tab.status == "That is not the move. Look left."
    assert "at try 2." in tab.claim("b3").shared("Send my results")[1]


@pytest.mark.parametrize("command", ["try-again", "undo"])
def test_a_wrong_move_can_be_taken_back_and_a_second_press_does_nothing(command):
    tab = opened(SAVE).claim("a1").settle().send(command).send(command).settle()
    assert tab.game.moves == ()
    assert tab.status == "Hold on."
    assert tab.scene.verdict == ""


@pytest.mark.parametrize("steps", range(4))
def test_a_reload_during_a_punishment_plays_the_rest(steps):
    assert opened(SAVE).claim("a1").steps(steps).reloaded().settle().game.moves == ("a1", "b3", "c3", "a3")


def test_each_defence_is_asked_before_it_is_solved():
    tab = opened(DEFENCES).claim("c4")
    assert tab.game.moves == ("c4", "c5")
    assert tab.claim("d5").reloaded().settle().game.moves == ("c4", "a2")
    assert tab.status.startswith("Right. Now another defence.")
    assert tab.claim("a3").status == "Solved! Left."
    assert "another defence" not in tab.press("Start again").claim("c4").status


def test_another_win_against_one_defence_leaves_no_proof_on_the_next():
    tab = opened(f"{HEAD}EXERCISE[win];AB[b3]AW[e5]PL[B];B[b4](;W[a1];B[a5])(;W[a2];B[a3]))").claim("b4", "a3")
    assert tab.game.moves == ("b4", "a2")
    assert not tab.scene.overlay.pairs


def test_each_defence_is_printed():
    sheet = str(opened(DEFENCES).press("Print worksheet").report["print"])
    assert all(part in sheet for part in ["○c5", "●d5", "○a2", "●a3"])


@pytest.mark.parametrize("other_order", ["(;B[c3]TE[1];W[a1];B[c4])", "(;B[c3]TE[1];W[a1];B[a5])"])
def test_two_orders_of_moves_go_on_alike(other_order):
    tab = opened(f"{LINE}AB[b3]AW[e5]PL[B](;B[c4];W[a1];B[c3];W[c5];B[d5]C[There.]){other_order})").claim("c3", "c4")
    assert tab.game.moves == ("c3", "a1", "c4", "c5")
    assert tab.claim("d5").status == "Solved! There."


def test_another_winning_move_is_accepted_where_any_win_will_do():
    tab = opened(f"{HEAD}EXERCISE[win];AB[b3][b4]AW[a1]PL[B];B[a5])").claim("a3")
    assert tab.status.startswith("That wins too.")
    assert marked(tab, Meaning.GOOD) == ["a5"]


def test_a_win_that_is_played_out_goes_on_to_the_last_move():
    tab = opened(f"{HEAD}EXERCISE[win]PLAYOUT[];AB[b3][b4]AW[a1]PL[B];B[a5])").claim("a3")
    while tab.view["state"] != "over":
        tab.claim(*tab.send("show-answer").settle().advised)
    assert tab.game.winner == "black"


def test_a_goal_is_attacked_at_once_and_only_its_cells_take_a_tap():
    tab = reaching_the_base()
    [attack] = tab.game.moves
    assert tab.status == "Keep the base."
    assert set(tab.game.board.named(tab.scene.open_cells)) == {"a5", "c5", "d5"} - {attack}
    assert tab.scene.overlay.aim.ends.group == 1 << tab.game.board.cell("c4")


def test_a_failed_goal_is_punished_and_the_second_try_meets_another_attack():
    tab = reaching_the_base()
    [attack] = tab.game.moves
    [other] = {"c5", "d5"} - {attack}
    assert tab.claim("a5").settle().game.moves == (attack, "a5", other)
    assert tab.press("Try again").settle().game.moves == (other,)
    assert tab.claim(attack).status == "Solved! Safe."
    assert "Two ways." in tab.text("panel")


def test_a_guided_try_stars_the_cell_and_counts_no_help():
    tab = reaching_the_base(BASE.replace("YOU", "GUIDED[]YOU"))
    assert "at try 1." in tab.claim(*tab.advised).shared("Send my results")[1]


def test_a_goal_is_printed_with_its_rings_and_its_task():
    sheet = str(reaching_the_base().press("Print worksheet").report["print"])
    assert "marked-side" in sheet
    assert "Join the ringed stones to the marked side." in sheet


def test_a_damaged_goal_leaves_the_authors_answer():
    assert opened(SAVE.replace("C[Hold", "JOIN[e5][zz]C[Hold")).claim("b3").scene.verdict == "right"


def test_cells_are_named_only_if_the_author_names_one():
    assert not opened(SAVE).scene.overlay.names_empty_cells
    assert opened(SAVE.replace("Look left.", "Why not b3?")).scene.overlay.names_empty_cells


def test_an_exercise_begins_where_its_author_says_and_hides_what_was_said_before():
    tab = opened(f"{HEAD}EXERCISE[line];B[a1]C[Early.];W[b3]START[]C[Now.];B[c4])")
    assert tab.game.moves == ("a1", "b3")
    assert tab.status == "Now."


def test_an_exercise_with_no_answer_takes_any_win_but_a_move_that_is_called_wrong():
    tab = opened(f"{LINE}AB[b3][b4]AW[a1]PL[B];B[a5]BM[1])")
    assert tab.claim("a5").scene.verdict == "wrong"
    assert tab.claim("a3").scene.verdict == "right"


@pytest.mark.parametrize("seed", range(10))
def test_any_tree_can_be_solved_by_its_answers_after_careless_use(seed):
    rng = Random(seed)
    record = read_sgf(f"(;GM[11]SZ[5]PIE[no]AB[a1]AW[d4]PL[{rng.choice('BW')}]YOU[black])")
    record.exercise, record.is_study = rng.choice([Exercise.LINE, Exercise.WIN]), True
    for _ in range(25):
        node = rng.choice([node for node in record.root.walk() if not node.game.winner])
        if rng.random() < 0.1:
            node.add_setup(node.game.edited({rng.randrange(10): None}, node.game.to_move))
        else:
            added = node.add_variation(rng.choice(node.game.legal_moves()[:4]))
            added.verdict = Verdict.RIGHT if rng.random() < 0.3 else None
    tab = opened(write_sgf(record))
    for _ in range(15):
        command = rng.choice(["claim", "claim", "claim", "undo", "try-again", "ask-hint", "start-again"])
        cell = {"cell": rng.choice(record.setup.board.names)} if command == "claim" else {}
        tab.send(command, **cell).steps(rng.randrange(4))
    for _ in range(40):
        if tab.settle().send("show-answer").settle().view["state"] != "over":
            assert tab.claim(*tab.advised).scene.verdict == "right"
    assert tab.view["celebrates"]


HOMEWORK = "".join(
    f"{HEAD}STUDY[Week 1]GN[{title}]EXERCISE[line];AB[c4]AW[{taken}]PL[B];B[{answer}])"
    for title, taken, answer in [("Base", "c5", "d5"), ("Again", "d5", "c5"), ("Top", "b3", "c3")]
)


def test_a_preview_counts_for_nothing():
    tab = opened(HOMEWORK).press("Edit in Study").press("Preview").claim("d5")
    assert "✓" not in tab.text("panel")


def test_a_hint_shades_cells_and_only_the_answer_stars_one():
    tab = opened(SAVE).press("Hint").settle()
    assert "b3" in marked(tab, Meaning.REGION)
    assert not tab.advised
    assert tab.press("Show the answer").settle().advised == ["b3"]
    assert "at try 1, with help." in tab.claim("b3").shared("Send my results")[1]


def test_a_pupil_comes_back_to_the_first_unsolved_chapter_and_can_say_how_it_went():
    tab = opened(HOMEWORK).claim("d5").press("Next").claim("a1").settle().press("Leave")
    tab.open_file("exercise.sgf", HOMEWORK).claim("c5").press("Leave").open_file("exercise.sgf", HOMEWORK)
    assert tab.game.stones("white") == ["b3"]
    assert tab.text("panel").count("✓") == 2
    results = "Week 1: 2 of 3 solved. 1. Base: at try 1. 2. Again: at try 2. 3. Top: not solved."
    assert tab.shared("Send my results")[1] == results


def test_progress_travels_in_a_backup():
    backup = opened(HOMEWORK).claim("d5").saved("all")
    tab = Tab(device=Device(seed=1)).open_file("games.json", backup).settle().open_file("exercise.sgf", HOMEWORK)
    assert tab.game.stones("white") == ["d5"]


def test_work_outlasts_a_correction_except_where_the_question_or_its_answer_changed():
    teacher = opened(HOMEWORK).press("Edit in Study")
    pupil = opened(teacher.saved("game"), Device(seed=1)).claim("d5").press("Next").claim("c5")
    teacher.send("comment", path=[], value="New words.")
    teacher.send("open-chapter", value=1).claim("b5").send("accept-answer", value=True)
    pupil.open_file("corrected.sgf", teacher.saved("game")).settle()
    assert pupil.game.stones("white") == ["d5"]
    assert "1. Base: at try 1. 2. Again: not solved." in pupil.shared("Send my results")[1]


def test_an_answer_on_screen_goes_when_the_question_is_edited():
    tab = opened(HOMEWORK).claim("d5").press("Edit in Study").claim("b5")
    tab.send("accept-answer", value=True).press("Close")
    assert tab.view["mode"] == "pupil"
    assert tab.game.moves == ()


def test_a_released_place_leads_to_the_start_of_its_chapter():
    attempt = [["d5"], "", False, None, False, False, 0, False]
    place = parse(Place, {"mode": "pupil", "id": "x", "chapter": 2, "attempt": attempt, "back": None})
    assert place == PupilPlace("x", 2)


def test_another_programs_problem_opens_at_its_question():
    tab = opened(f"{HEAD}FF[4]C[Black to play.]AB[c4]AW[c5](;B[a1];W[d5]C[Cut.])(;B[d5]C[RIGHT]))")
    assert tab.status == "Black to play."
    assert tab.claim("d5").status == "Solved!"
