"""`mudcrack train`: train a network by self-play, and export it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.cli.arguments import add_workers, within
from mudcrack.errors import require_extra


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=within(0, 10**12), required=True, help="stop at this many games in all")
    parser.add_argument("--run", dest="folder", type=Path, default=Path("runs/ginny"), metavar="DIR", help="resumed")
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: Ginny's or Terra's in model/")
    parser.add_argument("--from", dest="start", type=Path, metavar="FILE", help="begin a new run with this model")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="change the recipe")
    add_workers(parser)


def run(options: Namespace) -> None:
    require_extra("train", "torch", "onnx", "tqdm")
    from mudcrack.training.run import Run
    from mudcrack.training.workers import open_workers

    run = Run(options.folder, options.set, options.start)
    output = options.output or Path("model/ginny.onnx" if run.history.is_ginnys else "model/specialist.onnx")
    with open_workers(options.workers, options.dask) as workers:
        run.train(options.games, workers, output)
    print(f"Wrote {output}. The learning curve is in {options.folder}.")
