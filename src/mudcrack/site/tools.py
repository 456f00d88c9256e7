"""Running other programs, and the cache that their results go into."""

import os
import shutil
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from mudcrack.errors import MudcrackError

OLDEST_NODE = 20


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    node, program = shutil.which("node"), shutil.which(name)
    if not (node and program):
        raise MudcrackError(f"building the site needs Node.js {OLDEST_NODE} or later with npm, and PATH has no {name}")
    version = run([node, "--version"], "asking Node.js for its version").strip()
    if int(version.lstrip("v").partition(".")[0]) < OLDEST_NODE:
        raise MudcrackError(f"building the site needs Node.js {OLDEST_NODE} or later, and this is {version}")
    return program


def run(command: Sequence[str | Path], purpose: str, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        last_lines = [line[:300] for line in (done.stderr or done.stdout).strip().splitlines()[-12:]]
        raise MudcrackError("\n".join([f"{purpose} failed:", *last_lines]))
    return done.stdout


def cache_folder() -> Path:
    if chosen := os.environ.get("MUDCRACK_CACHE"):
        return Path(chosen).absolute()
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(base) / "mudcrack"


def digest(*parts: bytes | str) -> str:
    hashes = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(hashes)).hexdigest()[:16]


def integrity(content: bytes) -> str:
    """As browsers write a hash."""
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def cached(name: str, key: str, make: Callable[[Path], object], saying: str = "") -> Path:
    """The folder that `make` fills for this key. It appears whole or not at all."""
    folder = cache_folder() / f"{name}-{key}"
    if not folder.is_dir():
        if saying:
            print(saying, file=sys.stderr, flush=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            fresh = Path(scratch) / name
            fresh.mkdir()
            make(fresh)
            try:
                fresh.rename(folder)
            except OSError:
                if not folder.is_dir():  # else another build was quicker
                    raise
    return folder
