import json
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.boards import OWN_BOARD, described, edited

from mudcrack.board.file import MAX_BOARD_BYTES, open_board, pack_board, read_board, unpack_board, write_board
from mudcrack.errors import MudcrackError


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_editors_save_it(tmp_path, encoding):
    text = json.dumps(described(OWN_BOARD), indent=2).replace("a1", "é").replace("\n", "\r\n")
    (tmp_path / "board.json").write_bytes(text.encode(encoding))
    board = open_board(str(tmp_path / "board.json"))
    assert (board.names[0], board.walls()) == ("é", OWN_BOARD.walls())


def test_a_file_in_another_encoding_is_refused_and_no_name_is_spoilt(tmp_path):
    (tmp_path / "board.json").write_bytes(write_board(OWN_BOARD).replace("a1", "é").encode("cp1252"))
    with pytest.raises(MudcrackError, match="line 1 of this file is not in UTF-8"):
        open_board(tmp_path / "board.json")


def test_a_seed_in_a_file_is_kept_only_if_it_rebuilds_the_walls():
    data = described(open_board("7:4711"))
    data["cells"].reverse()
    data["sides"].reverse()
    assert read_board(json.dumps(data)).seed == "7:4711"
    assert read_board(json.dumps(data | {"seed": "7:1"})).seed is None


def test_a_board_survives_packing():
    assert unpack_board(pack_board(OWN_BOARD)) == OWN_BOARD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{"cells": [', "not valid JSON: it is damaged or cut short at line 1, column 12"),
        ("[" * 100_000, "nested too deeply"),
        ("[]", "one object"),
        ('{"cells": 3}', "must be a list"),
        ('{"cells": [], "sides": []}', "1 to 150 cells"),
        (" " * MAX_BOARD_BYTES + "{}", "too large"),
        (write_board(OWN_BOARD).replace('"name":"a1"', '"name":"a2"'), "2 cells are named a2"),
        (write_board(OWN_BOARD).replace('"name":"a1"', '"name":"top"'), "there is no cell a1"),
        (write_board(OWN_BOARD).replace("a1", "Swap"), "cannot name a cell"),
        (write_board(OWN_BOARD).replace("a1", "x" * 25), "1 to 24 printable"),
        (write_board(edited(OWN_BOARD, remove=["a3-c4"])), "four meet"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(MudcrackError, match=cause):
        read_board(text)


def test_a_packed_board_may_not_unpack_past_the_limit():
    with pytest.raises(MudcrackError, match="too large"):
        unpack_board(urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode())


NAMES = st.lists(st.sampled_from("abcde"), max_size=5)


@given(st.lists(NAMES, min_size=5, max_size=5), st.lists(NAMES, max_size=4))
def test_any_graph_is_either_a_board_or_refused(neighbours, sides):
    cells = [{"name": name, "neighbours": near} for name, near in zip("abcde", neighbours, strict=True)]
    with suppress(MudcrackError):
        assert len(read_board(json.dumps({"cells": cells, "sides": sides})).sides) == 3
