import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from support.boards import OWN_BOARD, edited
from support.commands import output, refusal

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
    expected = {"board": "4711", "moves": ["e7", "swap"], "winner": "white"}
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
    ],
)
def test_bad_input_gets_its_cause_and_no_traceback(arguments, cause, tmp_path):
    assert cause in refusal(*arguments.split(), cwd=tmp_path)


def test_board_does_not_load_the_network():
    script = (
        "import sys; from mudcrack.cli.main import main; main(['board', '1']); sys.exit('onnxruntime' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
