import lzma
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from pathlib import Path
from random import Random

import distributed
import numpy as np
import pytest
import torch
from support.commands import output

from mudcrack import MudcrackError
from mudcrack.board.bent import bent_board
from mudcrack.board.check import defects
from mudcrack.board.honeycomb import honeycomb
from mudcrack.board.seeds import SEEDS
from mudcrack.engine.network.model import Model, read_model
from mudcrack.processes import Workers
from mudcrack.resources import MODEL
from mudcrack.training import run as run_module
from mudcrack.training.boards import draw_board
from mudcrack.training.history import History
from mudcrack.training.run import CHECKPOINT, FORMAT, Run
from mudcrack.training.samples import positions_of
from mudcrack.training.workers import open_workers

TINY = ["width=8", "blocks=1", "simulations=4", "task_games=2", "batch=16", "reuse=1", "refill=20"]
FLAGS = [word for setting in TINY for word in ("--set", setting)]


@pytest.fixture
def threads():
    with ThreadPoolExecutor(1) as executor:
        yield Workers(executor, BrokenExecutor)


def trained(folder, games, workers, settings=TINY, start=None):
    run = Run(folder, settings, start)
    run.train(games, workers, folder / "model.onnx")
    return run


def same_weights(first, second):
    return all(map(torch.equal, first.learner.average.parameters(), second.learner.average.parameters()))


def test_one_command_trains_from_nothing_and_exports_a_model_that_plays(tmp_path):
    output("train", "--games", 12, *FLAGS, "--workers", 1, cwd=tmp_path)
    model = tmp_path / "model" / "ginny.onnx"
    history = History.stated_in(Model(read_model(model)).metadata)
    assert (history.games, history.recipe.width, len(history.curve)) == (12, 8, 2)
    assert "policy" in (tmp_path / "runs" / "ginny" / "curve.svg").read_text()
    assert output("gtp", "--model", model, "--simulations", 5, given="genmove b").startswith("= ")


def test_a_killed_run_resumes_to_the_very_weights_of_an_unbroken_one(tmp_path, threads, monkeypatch):
    whole, gather = trained(tmp_path / "whole", 16, threads), Run._gather

    def killed_in_the_third_round(run, *arguments):
        if run.history.rounds == 2:
            raise KeyboardInterrupt
        return gather(run, *arguments)

    with monkeypatch.context() as patched:
        patched.setattr(run_module, "_SAVE_EVERY", 0)
        patched.setattr(Run, "_gather", killed_in_the_third_round)
        with pytest.raises(KeyboardInterrupt):
            trained(tmp_path / "broken", 16, threads)
    assert Run(tmp_path / "broken", []).history.games == 8
    assert same_weights(trained(tmp_path / "broken", 16, threads, []), whole)
    assert not same_weights(trained(tmp_path / "other", 16, threads, [*TINY, "seed=2"]), whole)


@pytest.mark.parametrize("release", ["1.1", "1.2"])
def test_a_run_that_an_earlier_release_wrote_resumes_with_all_its_samples(release, tmp_path, threads):
    """Each file is what that release's `train` wrote after 8 games with a tiny recipe."""
    (tmp_path / CHECKPOINT).write_bytes(lzma.decompress(Path(__file__).with_name(f"run-{release}.pt.xz").read_bytes()))
    run = Run(tmp_path, [])
    assert len(run.window) == run.history.samples > 0
    assert [position.empty.bit_count() for position in positions_of(run.window)] == run.window["empty"].tolist()
    assert set(run.window["policy"].sum(1, dtype=float).round(1)) <= {0, 1}
    run.train(12, threads, tmp_path / "model.onnx")
    assert torch.load(tmp_path / CHECKPOINT)["format"] == FORMAT
    assert Run(tmp_path, []).window.tobytes() == run.window.tobytes()


def test_a_checkpoint_of_a_later_format_is_refused_as_that(tmp_path):
    torch.save({"format": FORMAT + 1}, tmp_path / CHECKPOINT)
    with pytest.raises(MudcrackError, match="from a later release"):
        Run(tmp_path, [])


def test_training_goes_on_from_a_model_file_alone(tmp_path, threads):
    first, model = trained(tmp_path / "first", 8, threads), tmp_path / "first" / "model.onnx"
    assert same_weights(Run(tmp_path / "second", [], model), first)
    second = trained(tmp_path / "second", 16, threads, ["reuse=2"], model)
    assert [stage["from_game"] for stage in second.history.recipes] == [0, 8]
    assert not same_weights(second, first)


