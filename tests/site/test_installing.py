"""The project as people get it: installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from mudcrack.site.downloads import WHEELS, Pin, download, pyodide_folder

ROOT = Path(__file__).parents[2]
PIP, OFFLINE = [sys.executable, "-m", "pip", "--quiet"], ["--no-deps", "--no-build-isolation", "--no-index"]
MICROPIP = Pin("micropip", "0.11.1", "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3", "py3-none-any")
# Every wheel is a local file. A dependency that is not among them finds no index to ask, and fails the install.
IN_PYODIDE = """
import json, pathlib, site, zipfile
wheels = {path.name.partition("-")[0]: path for path in pathlib.Path("/work").glob("*.whl")}
zipfile.ZipFile(wheels.pop("micropip")).extractall(site.getsitepackages()[0])
import importlib; importlib.invalidate_caches()
import micropip
await micropip.install([f"emfs:{wheels[name]}" for name in ("sgfmill", "webencodings")], index_urls=[])
await micropip.install(f"emfs:{wheels['mudcrack']}", index_urls=[])

from mudcrack import *
game = Game(open_board("7:4711")).play("d5").play("swap")
pathlib.Path("old.sgf").write_bytes("(;SZ[5]CA[CP932]PB[発表];B[a1])".encode("cp932"))
found = {
    "installed": sorted(micropip.list()),
    "read back": read_game(write_game(game, "game.sgf")).game == read_game("game.sgf").game == game,
    "name": read_game("old.sgf").names["black"],
    "picture": game._repr_svg_()[:4],
    "games": match("novice", "montecarlo", 2, "5:1", opening="random").games,
    "refusals": [],
}
for needs_the_engine in (Engine, lambda: solve(game), lambda: match("novice", "novice")):
    try:
        needs_the_engine()
    except MudcrackError as error:
        found["refusals"].append(str(error))
print(json.dumps(found))
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a git URL, so that it has only what a repository holds."""
    source, folder = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("wheel")
    for name in ("src", "web", "model", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm Copy"):
        subprocess.run(["git", *command.split()], cwd=source, check=True)
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, f"git+{source.as_uri()}"], check=True)
    return next(folder.glob("*.whl"))


def test_micropip_installs_it_in_a_stock_pyodide_where_all_but_the_engine_works(wheel, tmp_path):
    for path in (wheel, *map(download, (MICROPIP, *WHEELS))):
        shutil.copy(path, tmp_path)
    (tmp_path / "script.py").write_text(IN_PYODIDE, encoding="utf-8")
    command = ["node", Path(__file__).with_name("in_stock_pyodide.mjs"), pyodide_folder(), tmp_path]
    found = json.loads(subprocess.check_output(command).splitlines()[-1])
    assert set(found.pop("installed")) - {"micropip"} == {"mudcrack", "sgfmill", "webencodings"}
    assert found.pop("refusals") == ["this needs the native engine, onnxruntime, which does not run in Pyodide"] * 3
    assert found == {"read back": True, "name": "発表", "picture": "<svg", "games": 2}


def test_an_installed_mudcrack_serves_and_plays(wheel, tmp_path):
    target = tmp_path / "installed"
    subprocess.run([*PIP, "install", *OFFLINE, "--no-compile", "--target", target, wheel], check=True)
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
