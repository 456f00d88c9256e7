import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.records import RELEASED, facts, facts_as_released, trees

from mudcrack import Game, MudcrackError, Record, open_board, read_game, write_game
from mudcrack.game.sgf_reader import read_sgf, read_study
from mudcrack.game.sgf_syntax import sgf_text
from mudcrack.game.sgf_writer import write_sgf

HEAD = "(;FF[4]GM[11]SZ[5]"
WON_BY_BLACK = ";B[a1];W[b2];B[a2];W[b3];B[a3];W[b4];B[a4];W[b5];B[a5]"


def shape(node):
    return node.move, node.game.owners(), node.game.to_move, node.comment, node.marks, list(map(shape, node.variations))


@given(trees())
def test_a_file_carries_the_whole_tree(record):
    again = read_sgf(write_sgf(record))
    assert (facts(again), shape(again.root)) == (facts(record), shape(record.root))


@pytest.mark.parametrize("sample", RELEASED, ids=lambda sample: sample["what"])
def test_files_of_the_first_release_still_open(sample):
    assert facts_as_released(read_sgf(sample["sgf"])) == sample["facts"]


def test_a_regular_game_is_written_as_hexgui_reads_it():
    text = write_sgf(Record.of(Game(open_board("regular")).play_all(["b3", "swap", "j10"])))
    assert text.endswith("]FF[4]GM[11]CA[UTF-8]SZ[10]KIND[people]\n;B[b3]\n;W[swap-pieces]\n;B[j10])\n")


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD};B[b3];W[swap-pieces];B[a1];W[c4])",
        f"{HEAD}\r\n;B[B3]\r\n;W[SWAP]\r\n;B[ a1 ];W[C4])\r\n",
        f"Here is our game (; see you\n\n{HEAD};B[b3];W[swap-sides];B[a1];W[c4]) Regards",
        rf"{HEAD};B[b3]C[why not ;W[a2\]?];W[swap];C[hm](;B[a1];W[c4])(;B[e5]))",
        "(;AP[HexGui:0.9.GIT]FF[4]GM[11]SZ[5];B[b3];W[swap-pieces];W[a1];B[c4])",
        f"{HEAD};B[b3];W[swap-sides];W[a1];B[c4])",
    ],
)
def test_files_as_people_have_them_give_the_same_game(text):
    game = read_sgf(text).game
    assert (game.moves, game.to_move, game.winner) == (("b3", "swap", "a1", "c4"), "black", None)


