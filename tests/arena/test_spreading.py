"""A match has the same games however it is spread."""

import json
import subprocess
import sys

import pytest
from support.commands import output

from mudcrack import Ginny, Limit, match
from mudcrack.arena import transfer
from mudcrack.arena.transfer import Boards, measure, play_point

PLAYERS, BOARDS = ("ginny:simulations=8", "level4"), ["5:1", "5:2"]


@pytest.fixture(scope="module")
def address():
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        yield cluster.scheduler_address


def test_processes_play_the_games_that_one_process_does():
    assert match(*PLAYERS, 3, "5:1", workers=2) == match(*PLAYERS, 3, "5:1")


def test_a_script_needs_no_guard_and_its_own_functions_and_engines_may_play(tmp_path):
    arguments = "Ginny(random_seed=1), lambda game: game.legal_moves()[0], 4, '5:1', limit=Limit(8), opening='own'"
    (script := tmp_path / "script.py").write_text(
        f"from mudcrack import *\nprint(match({arguments}, workers=1) == match({arguments}))"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "True\n"


def test_an_engine_does_not_repeat_its_games_in_a_second_match():
    engine = Ginny(random_seed=1)
    first, second = (match(engine, "novice", 2, "7:1", limit=Limit(20), opening="own") for _ in range(2))
    assert first != second


def test_a_dask_cluster_plays_the_same_games_and_the_same_figure(address, monkeypatch):
    """One test, as a cluster is slow to start."""
    alone = match(*PLAYERS, 4, BOARDS, opening="random")
    assert match(*PLAYERS, 4, BOARDS, opening="random", dask=address) == alone

    flags = ["--size", 5, "--games", 4, "--opening", "random", "--json", "--dask", address]
    assert output("match", *PLAYERS, *flags) == json.dumps(alone.as_json()) + "\n"

    monkeypatch.setattr(transfer, "BY_WALLS", (Boards(5, 4),))
    monkeypatch.setattr(transfer, "BY_SIZE", ())
    assert list(measure(4, 1, dask=address)) == [play_point(Boards(5, 4), 4, 1)]
