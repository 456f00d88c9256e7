import subprocess
from io import BytesIO, StringIO

import pytest
from support.commands import MUDCRACK, output
from support.games import BLACK_WINS
from support.records import AWKWARD_NAMES

from mudcrack import Engine, Game, Limit, open_board, read_game, write_game
from mudcrack.cli.gtp import game as gtp
from mudcrack.cli.gtp.game import GtpGame
from mudcrack.cli.gtp.protocol import GtpServer

PLAYED_OUT = [f"play {'bw'[ply % 2]} {cell}" for ply, cell in enumerate(BLACK_WINS)]


class LastLegalMove:
    name, now = "Test", 0.0

    def choose(self, game, limit):
        """It takes a tenth more time than it is given."""
        self.now += 1.1 * (limit.seconds or 0)
        return game.legal_moves()[-1]


def replies(*lines, board="5:regular", pie=True, engine=None):
    game, written = Game(open_board(board) if isinstance(board, str) else board, pie=pie), StringIO()
    commands = GtpGame(game, engine or LastLegalMove(), Limit(100), Engine).commands()
    GtpServer(commands).serve(BytesIO("\n".join(lines).encode()), written)
    return [reply.strip() for reply in written.getvalue().split("\n\n")[:-1]]


def test_the_protocols_manners():
    lines = ["\ufeff7 protocol_version\r", "", "# note", "known_command\tplay # note", "8 dance", "quit", "name"]
    assert replies(*lines) == ["=7 2", "= true", "?8 unknown command", "="]


def test_what_hexgui_sends_on_connecting_and_after_a_swap_succeeds():
    lines = ["name", "version", "hexgui-analyze_commands", "boardsize 13 13", "clear_board", "play white m13"]
    found = replies(*lines, "genmove black", "showboard")
    assert all(reply.startswith("=") for reply in found)
    assert found[-1].split()[-2:] == ["X", "O"]


def test_the_pie_move_is_played_accepted_and_undone():
    found = replies("play b b3", "genmove w", "undo", "play w swap", "undo", "undo", "undo")
    assert found == ["=", "= swap-pieces", "=", "=", "=", "=", "? cannot undo"]
    assert replies("play b b3", "play w swap-pieces", pie=False)[1] == "? illegal move"


def test_white_moving_again_after_a_swap_means_that_the_players_changed_sides():
    assert replies(PLAYED_OUT[0], "play w swap-pieces", *PLAYED_OUT[1:], "final_score") == ["="] * 10 + ["= B+"]


def test_the_score_is_given_only_at_the_end():
    found = replies("final_score", *(f"play w a{row}" for row in range(1, 6)), "final_score", "genmove b")
    assert [found[0][0], *found[-2:]] == ["?", "= W+", "= resign"]


def test_boardsize_keeps_the_seed():
    assert "Board 7:4711" in replies("boardsize 7", "showboard", board="4711")[1]


@pytest.mark.parametrize(("size", "seed"), [(10, "10w60:4711"), (7, "7w28:4711")])
def test_boardsize_keeps_a_wild_board_as_wild(size, seed):
    assert f"Board {seed}" in replies(f"boardsize {size}", "showboard", board="10w60:4711")[1]


@pytest.mark.parametrize(("colour", "answer"), [("w", "= resign"), ("b", "= pass")])
def test_undo_after_a_genmove_past_the_end_takes_back_the_winning_stone(colour, answer):
    found = replies(*PLAYED_OUT, f"genmove {colour}", "undo", "final_score", PLAYED_OUT[-1], "final_score")
    assert found[len(PLAYED_OUT) :] == [answer, "=", "? cannot score", "=", "= B+"]


def test_a_resignation_that_hexgui_replays_from_a_file_has_an_undo_of_its_own():
    assert replies(*PLAYED_OUT, "play w resign", "undo", "final_score")[-1] == "= B+"


def test_a_long_comment_gets_no_reply():
    assert replies("# " + "x" * 5000, "protocol_version") == ["= 2"]


