#!/usr/bin/env python3
"""Sets up what it needs, then serves, builds, tests or benchmarks Mudcrack Y. It uses the standard library alone."""

from __future__ import annotations  # so that an old Python gets as far as saying that it is too old

import os
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = str(HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
TASKS = {
    "serve": "build the game and serve it; takes the flags of `mudcrack serve`",
    "site": "write the static site to dist/, or to the folder given",
    "test": "run the tests; other arguments go to pytest",
    "lint": "run the linters and the type checks",
    "types": "write web/view.d.ts from the view's types in Python",
    "texts": "bring the translations' catalogues into line with the texts in the code",
    "sheet": "make contact sheets of every screen, in sheets/; `--help` lists its flags",
    "bench": "measure speed, strength and the coach; takes the names of benchmarks",
    "train": "train a network; takes the flags of `mudcrack train`",
}


class SetupError(Exception):
    pass


def main() -> int:
    parser = ArgumentParser(prog="python build.py", description="Each task first sets up what it needs, in .venv/.")
    subparsers = parser.add_subparsers(dest="task", required=True)
    tasks = {name: subparsers.add_parser(name, help=text, add_help=name == "test") for name, text in TASKS.items()}
    tasks["test"].add_argument("--all", action="store_true", help="also those that need torch, Firefox or WebKit")
    options, rest = parser.parse_known_args()
    try:
        return run_task(options.task, rest, options.task == "lint" or getattr(options, "all", False))
    except (SetupError, OSError) as error:
        print(f"build.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def run_task(task: str, rest: list[str], everything: bool) -> int:
    if task == "train":
        set_up_python("play", "engine", "train", "torch")
        return subprocess.call([PYTHON, "-m", "mudcrack", "train", *rest])
    if not (npm := shutil.which("npm")):
        raise SetupError("building the site needs Node.js 20 or later with npm, and PATH has no npm")
    if task in ("serve", "site"):
        set_up_python("play")
        try:
            set_up_python("engine")
        except SetupError:
            print("onnxruntime could not be installed. The site does not need it.", file=sys.stderr)
        return subprocess.call([PYTHON, "-m", "mudcrack", task, *rest])

    set_up_python("play", "engine", "test", *(("train", "torch") if everything else ()))
    once(ROOT / "node_modules" / "node.stamp", digest("package-lock.json"), [npm, "ci", "--ignore-scripts"])
    if task == "lint":
        checks = [[PYTHON, "-m", *tool.split()] for tool in ("ruff check", "ruff format --check", "mypy")]
        return max(subprocess.call(check, cwd=ROOT) for check in [*checks, [npm, "run", "--silent", "lint"]])
    if task == "types":
        return run_from_tests("support.view_types")
    if task == "texts":
        return subprocess.call([PYTHON, "-m", "mudcrack.site.texts"])
    if failure := run_from_tests("support.chromium"):
        return failure
    if task == "bench":
        return run_from_tests("benchmarks", *rest)
    if task == "sheet":
        return run_from_tests("support.contact_sheet", *rest)
    if failure := run_from_tests("support.site"):
        return failure
    return subprocess.call([PYTHON, "-m", "pytest", *["--all"] * everything, *rest], cwd=ROOT)


def run_from_tests(module: str, *arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", module, *arguments], cwd=ROOT / "tests")


def set_up_python(*groups: str) -> None:
    """The checkout's own environment, with the project and these files of `requirements/` installed."""
    if not find_spec("ensurepip") and not HOME.exists():
        raise SetupError("this Python cannot make a virtual environment: install its venv package (python3-venv)")
    if not Path(PYTHON).exists():
        for stamp in HOME.glob("*.stamp"):
            stamp.unlink()
    once(HOME / "environment.stamp", "made", [sys.executable, "-m", "venv", str(HOME)])
    install = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    for group in groups:
        pins = f"requirements/{group}.txt"
        once(HOME / f"{group}.stamp", digest(pins), [*install, "-r", pins])
    once(HOME / "project.stamp", digest("pyproject.toml"), [*install, "--no-deps", "--no-build-isolation", "-e", "."])


def digest(name: str) -> str:
    """It changes when the file does, and when the checkout is moved."""
    return sha256(os.fsencode(ROOT) + (ROOT / name).read_bytes()).hexdigest()


def once(stamp: Path, state: str, command: list[str]) -> None:
    """The stamp is written last, so an interrupted step is done again."""
    if stamp.is_file() and stamp.read_text() == state:
        return
    print(f"Setting up: {stamp.stem}…", file=sys.stderr, flush=True)
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        last_lines = (done.stderr or done.stdout).strip().splitlines()[-12:]
        raise SetupError("\n".join([f"setting up ({stamp.stem}) failed:", *last_lines]))
    stamp.write_text(state)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the check)
        sys.exit("Mudcrack Y needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
    sys.exit(main())
