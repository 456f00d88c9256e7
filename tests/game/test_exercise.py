"""Which of an author's moves are right, in our files and in those of other programs."""

import pytest

from mudcrack.game.engine_notes import add_engine_note
from mudcrack.game.exercise import answers, correction, fingerprint, first_question, set_correction, spoken_comment
from mudcrack.game.problems import is_problem, is_understood, pose_problems
from mudcrack.game.sgf_reader import read_sgf, read_study
from mudcrack.game.sgf_writer import write_sgf, write_study

SET_UP = "(;GM[11]FF[4]SZ[5]AB[c4]AW[c5]"


def posed(sgf):
    pose_problems(study := read_study(sgf))
    return read_study(write_study(study))


def right(chapter):
    return [node.move for node in answers(first_question(chapter))]


@pytest.mark.parametrize(
    "line",
    [
        ";B[d5]TE[1]",
        ";B[d5]C[RIGHT]",
        ";B[d5]C[Correct!]",
        ";B[d5]C[Well played. RIGHT]",
        ";B[d5]N[Solution]",
        ";B[d5]C[正解]",
        ";B[d5];W[b3];B[c3]TE[2]",
        ";B[d5];W[b3](;B[a1]C[Wrong])(;B[c3]C[Correct])",
    ],
)
def test_a_problems_answer_is_understood(line):
    [chapter] = posed(f"{SET_UP}(;B[a1];W[d5]C[Cut.])({line}))").chapters
    assert chapter.exercise
    assert right(chapter) == ["d5"]


@pytest.mark.parametrize(
    "line", [";B[a1];W[d5]TE[1]", ";B[a1]C[Right side is lost.]", ";B[a1]C[NOT RIGHT]", ";B[a1]C[Incorrect.]"]
)
def test_other_words_and_the_opponents_good_moves_mark_no_answer(line):
    assert right(posed(f"{SET_UP}(;B[d5]C[RIGHT])({line}))").chapters[0]) == ["d5"]


def test_a_verdict_on_the_move_outranks_the_end_of_its_line():
    assert right(read_sgf(f"{SET_UP}(;B[a1]BM[1]C[RIGHT])(;B[d5]TE[1]C[Wrong.]))")) == ["d5"]


def test_an_authors_first_move_stays_right_beside_one_that_is_ticked():
    assert right(posed(f"{SET_UP}EXERCISE[line](;B[b5])(;B[d5]TE[1]))").chapters[0]) == ["b5", "d5"]


def test_the_tag_of_a_right_line_is_not_read_out():
    assert spoken_comment(read_sgf(f"{SET_UP};B[d5]C[Joined. RIGHT])").head) == "Joined."


def test_an_engines_note_is_not_read_out():
    record = read_sgf(f"{SET_UP}C[Your move.];B[d5])")
    add_engine_note(record.root, "Better was d5.")
    assert spoken_comment(record.root) == "Your move."


def test_a_problem_with_no_marks_is_known_by_its_question_and_is_not_understood():
    record = read_sgf(f"{SET_UP}C[Black to play.](;B[a1])(;B[d5]))")
    assert is_problem(record)
    assert not is_understood(record)


@pytest.mark.parametrize("sgf", ["(;GM[11]SZ[5];B[b3]TE[1];W[a1]BM[1])", f"{SET_UP};B[d5]C[A bridge.])"])
def test_an_annotated_game_or_an_example_is_no_problem(sgf):
    assert not is_problem(read_sgf(sgf))


def test_problems_that_share_a_tree_become_chapters_under_their_names():
    study = posed("(;GM[11]SZ[5]GN[Set](;AB[c4]AW[c5]PL[B]N[Base];B[d5]TE[1])(;AW[b3]AB[a2]PL[W]N[Left];W[a3]))")
    assert study.title == "Set"
    assert [(chapter.title, right(chapter)) for chapter in study.chapters] == [("Base", ["d5"]), ("Left", ["a3"])]


def test_a_correction_is_kept_as_it_was_typed():
    record = read_sgf(f"{SET_UP})")
    set_correction(record.root, "Try the ")
    assert correction(read_sgf(write_sgf(record)).root) == "Try the "


def test_a_fingerprint_follows_the_position_and_the_answers_but_not_the_words():
    def mark(rest):
        return fingerprint(read_sgf(f"{SET_UP}EXERCISE[line]{rest})"))

    assert mark("C[One](;B[d5])") == mark("C[Two](;B[d5]C[Yes])(;B[a1])")
    assert len({mark(";B[d5]"), mark(";B[b5]"), mark(";AW[a1];B[d5]"), mark(";B[d5];W[b3];B[c3]")}) == 4