def test_a_run_from_another_model_keeps_its_history_and_may_not_be_written_as_ginny(tmp_path, threads):
    trained(tmp_path / "first", 4, threads, [*TINY, "boards=irregular"])
    first = History.stated_in(Model(read_model(model := tmp_path / "first" / "model.onnx")).metadata)
    second = trained(tmp_path / "second", 8, threads, ["boards=regular"], model)
    assert second.history.method == f"{first.method}; from game 4, on the regular 55-cell board"
    assert "irregular boards" in first.method
    with pytest.raises(MudcrackError, match="learns from the regular board alone"):
        second.train(12, threads, tmp_path / "ginny.onnx")
    assert not (tmp_path / "ginny.onnx").exists()


def test_one_setting_trains_the_specialist(tmp_path):
    output("train", "--games", 4, *FLAGS, "--set", "boards=irregular", "--workers", 1, cwd=tmp_path)
    assert [path.name for path in (tmp_path / "model").iterdir()] == ["specialist.onnx"]


def test_the_specialist_learns_on_sizes_5_to_13_and_on_no_seed_that_can_be_played():
    rng = Random(1)
    keys = [key for key in (draw_board("irregular", rng) for _ in range(2000)) if key.seed]
    sizes = Counter(key.size for key in keys)
    assert set(sizes) == set(range(5, 14))
    assert sizes[10] > len(keys) / 2
    assert min(key.seed for key in keys) >= SEEDS


def test_the_specialist_also_learns_on_honeycombs_and_on_sound_kin_of_the_bent_board():
    rng = Random(1)
    boards = [key.board() for key in {draw_board("irregular", rng) for _ in range(500)} if not key.seed]
    assert honeycomb(10) in boards
    assert any(len(board) > board.size * (board.size + 1) / 2 for board in boards)
    assert all(len(board) < len(bent_board()) and not list(defects(board)) for board in boards)


def test_no_other_board_can_reach_the_training_data(tmp_path):
    """A fresh process notes every board that is made, from the first import on."""
    script = f"""
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from mudcrack.board.graph import Board
from mudcrack.board.honeycomb import honeycomb
made, original = [], Board.__init__
Board.__init__ = lambda board, *parts, **named: (original(board, *parts, **named), made.append(board))[0]
from mudcrack.training.run import Run, Workers
Run(Path("run"), {TINY}).train(8, Workers(ThreadPoolExecutor(1), OSError), Path("model.onnx"))
sys.exit(set(made) != {{honeycomb(10)}})
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_sample_is_an_open_position_with_a_policy_over_its_empty_cells(tmp_path, threads):
    samples = trained(tmp_path, 4, threads).window
    for sample, position in zip(samples, positions_of(samples), strict=True):
        assert not position.wins()
        assert all(position.empty >> int(cell) & 1 for cell in np.flatnonzero(sample["policy"]))
        assert sample["policy"].sum(dtype=float) in (0, pytest.approx(1, abs=0.01))


def test_a_killed_local_worker_loses_only_its_own_task():
    with open_workers(2) as workers:
        other = workers.executor.submit(time.sleep, 1)
        with pytest.raises(workers.death):
            workers.executor.submit(signal.raise_signal, signal.SIGTERM).result()
        assert other.result() is None
        assert len({workers.executor.submit(os.getpid).result() for _ in range(4)}) == 2


def test_a_run_goes_on_without_a_dead_workers_games(tmp_path):
    with open_workers(1) as workers:
        os.kill(workers.executor.submit(os.getpid).result(), signal.SIGTERM)
        history = trained(tmp_path, 6, workers).history
    assert (history.rounds, history.games) == (2, 6)


def test_a_dask_cluster_plays_the_same_games_even_if_a_worker_is_killed(tmp_path, threads):
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, open_workers(None, cluster.scheduler_address) as workers:
        victim, submit = workers.executor.submit(os.getpid).result(), workers.executor.submit
        doomed = [victim]

        def submit_then_kill(*task):
            future = submit(*task)
            if doomed:
                os.kill(doomed.pop(), signal.SIGTERM)
            return future

        workers.executor.submit = submit_then_kill
        remote = trained(tmp_path / "remote", 8, workers)
    assert same_weights(remote, trained(tmp_path / "local", 8, threads))


def test_a_new_run_does_not_overwrite_a_trained_model(tmp_path, threads):
    (tmp_path / "model.onnx").write_bytes(read_model(MODEL))
    with pytest.raises(MudcrackError, match="go on from it with --from"):
        trained(tmp_path, 4, threads)
    assert (tmp_path / "model.onnx").read_bytes() == read_model(MODEL)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("board=7", "has no “board”"),
        ("batch=-1", "positive"),
        ("width=20", "multiple of 8"),
        ("boards=bent", "regular or irregular"),
    ],
)
def test_a_bad_recipe_is_refused(tmp_path, setting, cause):
    with pytest.raises(MudcrackError, match=cause):
        Run(tmp_path, [setting])


def test_a_damaged_checkpoint_is_named(tmp_path):
    (tmp_path / CHECKPOINT).write_bytes(b"mud")
    with pytest.raises(MudcrackError, match="is damaged"):
        Run(tmp_path, [])
