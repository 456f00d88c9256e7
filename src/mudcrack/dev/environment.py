"""The checkout's own Python environment and Node packages, installed once for each state of their pins."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

from mudcrack.errors import MudcrackError
from mudcrack.site.tools import digest, node_program, run


def python_with(root: Path, *groups: str) -> str:
    """The environment's interpreter, with the project and these files of `requirements/` installed."""
    home = root / ".venv"
    python = str(home / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    if not find_spec("ensurepip") and not home.exists():
        raise MudcrackError("this Python cannot make a virtual environment: install its venv package (python3-venv)")
    if not Path(python).exists():
        for stamp in home.glob("*.stamp"):
            stamp.unlink()
    _once(home / "environment.stamp", "made", [sys.executable, "-m", "venv", str(home)], root)

    install = [python, "-m", "pip", "install", "--disable-pip-version-check"]
    for group in groups:
        pins = root / "requirements" / f"{group}.txt"
        _once(home / f"{group}.stamp", digest(pins.read_bytes()), [*install, "-r", str(pins)], root)
    editable = [*install, "--no-deps", "--no-build-isolation", "-e", "."]
    _once(home / "project.stamp", digest(str(root), (root / "pyproject.toml").read_bytes()), editable, root)
    return python


def node_packages(root: Path) -> None:
    pins = digest((root / "package-lock.json").read_bytes())
    _once(root / "node_modules" / "node.stamp", pins, [node_program("npm"), "ci", "--ignore-scripts"], root)


def _once(stamp: Path, state: str, command: list[str], root: Path) -> None:
    """The stamp is written last, so an interrupted step is done again."""
    if stamp.is_file() and stamp.read_text() == state:
        return
    print(f"Setting up: {stamp.stem}…", file=sys.stderr, flush=True)
    run(command, f"setting up ({stamp.stem})", root)
    stamp.write_text(state)
