"""The project as people get it: installed outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

ROOT = Path(__file__).parents[2]
PIP, OFFLINE = [sys.executable, "-m", "pip", "--quiet"], ["--no-deps", "--no-build-isolation", "--no-index"]


def a_wheel(folder):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    for name in ("src", "web", "model", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm Copy"):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_an_installed_mudcrack_serves_and_plays(source, tmp_path_factory):
    target = tmp_path_factory.mktemp("installed")
    subprocess.run(
        [*PIP, "install", *OFFLINE, "--target", target, source(tmp_path_factory.mktemp("source"))], check=True
    )
    options = {"cwd": target.parent, "env": os.environ | {"PYTHONPATH": str(target)}, "text": True}
    where = "from mudcrack.resources import MODEL; print(MODEL)"
    assert subprocess.check_output([sys.executable, "-c", where], **options).startswith(str(target))

    command = shutil.which("mudcrack", path=target / "bin")
    assert subprocess.check_output([command, "gtp", "--simulations", "5"], input="genmove b\n", **options).startswith(
        "= "
    )
    with subprocess.Popen([command, "serve", "--port", "0"], stdout=subprocess.PIPE, **options) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert b"<title>Mudcrack Y</title>" in build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.terminate()
