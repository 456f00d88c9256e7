"""The site's large files. Each is compressed with xz, which the page unpacks itself, and named by its content."""

import lzma
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from mudcrack.app.thinking.downloads import COURSE, PUZZLES
from mudcrack.course.files import course_text
from mudcrack.engine.network.model import Model, read_model
from mudcrack.files import write_whole
from mudcrack.game.opponents import ENGINES
from mudcrack.resources import MODEL, model_path, puzzles_text
from mudcrack.site.catalogues import catalogue_paths, compiled, read_catalogue
from mudcrack.site.downloads import onnxruntime_files
from mudcrack.site.python_runtime import python_files
from mudcrack.site.tools import cached, digest

FOLDER = "runtime"
LANGUAGE = "language-"  # begins the name of a catalogue's group
# The groups that every visit loads, in this order. Any other is loaded when Python asks for it by name.
FIRST_VISIT = ("python", "game", "network")
# WebAssembly and bytecode are not aligned, so a byte's place predicts nothing (pb), and the byte before it much (lc).
_XZ_FILTERS: list[dict[str, Any]] = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "lc": 4}]


class Asset(NamedTuple):
    path: str
    content: bytes


Assets = dict[str, dict[str, Asset]]  # by group, then by the file's own name


def site_assets(model: Path) -> Assets:
    network = read_model(model)
    if network != read_model(MODEL):
        Model(network)  # the page trusts the model that it is given, so one that does not fit is refused here
    ort_module, ort_wasm = onnxruntime_files()
    with ThreadPoolExecutor() as pool:
        networks = pool.submit(
            _compressed, {MODEL.name: network, "ort.mjs": ort_module.read_bytes(), "ort.wasm": ort_wasm.read_bytes()}
        )
        python, game = python_files()
        groups = {"python": python, "game": game, **_wanted_later()}
        return dict(zip(groups, pool.map(_compressed, groups.values()), strict=True)) | {"network": networks.result()}


def _wanted_later() -> dict[str, dict[str, bytes]]:
    """By the name that is asked for. The page gives an .onnx file to the networks, and any other to Python as text."""
    models = sorted({model_path(opponent.model) for opponent in ENGINES} - {MODEL})
    texts = {PUZZLES: puzzles_text(), COURSE: course_text()}
    texts |= {LANGUAGE + language: compiled(read_catalogue(path)) for language, path in catalogue_paths().items()}
    groups = {name: {f"{name}.txt": text.encode()} for name, text in texts.items()}
    return groups | {path.stem: {path.name: path.read_bytes()} for path in models}


def _compressed(files: Mapping[str, bytes]) -> dict[str, Asset]:
    """The smallest first: the page unpacks in this order while all of them download."""
    small = {name: _xz(files[name]) for name in sorted(files, key=lambda name: len(files[name]))}
    return {name: Asset(f"{FOLDER}/{name.replace('.', '-')}-{digest(xz)}.bin", xz) for name, xz in small.items()}


def _xz(content: bytes) -> bytes:
    def make(folder: Path) -> None:
        write_whole(folder / "out", lzma.compress(content, check=lzma.CHECK_CRC32, filters=_XZ_FILTERS))

    return (cached("xz", digest(content, repr(_XZ_FILTERS)), make) / "out").read_bytes()
