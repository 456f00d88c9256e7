"""A training run. In each round the workers play with the latest weights while this process learns."""

import pickle
from concurrent.futures import Future
from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from time import monotonic, process_time
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from mudcrack.engine.network.model import Model, read_model
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import require_writable, write_whole
from mudcrack.processes import Workers
from mudcrack.resources import MODEL
from mudcrack.training.curve import curve_svg
from mudcrack.training.export import Exporter, load_weights
from mudcrack.training.history import History
from mudcrack.training.learner import Learner, Losses
from mudcrack.training.network import GraphNetwork
from mudcrack.training.samples import SAMPLE, Samples, stored_samples
from mudcrack.training.selfplay import TaskResult, play_games

CHECKPOINT = "checkpoint.pt"
FORMAT = 1  # of a checkpoint; raise it when `SAMPLE` changes, and convert the old samples
_SAVE_EVERY = 60.0  # seconds
_WARM_UP_STEPS = 20
_BARREN_ROUNDS = 5


class Run:
    def __init__(self, folder: Path, settings: list[str], start: Path | None = None) -> None:
        """Resume the folder's run if it has one, or else go on from the model `start`, or else begin afresh."""
        self._folder = folder
        self.window: Samples = np.zeros(0, SAMPLE)
        self._unlearnt = 0  # samples from the last round
        saved = model = None
        if (path := folder / CHECKPOINT).exists():
            saved, self.history = _read_checkpoint(path)
        elif start:
            model = read_model(start)
            self.history = History.stated_in(Model(model).metadata)
        else:
            self.history = History()

        before = self.history.recipe
        recipe = before.changed(settings)
        if self.history.recipes and (recipe.width, recipe.blocks) != (before.width, before.blocks):
            raise MudcrackError("width and blocks cannot change once a network has begun: start a new run")
        self.history.adopt(recipe)
        torch.set_num_threads(1)
        torch.manual_seed(recipe.seed)
        network = GraphNetwork(recipe.width, recipe.blocks)
        if model:
            load_weights(network, model)
        self.learner = Learner(network)
        if saved:
            self.learner.restore(saved["learner"])
            if "samples" in saved:  # those of release 1.0 name no board, so its runs gather new ones
                self.window = stored_samples(saved["samples"].numpy(), is_stated="format" in saved)
                self._unlearnt = saved["unlearnt"]
        self._exporter = Exporter(self.learner.average)

    def train(self, games: int, workers: Workers, output: Path) -> None:
        """Go on until this many games have been played in all. Only whole rounds are ever saved."""
        history, saved_at, barren = self.history, monotonic(), 0
        if output.resolve().name.lower() == MODEL.name and not history.is_ginnys:
            raise MudcrackError(
                f"{MODEL.name} learns from the regular board alone, and this run's history is"
                f" {quoted(history.method, 200)}: choose another --output"
            )
        require_writable(output)
        require_writable(self._folder / CHECKPOINT)
        self._refuse_to_overwrite_more_training(output)
        with tqdm(total=games, initial=min(games, history.games), unit=" games", mininterval=2) as bar:
            while history.games < games:
                tasks = self._hand_out(workers)
                if losses := self._learn():
                    history.note_losses(losses._asdict())
                    bar.set_postfix(policy=f"{losses.policy:.3f}", value=f"{losses.value:.3f}", refresh=False)
                played = self._gather(tasks, workers)
                barren = 0 if played else barren + 1
                if barren == _BARREN_ROUNDS:
                    raise MudcrackError("the workers keep dying before they finish any games")
                bar.update(min(played, games - bar.n))
                if monotonic() - saved_at > _SAVE_EVERY:
                    self._save(output)
                    saved_at = monotonic()
        self._save(output)

    def _refuse_to_overwrite_more_training(self, output: Path) -> None:
        """A new run would otherwise replace a finished model within a minute."""
        if not output.exists():
            return
        there = History.stated_in(Model(read_model(output)).metadata).games
        if there > self.history.games:
            raise MudcrackError(
                f"{quoted(output, 200)} has learnt from {there:,} games, and this run from {self.history.games:,}:"
                " go on from it with --from and a new --run, or delete it, or choose another --output"
            )

    def _hand_out(self, workers: Workers) -> list[Future[TaskResult]]:
        recipe, model = self.history.recipe, self._exporter.export({})
        seeds = (f"{recipe.seed}/{self.history.rounds}/{task}" for task in range(recipe.tasks))
        terms = recipe.task_games, recipe.simulations, recipe.boards
        return [workers.executor.submit(play_games, model, seed, *terms) for seed in seeds]

    def _learn(self) -> Losses | None:
        recipe, history, began = self.history.recipe, self.history, process_time()
        if not self._unlearnt or len(self.window) < min(recipe.refill, history.samples, self._window_size):
            return None
        rng, losses = np.random.default_rng([recipe.seed, history.rounds]), []
        for _ in range(max(1, round(self._unlearnt * recipe.reuse / recipe.batch))):
            rate = recipe.learning_rate_after(history.games) * min(1, (self.learner.steps + 1) / _WARM_UP_STEPS)
            losses.append(self.learner.step(self.window[rng.integers(len(self.window), size=recipe.batch)], rate))
        history.learning_seconds += process_time() - began
        return Losses(*np.mean(losses, axis=0).tolist())

    def _gather(self, tasks: list[Future[TaskResult]], workers: Workers) -> int:
        results = []
        for task in tasks:
            try:
                results.append(task.result())
            except workers.death:
                tqdm.write(f"A worker died, and its {self.history.recipe.task_games} games are lost.")
        history, games = self.history, sum(result.games for result in results)
        self._unlearnt = sum(len(result.samples) for result in results)
        history.rounds += 1
        history.games += games
        history.samples += self._unlearnt
        history.play_seconds += sum(result.seconds for result in results)
        history.network_seconds += sum(result.network_seconds for result in results)
        self.window = np.concatenate([self.window, *(result.samples for result in results)])[-self._window_size :]
        return games

    @property
    def _window_size(self) -> int:
        return self.history.recipe.window_after(self.history.samples)

    def _save(self, output: Path) -> None:
        state = {
            "format": FORMAT,
            "history": asdict(self.history),
            "learner": self.learner.state(),
            "samples": torch.from_numpy(self.window.view(np.uint8)),
            "unlearnt": self._unlearnt,
        }
        torch.save(state, buffer := BytesIO())
        write_whole(self._folder / CHECKPOINT, buffer.getvalue())
        write_whole(output, self._exporter.export(self.history.metadata()))
        if self.history.curve:
            write_whole(self._folder / "curve.svg", curve_svg(self.history.curve).encode())


def _read_checkpoint(path: Path) -> tuple[dict[str, Any], History]:
    try:
        saved = torch.load(path)
        if saved.get("format", FORMAT) > FORMAT:
            raise MudcrackError(f"{quoted(path, 200)} is from a later release of Mudcrack Y: resume it with that")
        return saved, History(**saved["history"])
    except (AttributeError, EOFError, KeyError, OSError, RuntimeError, TypeError, pickle.UnpicklingError):
        raise MudcrackError(f"{quoted(path, 200)} is damaged: move it away, and go on with --from") from None
