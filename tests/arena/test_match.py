import json
import shlex
import signal
import subprocess
import sys
import time

import psutil
import pytest
from support.commands import MUDCRACK, mudcrack, output, refusal

from mudcrack import Game, Limit, MudcrackError, match, open_board, read_game
from mudcrack.arena.openings import Opening, OpeningsFile
from mudcrack.arena.players import parse_player, split_command
from mudcrack.arena.results import interval

SILENT = """
import sys, time
for line in sys.stdin:
    time.sleep(600 * line.startswith("genmove"))
    print("=\\n", flush=True)
"""
HANGS = "gtp:" + shlex.join([sys.executable, "-c", SILENT])


def saved_games(folder):
    return [read_game(path) for path in sorted(folder.glob("*.sgf"))]


def test_the_interval_is_wilsons():
    assert interval(81, 100) == pytest.approx((0.7222, 0.8749), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_ginny_beats_a_feeble_openspiel_bot_as_either_colour():
    pytest.importorskip("pyspiel")
    text = output("match", "ginny:simulations=20", "openspiel:simulations=5", "--regular", "--size", 6, "--games", 2)
    assert "Black won 1/2" in text
    assert "won 2/2 = 100.0% (95% interval 34.2% to 100.0%)" in text.splitlines()[-1]


def test_any_gtp_engine_can_play_also_across_the_pie_rule(tmp_path):
    ginny = "ginny:simulations=5,takes=always"
    engine = "gtp:" + shlex.join([*MUDCRACK, "gtp", "--board", "{board}", "--opponent", "level1"])
    text = output("match", ginny, engine, "--size", 5, "--games", 2, "--opening", "random", "--save", tmp_path)
    first, second = records = saved_games(tmp_path)
    assert (first.game.moves[0], second.game.moves[1]) == (second.game.moves[0], "swap")
    assert all(record.game.winning_group() for record in records)
    wins = sum(record.names[record.game.winner] == ginny for record in records)
    assert f"won {wins}/2" in text.splitlines()[-1]


def test_openings_are_saved_and_read_back(tmp_path):
    openings = tmp_path / "openings.txt"
    flags = ["--size", 6, "--games", 4, "--first", 8, "--opening", "random", "--workers", 1]
    output("match", "novice", "novice", *flags, "--save-openings", openings)
    assert [line.split()[0] for line in openings.read_text().splitlines()] == ["6:8", "6:9"]
    openings.write_text("bent f1\r\n\r\n5:2 c4\r\n")
    output("match", "specialist:simulations=2", "level5", "--openings", openings, "--save", tmp_path, "--workers", 1)
    starts = [(record.game.board.seed, record.game.moves[0]) for record in saved_games(tmp_path)]
    assert starts == [("bent", "f1")] * 2 + [("5:2", "c4")] * 2
    openings.write_text("5:2 c4\n5:2 z9")
    assert "line 2" in refusal("match", "level1", "level2", "--openings", openings)


QUICK = ["match", "novice", "novice", "--opening", "random", "--workers", 1]


def test_saving_openings_loses_none_that_the_file_had(tmp_path):
    (file := tmp_path / "openings.txt").write_text("5:1 a1\n5:2 B2\n5:1 a1\n")
    output(*QUICK, "--games", 2, "--openings", file, "--save-openings", file)
    assert file.read_text() == "5:1 a1\n5:2 B2\n5:1 a1\n"
    OpeningsFile(file).add([Opening("5:2", "b2"), Opening("5:3", "c3"), Opening("5:2", "b2")])
    assert file.read_text() == "5:1 a1\n5:2 b2\n5:1 a1\n5:3 c3\n5:2 b2\n"


@pytest.mark.parametrize(("flag", "cause"), [("--save-openings", "line 1 of"), ("--save", "is not a folder")])
def test_a_file_of_another_kind_is_refused_before_any_game(tmp_path, flag, cause):
    (file := tmp_path / "notes.txt").write_text("My notes on Y")
    assert cause in refusal(*QUICK, flag, file)
    assert file.read_text() == "My notes on Y"


def test_a_second_match_is_saved_after_the_first(tmp_path):
    match("novice", "novice", 2, "5:1", opening="random").save(tmp_path)
    output(*QUICK, "--board", "5:2", "--games", 2, "--save", tmp_path)
    assert [record.game.board.seed for record in saved_games(tmp_path)] == ["5:1", "5:1", "5:2", "5:2"]


def test_an_engine_that_overruns_the_timeout_loses_and_the_cause_is_named():
    done = mudcrack("match", "novice", HANGS, "--regular", "--games", 2, "--opening", "random", "--timeout", 1)
    assert "won 2/2" in done.stdout.splitlines()[-1]
    assert done.stderr.count("no reply to “genmove") == 2


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_with_the_score_so_far_and_no_process_left(stop, tmp_path):
    command = [*MUDCRACK, "match", "novice", HANGS, "--regular", "--opening", "random", "--timeout", "1"]
    with subprocess.Popen(
        [*command, "--save", tmp_path],
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # a shell's background job inherits an ignored SIGINT
    ) as process:
        while not list(tmp_path.glob("*.sgf")) and process.poll() is None:
            time.sleep(0.05)
        time.sleep(0.5)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(stop)
        assert "The score so far:\nBlack won" in process.communicate(timeout=60)[0]
    left = psutil.wait_procs(children, timeout=10)[1]
    assert len(children) > 2
    assert [child for child in left if child.status() != "zombie"] == []


def test_on_windows_a_backslash_is_part_of_a_path():
    command = r'"C:\Program Files\y.exe" --book C:\new\book'
    assert split_command(command, backslash_escapes=False) == (r"C:\Program Files\y.exe", "--book", r"C:\new\book")


@pytest.mark.parametrize(
    ("command", "cause"), [(shlex.join([sys.executable, "-c", ""]), "stopped before"), ("no-such", "cannot start")]
)
def test_an_engine_that_cannot_begin_ends_the_match_and_is_named(command, cause):
    with pytest.raises(MudcrackError, match=cause):
        match("novice", f"gtp:{command}", board="5:regular", opening="random")


def test_the_score_and_the_games_on_one_board_are_printed_as_json():
    flags = ["--board", "6w5:1", "--games", 3, "--opening", "random", "--workers", 1, "--json"]
    found = json.loads(output("match", "montecarlo", "novice", *flags))
    assert (found["games"], found["players"]) == (3, ["montecarlo", "novice"])
    assert [(game["board"], game["colour"]) for game in found["outcomes"]] == [
        ("6w5:1", colour) for colour in ("black", "white", "black")
    ]
    winners = [Game(open_board("6w5:1")).play_all(game["moves"]).winner for game in found["outcomes"]]
    assert found["wins"] == sum(game["colour"] == won for game, won in zip(found["outcomes"], winners, strict=True))


def test_fresh_boards_can_have_any_number_of_walls():
    flags = ["--size", 5, "--walls", 3, "--games", 3, "--opening", "random", "--workers", 1, "--json"]
    found = json.loads(output("match", "novice", "novice", *flags))
    assert [game["board"] for game in found["outcomes"]] == ["5w3:1", "5w3:1", "5w3:2"]
    assert "from 0 to 85" in refusal("match", "novice", "novice", "--walls", 86)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [("= z9", "its move “z9” is illegal"), ("? tired", "answered “? tired”"), ("", "stopped before")],
)
def test_a_gtp_engine_that_fails_in_play_loses_that_game(reply, cause):
    script = f"""
import sys
for line in sys.stdin:
    print(({reply!r} or sys.exit()) if line.startswith("genmove") else "=", end="\\n\\n", flush=True)
"""
    result = match("novice", "gtp:" + shlex.join([sys.executable, "-c", script]), 2, "5:regular", opening="own")
    assert [cause in outcome.cause for outcome in result.outcomes] == [True, True]
    assert result.wins == 2


def test_options_hold_in_any_order():
    for text in ("ginny:workers=1,strength=10", "ginny:strength=10,workers=1"):
        assert (parse_player(text).limit, parse_player(text).workers) == (Limit(seconds=30), 1)


@pytest.mark.parametrize("text", ["ginny:simulations=0", "ginny:strength=11", "ginny:seconds=inf", "ginny:x", "gtp:'"])
def test_a_bad_player_is_refused(text):
    with pytest.raises(MudcrackError, match=r"not an option|whole command"):
        parse_player(text)


@pytest.mark.parametrize("text", ["openspiel", "gtp:engine"])
def test_a_player_that_would_be_on_another_board_is_refused(text):
    if text == "openspiel":
        pytest.importorskip("pyspiel")
    with pytest.raises(MudcrackError, match="--regular"):
        match("ginny", text)
