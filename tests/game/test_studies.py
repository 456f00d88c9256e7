"""Collections, marks, the link that carries them, and the sizes that a file may reach."""

from itertools import islice, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.commands import output
from support.records import trees

from mudcrack import MudcrackError, read_game
from mudcrack.game import tree
from mudcrack.game.engine_notes import add_engine_line, add_engine_note, remove_engine_notes
from mudcrack.game.link import read_link, study_link
from mudcrack.game.marks import Mark, Shape
from mudcrack.game.record import Exercise
from mudcrack.game.sgf_reader import read_sgf, read_study
from mudcrack.game.sgf_syntax import MAX_FOREIGN_BYTES, sgf_text
from mudcrack.game.sgf_writer import write_sgf, write_study
from mudcrack.game.study import Study

HEAD = "(;GM[11]SZ[5]"
TWO_GAMES = f"{HEAD}STUDY[Bridges]GN[One]C[Mine];B[b3];W[a1]) and then {HEAD}GN[Two]EXERCISE[win](;B[c4])(;B[b4]TE[1]))"


def test_every_game_of_a_file_is_a_chapter():
    study = read_study(write_study(read_study(TWO_GAMES)))
    found = [(chapter.title, chapter.exercise, chapter.kind, chapter.game.moves) for chapter in study.chapters]
    assert found == [("One", None, "study", ("b3", "a1")), ("Two", "win", "study", ("c4",))]
    assert study.title == "Bridges"
    assert study.chapters[1].root.variations[1].verdict is tree.Verdict.RIGHT


def test_a_bad_game_in_a_collection_is_named():
    with pytest.raises(MudcrackError, match=r"game 3 .* move 2"):
        read_study(f"{TWO_GAMES}{HEAD};B[a1];W[a1])")


def test_marks_are_read_and_those_on_no_cell_are_kept():
    record = read_sgf(f"{HEAD};B[b3]LB[a1:A: b][z9:Z]TR[a2:b2]SQ[a3]CR[a4]MA[a5]AR[a1:e5])")
    assert record.head.marks == {
        Mark(Shape.LABEL, 0, text="A: b"),
        *(Mark(Shape(name), cell) for name, cell in [("TR", 1), ("TR", 2), ("SQ", 3), ("CR", 6), ("MA", 10)]),
        Mark(Shape.ARROW, 0, target=14),
    }
    assert r"LB[a1:A\: b][z9:Z]" in write_sgf(record)


@settings(max_examples=15)
@given(
    st.lists(trees(), min_size=1, max_size=3), st.sampled_from(["", "a]b <i> 表"]), st.sampled_from(["", ").", "\n"])
)
def test_a_link_carries_the_whole_study_through_mail(chapters, title, after):
    study = Study(chapters, title)
    chapters[-1].title, chapters[-1].exercise = title, Exercise.LINE
    link = study_link(write_study(study))
    arrived = read_study(read_link(f"https://example.org/?utm_source=x#{link[:50]}\r\n> {link[50:]}{after}").sgf)
    assert write_study(arrived) == write_study(read_study(write_study(study)))
    assert arrived.title == arrived.chapters[-1].title == title


def test_a_study_link_that_is_cut_short_says_so():
    with pytest.raises(MudcrackError, match="cut short"):
        read_link(study_link(TWO_GAMES)[:-9])


def test_the_commands_keep_the_whole_collection_and_the_engine_writes_each_note_once(tmp_path):
    file = tmp_path / "study.sgf"
    file.write_text(TWO_GAMES)
    assert output("replay", output("replay", file, "--link").strip(), "--sgf") == write_study(read_study(TWO_GAMES))
    for _ in range(2):
        output("analyse", file, "--simulations", 10, "--sgf", file)
    first, second = read_study(file.read_text()).chapters
    paragraphs = first.root.comment.split("\n\n")
    assert paragraphs[:-1] == ["Mine"]
    assert second.title == "Two"


def test_an_engines_notes_and_lines_go_and_the_authors_stay():
    record = read_sgf(f"{HEAD}C[Mine\n\nTerra gives Black 61%. Better was b3.];B[a1]C[Also mine])")
    add_engine_note(record.head, "An opinion.")
    for line in (["b3", "c4"], ["c3", "c4"]):
        add_engine_line(record.root, line)
    record.root.follow(["c3"]).comment = "I like this"
    record = read_sgf(write_sgf(record))
    remove_engine_notes(record)
    assert write_sgf(record).endswith("C[Mine](\n;B[a1]C[Also mine])(\n;B[c3]C[I like this]))\n")


def test_a_file_at_the_limit_can_be_read_again_once_it_is_saved():
    start = f"{HEAD}CA[ISO-8859-1];B[b3]C["
    content = (start + "é" * (MAX_FOREIGN_BYTES - len(start) - 2) + "])").encode("latin-1")
    saved = write_sgf(read_sgf(sgf_text(content))).encode()
    assert len(saved) > MAX_FOREIGN_BYTES
    assert write_sgf(read_sgf(sgf_text(saved))).encode() == saved


@pytest.mark.parametrize("rest", ["(;B[a1];W[b2])" * 11_000, ";AB[a1:e5]" * 3000], ids=["moves", "ranges"])
def test_a_file_with_too_much_in_it_is_refused(rest):
    with pytest.raises(MudcrackError, match="limit is about 20,000 moves"):
        read_sgf(f"{HEAD}{rest})")


def test_sibling_set_ups_cost_work_in_proportion_to_their_number(monkeypatch):
    calls, facts = [], tree._position_facts
    monkeypatch.setattr(tree, "_position_facts", lambda game: calls.append(game) or facts(game))
    pairs = islice(permutations(read_game("#seed=5:regular").setup.board.names, 2), 200)
    record = read_sgf(HEAD + "".join(f"(;AB[{black}]AW[{white}])" for black, white in pairs) + ")")
    assert len(record.root.variations) == 200
    assert len(calls) <= 3 * 200


@pytest.mark.parametrize("filler", ["%20" * 21_800, "%20 " * 16_000], ids=len)
def test_a_link_full_of_spaces_is_read(filler):
    assert read_link(f"#seed=1&moves=a1{filler},b2").record.game.moves == ("a1", "b2")
