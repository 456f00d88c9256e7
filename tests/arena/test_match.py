import shlex
import sys

import pytest
from support.commands import MUDCRACK, output, refusal

from mudcrack import MudcrackError
from mudcrack.arena.match import Match, interval
from mudcrack.arena.players import parse_player


def test_the_interval_is_wilsons():
    assert interval(81, 100) == pytest.approx((0.7222, 0.8749), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_ginny_beats_a_feeble_openspiel_bot_as_either_colour():
    text = output("match", "ginny:simulations=50", "openspiel:simulations=10", "--regular", "--size", 8, "--games", 4)
    assert "Black won 2/4" in text
    assert "won 4/4 = 100.0% (95% interval 51.0% to 100.0%)" in text.splitlines()[-1]


def test_any_gtp_engine_can_play_also_across_the_pie_rule():
    engine = "gtp:" + shlex.join([*MUDCRACK, "gtp", "--board", "{board}", "--simulations", "5"])
    text = output("match", "ginny:simulations=5,takes=always", engine, "--size", 5, "--games", 2, "--opening", "random")
    assert "/2 = " in text


def test_an_engine_that_fails_is_named():
    assert "stopped before it answered" in refusal(
        "match", "ginny", f"gtp:{shlex.quote(sys.executable)} -c ''", "--regular"
    )
    assert "cannot start" in refusal("match", "ginny", "gtp:no-such-engine", "--regular")


def test_options_hold_in_any_order():
    assert parse_player("ginny:workers=1,simulations=9") == parse_player("ginny:simulations=9,workers=1")
    assert parse_player("ginny:workers=1,strength=10").limit == (None, 30, 1)


@pytest.mark.parametrize("text", ["ginny:simulations=0", "ginny:strength=11", "ginny:seconds=inf", "ginny:x", "gtp:'"])
def test_a_bad_player_is_refused(text):
    with pytest.raises(MudcrackError, match=r"not an option|whole command"):
        parse_player(text)


@pytest.mark.parametrize("text", ["openspiel", "gtp:engine"])
def test_a_player_that_would_be_on_another_board_is_refused(text):
    with pytest.raises(MudcrackError, match="--regular"):
        Match((parse_player("ginny"), parse_player(text)), 2, 1, 10, regular=False, opening="even")