@pytest.mark.parametrize("move_number", [1, 2, 3])
def test_loadsgf_counts_neither_a_head_start_nor_set_up_stones_as_moves(move_number, tmp_path):
    head_start, set_up = tmp_path / "head-start.sgf", tmp_path / "set-up.sgf"
    write_game(read_game("#on=5:regular&head=white:2&moves=a1,a2,c3,d4,e5"), head_start)
    set_up.write_text("(;SZ[5];AW[a1][a2];B[c3];AW[b2];W[d4];B[e5])")
    for path, stones in ((head_start, 2), (set_up, 2 + (move_number > 1))):
        _, shown, *undone = replies(f"loadsgf {path} {move_number}", "showboard", *["undo"] * move_number)
        rows = shown.partition("\n")[2]
        assert rows.count("X") + rows.count("O") == stones + move_number - 1
        assert undone == ["="] * (move_number - 1) + ["? cannot undo"]


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        ("play b", "syntax error", "expected play COLOUR MOVE"),
        ("play red a1", "syntax error", "not a colour"),
        ("play b z1", "illegal move", "there is no cell"),
        ("komi much", "syntax error", "not a number"),
        ("boardsize 19", "unacceptable size", "sizes run from"),
        ("boardsize 7 9", "unacceptable size", "as high as it is wide"),
        ("loadsgf missing.sgf", "cannot load file", "No such file"),
        ("play b " + "a" * 10**6, "syntax error", "too long"),
        (" " * 5000 + "name", "syntax error", "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_gets_the_standards_text_and_its_cause_and_play_goes_on(line, text, cause, capsys):
    assert replies(line, "komi 6.5", "play b a1") == [f"? {text}", "=", "="]
    assert cause in capsys.readouterr().err


def test_reg_genmove_does_not_play():
    assert replies("reg_genmove b", "reg_genmove b", "undo") == ["= e5", "= e5", "? cannot undo"]


@pytest.mark.parametrize(("settings", "most"), [("10 0 0", 10), ("0 2 1", 2 * 20), ("1 5 10", 1 + 2 * 5)])
def test_a_time_control_is_never_overrun(settings, most, monkeypatch):
    engine = LastLegalMove()
    monkeypatch.setattr(gtp, "monotonic", lambda: engine.now)
    moves = ["genmove b", "undo"] * 20
    replies(f"time_settings {settings}", *moves, board="regular", engine=engine)
    assert most / 4 < engine.now < most


def test_only_a_honeycomb_is_shown_in_rows():
    assert "a2  b2" in replies("showboard")[0]
    assert ". a1: a2 b2" in replies("showboard", board="5:1")[0]


def test_every_name_that_genmove_gives_can_be_played():
    for cell in range(9):
        engine = LastLegalMove()
        engine.choose = lambda game, limit, cell=cell: game.board.names[cell]
        name = replies("genmove b", board=AWKWARD_NAMES, engine=engine)[0].removeprefix("= ")
        played, generated = (
            replies(line, "showboard", board=AWKWARD_NAMES, engine=engine)[1]
            for line in (f"play b {name}", "genmove b")
        )
        assert played == generated


def test_a_game_is_loaded_and_the_commands_that_hexgui_lists_analyse_it(tmp_path):
    (tmp_path / "game.sgf").write_text("(;SZ[5];B[a1];W[b2];B[a2];W[b3];B[a3];W[b4];B[a4];W[b5];B[a5])")
    menu = replies("hexgui-analyze_commands")[0].removeprefix("= ").splitlines()
    commands = [entry.split("/")[2] for entry in menu]
    found = replies(f"loadsgf {tmp_path / 'game.sgf'} 9", *commands, board="regular")
    assert found == ["=", "= a5 100", "= a5", "= A proven win for Black", "= black a5", "= a5"]


def test_a_closed_stream_gives_no_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*MUDCRACK, "gtp"], **pipes) as engine:
        engine.stdout.close()
        assert engine.communicate(b"name\nname\n")[1] == b""


def test_each_opponent_gives_its_own_name():
    assert [output("gtp", "--opponent", name, given="name").strip() for name in ("level1", "specialist")] == [
        "= Dusty",
        "= Terra",
    ]


def test_the_command_plays_a_whole_game_and_repeats_it_with_a_random_seed():
    arguments = ["gtp", "--board", "6:3", "--simulations", "30", "--random-seed", "5"]
    script = "genmove b\ngenmove w\n" * 11 + "final_score\n"
    first = output(*arguments, given=script)
    assert first.split()[-1] in ("B+", "W+")
    assert output(*arguments, given=script, apart=True) == first