@pytest.mark.parametrize(
    ("rest", "winner"),
    [
        (";B[b3];W[resign])", "black"),
        (";B[b3];B[Resign])", "white"),
        ("RE[W+R];B[b3])", "white"),
        (";B[b3];W[swap-sides];W[a1];B[resign])", "black"),
        (";B[b3];W[swap-sides];W[resign])", "white"),
    ],
)
def test_a_resignation_names_the_winner(rest, winner):
    assert read_sgf(HEAD + rest).game.winner == winner


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "not an SGF game"),
        (f"{HEAD};B[b3", "cut short at line 1, column 20"),
        (f"Our game\n{HEAD}\n;B[b3]\n;W c4]\n;B[a1])", "line 4, column 2"),
        (f"{HEAD};B[b3])\r\n{HEAD}\r\n;B[b3]\r\n(;W[a1])\r\n;W[c4])", "line 5, column 1"),
        (f"{HEAD};B[b3];W[b3])", r"move 2 \(White, “b3”\) is illegal: b3 is already claimed"),
        (f"{HEAD};B[b3];B[a1])", "move 2 .* White's turn"),
        (f"{HEAD};B[a9])", "move 1 .* no cell"),
        (f"{HEAD};B[a1];W[e2])", "Hex, not of Y: move 2"),
        ("(;GM[1]SZ[19];B[pd])", "a game of Go"),
        ("(;GM[11]SZ[19])", "sizes run from 5 to 15"),
        (f"{HEAD}AB[a1][e2]AW[b3])", "Hex, not of Y: a stone is set up on “e2”"),
        ("(;SZ[19]AB[pd][dp])", "Go or Hex, not of Y: a stone"),
        (f"{HEAD}AB[z9])", "not a cell of its board"),
        (" " * 2**20 + HEAD, "too large"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(MudcrackError, match=cause):
        read_study(sgf_text(text.encode()))


def test_names_comments_variations_and_unknown_properties_are_kept():
    text = write_sgf(read_sgf(f"{HEAD}PB[Top]PW[Base]EV[Cup];B[b3]C[fine]XX[1][2](;W[c4]TR[a1])(;W[a1]C[or so]))"))
    for kept in ("PB[Top]PW[Base]", "EV[Cup]", ";B[b3]XX[1][2]C[fine]", ";W[c4]TR[a1])", ";W[a1]C[or so])"):
        assert kept in text


@pytest.mark.parametrize(
    ("rest", "black", "white", "to_move"),
    [
        (";AB[b3][c5]PL[W];W[a1])", "b3 c5", "a1", "black"),
        ("AB[b3]AW[c4][a1];W[e5])", "b3", "a1 c4 e5", "black"),
        (";W[b3];B[a1])", "a1", "b3", "white"),
        ("AB[a2:b3]PL[W])", "a2 b2 a3 b3", "", "white"),
        (";B[b3];W[c4];AE[b3]AW[a1]PL[W])", "", "a1 c4", "white"),
    ],
)
def test_set_up_stones_and_turns_are_read_and_written(rest, black, white, to_move):
    record = read_sgf(HEAD + rest)
    for game in (record.game, read_sgf(write_sgf(record)).game):
        assert (game.stones("black"), game.stones("white"), game.to_move) == (black.split(), white.split(), to_move)


def test_set_up_stones_are_written_in_a_second_node():
    assert write_sgf(read_sgf(f"{HEAD}AB[b3]AW[c4])")).endswith("\n;AB[b3]AW[c4]PL[B])\n")


def test_moves_after_the_win_are_kept_and_spoil_nothing():
    record = read_sgf(f"{HEAD}{WON_BY_BLACK};W[e5]C[too late];B[d5])")
    assert (record.game.winner, len(record.game.moves)) == ("black", 9)
    assert "too late" in write_sgf(record)


def test_morats_colours_and_cells_are_translated():
    game = read_sgf("(;FF[4]GM[y]SZ[6];W[b2];B[c1];W[a6];B[f1])").game
    assert (game.board.seed, game.stones("black"), game.stones("white")) == ("6:regular", ["b3", "a6"], ["c3", "f6"])


@pytest.mark.parametrize(
    ("declared", "encoding", "comment"),
    [
        ("CA[Shift_JIS]", "shift_jis", "発表"),  # its last byte is a backslash
        ("CA[CP932]", "cp932", "①表"),
        ("CA[cp936]", "gbk", "乗"),  # and this one's
        pytest.param("CA[ISO-2022-JP]", "iso-2022-jp", "発表" * 999, id="long"),
        pytest.param("CA[ISO-2022-JP] ", "iso-2022-jp", "発表" * 999, id="long, a byte later"),
        ("CA[Big5]", "big5", "成功"),
        ("CA[ISO-8859-1]", "latin-1", "café"),
        ("CA[UTF-16]", "utf-16", "café"),
        ("CA[no-such]", "utf-8", "café"),
        ("", "utf-8-sig", "café"),
    ],
)
def test_text_is_read_in_the_declared_encoding(declared, encoding, comment):
    record = read_sgf(sgf_text(f"{HEAD}{declared}C[{comment}]{WON_BY_BLACK})".encode(encoding)))
    assert (record.root.comment, record.game.winner) == (comment, "black")


@pytest.mark.parametrize("declared", ["UTF-8", "Shift_JIS", "GBK", "Big5", "EUC-KR"])
def test_bytes_that_do_not_decode_are_refused_with_the_encoding_and_the_line(declared):
    with pytest.raises(MudcrackError, match=f"line 3 of this file is not in {declared}"):
        sgf_text(f"{HEAD})\n{HEAD}CA[{declared}]\n;B[a1]C[caf\x81 ÿ];W[b2])".encode("latin-1"))


def test_each_game_of_a_collection_is_read_in_its_own_encoding():
    names = [("latin-1", "Zoë"), ("shift_jis", "発表"), ("", "Zoë"), ("big5", "也) 成功"), ("utf-8", "Łucja")]
    games = [
        f"{HEAD}{f'CA[{label}]' if label else ''}PB[{name}];B[a1])".encode(label or "utf-8") for label, name in names
    ]
    study = read_study(sgf_text(b"\nFrom Ren\xe9:\n".join(games)))
    assert [chapter.names["black"] for chapter in study.chapters] == [name for _, name in names]


def test_an_encoding_that_cannot_be_read_is_refused_as_that_encoding():
    with pytest.raises(MudcrackError, match="encoding, “cp437”, cannot be read"):
        sgf_text(f"{HEAD}CA[cp437]PB[Zoë])".encode("cp437"))


def test_an_empty_root_with_two_lines_is_one_game():
    [record] = read_study(sgf_text(b"(;(;B[a1])(;B[b2]))")).chapters
    assert [node.move for node in record.root.variations] == ["a1", "b2"]


def test_a_file_that_names_no_encoding_and_is_not_utf_8_is_refused_with_the_remedy():
    with pytest.raises(MudcrackError, match=r"Latin-1.*CA\[ISO-8859-1\]"):
        sgf_text(f"{HEAD}PB[Zoë];B[b3])".encode("latin-1"))


@pytest.mark.parametrize(
    "rest", ["RE[W+F];B[b3];W[c4];B[Forfeit])", ";B[b3];W[c4];B[forfeit])", "RE[W+F];B[b3];W[c4])"]
)
def test_a_forfeit_ends_the_game_and_is_written_as_one(rest):
    text = write_sgf(read_sgf(HEAD + rest))
    game = read_sgf(text).game
    assert (game.moves, game.winner) == (("b3", "c4"), "white")
    assert game.forfeited
    assert "RE[W+Forfeit]" in text


@pytest.mark.parametrize(
    ("rest", "kind"),
    [
        (";B[b3];W[c4])", "people"),
        ("AIDS[undo];B[b3](;W[c4])(;W[a1]))", "people"),
        ("KIND[people];B[b3]C[hm](;W[c4])(;W[a1]))", "people"),
        (";B[b3](;W[c4])(;W[a1]))", "study"),
        ("AB[a1]AW[b2];B[b3];W[c4])", "study"),
        (";B[b3]TR[a1])", "study"),
        ("KIND[study];B[b3])", "study"),
        ("YOU[both];B[b3]C[hm])", "people"),
        ("YOU[black];B[b3]C[hm])", "engine"),
        ("YOU[black]VS[friend]FRIEND[abc];B[b3])", "friend"),
    ],
)
def test_a_file_says_its_kind_or_shows_it(rest, kind):
    record = read_sgf(HEAD + rest)
    assert record.kind == kind
    assert f"KIND[{kind}]" in write_sgf(record)


@pytest.mark.parametrize("stated", ["W+T", "?"])
def test_a_result_that_a_file_states_gives_way_to_the_one_that_is_then_played(stated):
    record = read_sgf(f"{HEAD}RE[{stated}]{WON_BY_BLACK.removesuffix(';B[a5]')})")
    assert f"RE[{stated}]" in write_sgf(record)
    record.head.add_variation("a5")
    assert re.findall(r"RE\[.*?]", write_sgf(record)) == ["RE[B+]"]


def test_set_up_stones_and_a_head_start_are_not_moves():
    assert read_sgf(f"{HEAD}AB[a1][a2];B[b3];AW[e5]PL[W];W[c4];B[resign])").head.move_number == 2


@given(trees(), st.integers(0, 400), st.integers(0, 9), st.text("[]();:\\ABW a1é\ud800", max_size=4))
def test_damage_gives_a_record_that_can_be_saved_or_a_refusal(record, place, cut, insert):
    text, damaged = write_sgf(record), None
    at = place % len(text)
    with suppress(MudcrackError):
        damaged = read_sgf(text[:at] + insert + text[at + cut :])
    if damaged:
        assert read_sgf(write_sgf(damaged)).game.owners() == damaged.game.owners()


@pytest.mark.parametrize("opponent", ["level2", "ginny", "specialist"])
def test_a_file_remembers_the_opponent(opponent):
    assert read_game(write_game(read_game(f"#seed=5:1&you=black&vs={opponent}&moves=a1"))).opponent == opponent


@pytest.mark.parametrize("note", ["C[why]", "TR[a1]", "BM[1]", "XY[unknown]"])
def test_any_kind_of_note_makes_a_move_annotated(note):
    sgf = write_game(read_game("#seed=5:1&you=both&moves=a1"))
    nodes = [read_game(text).root.end() for text in (sgf, sgf.replace("B[a1]", f"B[a1]{note}"))]
    assert [node.is_annotated for node in nodes] == [False, True]
