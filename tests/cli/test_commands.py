import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support.boards import OWN_BOARD, edited, nested_board
from support.commands import mudcrack, output, refusal

from mudcrack import read_game
from mudcrack.board.file import write_board


def test_a_printed_board_passes_the_check(tmp_path):
    text = output("board", " 4 711", "--json")
    (tmp_path / "board.json").write_text(text)
    assert (json.loads(text)["seed"], len(json.loads(text)["cells"])) == ("4711", 55)
    assert "55 cells" in output("check", tmp_path / "board.json")
    assert output("board", tmp_path / "board.json", "--json") == text


@pytest.mark.parametrize("form", ["--svg", "--pencil"])
def test_a_board_is_printed_as_svg(form):
    picture = ElementTree.fromstring(output("board", "7:regular", form, "--names"))
    assert "g7" in picture.itertext()


def test_check_names_defects(tmp_path):
    (tmp_path / "board.json").write_text(write_board(edited(OWN_BOARD, remove=["a3-c4"])))
    assert "four meet" in refusal("check", tmp_path / "board.json")


def test_replay_reads_a_file_from_windows(tmp_path):
    (tmp_path / "game.sgf").write_bytes(b"\xef\xbb\xbf(;GM[11]SZ[10]SEED[4711]\r\n;B[E7];W[swap];B[resign])")
    expected = {"board": "4711", "moves": ["e7", "swap"], "winner": "white", "black": [], "white": ["e7"]}
    assert json.loads(output("replay", tmp_path / "game.sgf", "--json")) == expected
    assert "White won by resignation" in output("replay", tmp_path / "game.sgf")
    assert ";W[swap-pieces]" in output("replay", tmp_path / "game.sgf", "--sgf")
    assert "stone white" in output("replay", tmp_path / "game.sgf", "--svg")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("board 12x", "not a seed"),
        ("board 99:1", "sizes run from"),
        ("board missing.json", "No such file"),
        ("check .", "cannot read the board file"),
        ("replay missing.sgf", "No such file"),
        ("gtp --simulations 0", "not a whole number from 1"),
        ("gtp --seconds nan", "not a number from"),
        ("gtp --model missing.onnx", "cannot read the model"),
        ("serve --port 70000", "from 0 to 65535"),
        ("match ginny fred", "not a player"),
        ("puzzle 0", "a number from 1 to"),
        ("puzzle 2027-02-30", "or a date"),
        ("solve #seed=1&moves=z9", "no cell"),
        ("analyse missing.sgf", "No such file"),
    ],
)
def test_bad_input_gets_its_cause_and_no_traceback(arguments, cause, tmp_path):
    assert cause in refusal(*arguments.split(), cwd=tmp_path)


def test_a_board_that_cannot_be_drawn_is_a_y_board_and_has_no_picture(tmp_path):
    (tmp_path / "board.json").write_text(write_board(nested_board(12)))
    assert "36 cells" in output("check", tmp_path / "board.json")
    assert "cannot be drawn playably" in refusal("board", tmp_path / "board.json", "--svg")


def test_solve_gives_the_winner_the_move_and_the_cells():
    link = "https://example.org/#seed=5:regular&you=both&moves=a1,b2,a2,b3,a3,b4,a4"
    assert json.loads(output("solve", f"{link},b5", "--json")).items() >= {"move": "a5", "cells": ["a5"]}.items()
    assert output("solve", f"{link},e5").startswith("Black wins with ")
    unproven = json.loads(output("solve", "#seed=13:1&moves=a1,a13", "--json", "--seconds", 0.01))
    assert (unproven["winner"], unproven["move"], unproven["cells"]) == (None, None, [])


def test_analyse_prints_a_table_shows_progress_and_annotates(tmp_path):
    link, notes = "#seed=5:regular&moves=a1,b2,a2,b3,a3,b4,a4,b5,e5,a5", tmp_path / "notes.sgf"
    done = mudcrack("analyse", link, "--simulations", 200, "--sgf", notes)
    assert "opinion of Terra" in done.stdout
    assert " e5? " in done.stdout
    assert "11 of 11" in done.stderr
    before_the_blunder = list(read_game(notes).root.mainline())[7]
    assert [node.move for node in before_the_blunder.variations] == ["e5", "a5"]
    positions = json.loads(output("analyse", notes, "--json", "--simulations", 200))["positions"]
    assert positions[8].items() >= {"ply": 8, "black_wins": 1, "proven": "black", "best": ["a5"]}.items()


def test_a_puzzle_is_printed_by_number_or_by_date():
    daily = json.loads(output("puzzle", "2027-01-31", "--json"))
    assert json.loads(output("puzzle", daily["number"], "--json")) == daily
    assert daily.keys() >= {"board", "black", "white", "to_move", "answers", "grade"}
    assert "to move and win" in output("puzzle", 1)


def without(module, *arguments):
    script = f"import sys; sys.modules[{module!r}] = None; from mudcrack.cli.main import main; sys.exit(main())"
    return subprocess.run([sys.executable, "-c", script, *map(str, arguments)], capture_output=True, text=True)


def test_only_the_commands_that_think_need_onnxruntime_and_they_say_so(tmp_path):
    assert without("onnxruntime", "site", tmp_path).returncode == 0
    assert without("onnxruntime", "gtp").stderr.startswith("mudcrack: this needs onnxruntime")


def test_the_package_and_its_small_commands_do_not_load_numpy():
    assert without("numpy", "replay", "#seed=1&moves=a1").returncode == 0
