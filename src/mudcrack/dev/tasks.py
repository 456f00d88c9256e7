"""The commands of `build.py`."""

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mudcrack.dev.chromium import CHROMIUM_SETTING, ensure_chromium
from mudcrack.dev.environment import node_packages, python_with
from mudcrack.errors import MudcrackError
from mudcrack.site.tools import node_program

_TASKS = {
    "serve": "build the game and serve it; takes the flags of `mudcrack serve`",
    "site": "write the static site to dist/, or to the folder given",
    "test": "run the tests; other arguments go to pytest",
    "lint": "run the linters and the type checks",
    "bench": "measure start-up, speed and memory in Chromium; takes the names of benchmarks",
    "train": "train Ginny; takes the flags of `mudcrack train`",
}


def main(root: Path, arguments: list[str]) -> int:
    parser = ArgumentParser(prog="python build.py", description="Each task first sets up what it needs, in .venv/.")
    subparsers = parser.add_subparsers(dest="task", required=True)
    tasks = {name: subparsers.add_parser(name, help=text, add_help=name == "test") for name, text in _TASKS.items()}
    tasks["test"].add_argument("--all", action="store_true", help="also those that need torch, Firefox or WebKit")
    try:
        return _run(root, *parser.parse_known_args(arguments))
    except (MudcrackError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(root: Path, options: Namespace, rest: list[str]) -> int:
    if options.task == "train":
        return subprocess.call([python_with(root, "play", "train", "torch"), "-m", "mudcrack", "train", *rest])
    npm = node_program("npm")
    if options.task in ("serve", "site"):
        return subprocess.call([python_with(root, "play"), "-m", "mudcrack", options.task, *rest])

    everything = options.task == "lint" or (options.task == "test" and options.all)
    python = python_with(root, "play", "test", *(("train", "torch") if everything else ()))
    node_packages(root)
    if options.task == "lint":
        checks = [[python, "-m", *tool.split()] for tool in ("ruff check", "ruff format --check", "mypy")]
        return max(subprocess.call(check, cwd=root) for check in [*checks, [npm, "run", "--silent", "lint"]])

    os.environ[CHROMIUM_SETTING] = ensure_chromium(python)
    if options.task == "bench":
        return subprocess.call([python, "-m", "mudcrack.bench", *rest])
    return subprocess.call([python, "-m", "pytest", *["--all"] * everything, *rest], cwd=root)
