"""The static site: one page that holds all its own code, and large files named by their content."""

import gzip
import json
import re
import sys
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from urllib.parse import quote
from zipfile import ZIP_DEFLATED

from mudcrack.engine.network.model import Model, read_model
from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import write_whole
from mudcrack.resources import MODEL, PUZZLES, WEB, model_path
from mudcrack.site.archive import files_under, zipped
from mudcrack.site.downloads import ESBUILD, npm_files, onnxruntime_files
from mudcrack.site.licences import licence_notices
from mudcrack.site.python_runtime import python_files
from mudcrack.site.tools import cached, digest, node_program, run

ZIP = "mudcrack-y.zip"
_ASSETS = "runtime"
_SLOT = re.compile(r"\s*(?:/\* )?\{\{(\w+)\}\}(?: \*/)?\s*")  # with the space round it, which would spoil a hash
_LABELS = {
    "python": "a part of Python",
    "numpy": "a part of Python",
    "network": "a part of its network",
    "specialist": "its network",
    "puzzles": "their file",
}
_PREVIEW = "preview.png"


def write_site(folder: Path, model: Path = MODEL, url: str = "") -> None:
    """Other files in the folder are left alone, but a page that is not this site's is never overwritten."""
    index = folder / "index.html"
    if index.exists() and b"<title>Mudcrack Y</title>" not in index.read_bytes():
        raise MudcrackError(f"{quoted(folder, 200)} already holds another site's index.html")
    files = site_files(model, url)
    for name, content in sorted(files.items(), key=lambda file: file[0] == "index.html"):
        write_whole(folder / name, content)
    for path in (folder / _ASSETS).iterdir():
        if re.fullmatch(r".+-[0-9a-f]{16}\.bin(\.js)?", path.name) and f"{_ASSETS}/{path.name}" not in files:
            path.unlink()


def site_files(model: Path = MODEL, url: str = "") -> dict[str, bytes]:
    """`url` is where the site will be. Most chat programs show a preview only if its picture's address is whole."""
    network = read_model(model)
    if network != read_model(MODEL):
        Model(network)  # the page trusts the model that it is given, so one that does not fit is refused here
    python, numpy = python_files()
    ort_module, ort_wasm = onnxruntime_files()
    groups = {
        "python": python,
        "numpy": numpy,
        "network": {"ort.wasm": ort_wasm.read_bytes(), "ort.mjs": ort_module.read_bytes(), "ginny.onnx": network},
        "specialist": {"specialist.onnx": read_model(model_path("specialist"))},
        "puzzles": {"puzzles.txt": PUZZLES.read_bytes()},
    }
    packed: dict[str, bytes] = {}
    assets: dict[str, dict[str, object]] = {group: {} for group in groups}
    for group, members in groups.items():
        for name, content in members.items():
            small = _gzipped(content)
            path = f"{_ASSETS}/{name.replace('.', '-')}-{digest(small)}.bin"
            packed[path], assets[group][name] = small, {"label": _LABELS[group], "path": path, "bytes": len(small)}

    files = packed | {
        "index.html": _page(assets, url).encode(),
        "licences.txt": licence_notices().encode("utf-8-sig"),
        "manifest.webmanifest": (WEB / "manifest.webmanifest").read_bytes(),
        **files_under(WEB / "icons", "*.png"),
    }
    offline = {
        "version": digest(*files.values()),
        "files": {name: _integrity(content) for name, content in files.items()},
    }
    files["service-worker.js"] = _bundle("workers/service.js", SITE=offline).encode()
    files[".nojekyll"] = b""
    files[_PREVIEW] = (WEB / _PREVIEW).read_bytes()
    for path, content in packed.items():
        files[f"{path}.js"] = b'document.currentScript.content="%s"' % b64encode(content)
    return files | {ZIP: zipped({f"mudcrack-y/{name}": content for name, content in files.items()}, ZIP_DEFLATED)}


def _page(assets: object, url: str) -> str:
    workers = {name: _bundle(f"workers/{name}.js", "esm") for name in ("python", "network")}
    template = (WEB / "index.html").read_text(encoding="utf-8")
    build = digest(json.dumps(assets), template, _bundle("main.js"))
    script, guard = _bundle("main.js", ASSETS=assets, WORKERS=workers, BUILD=build), _bundle("boot/guard.js")
    style = _bundle("style/index.css")
    hashes = " ".join(f"'{_integrity(code.encode())}'" for code in (script, guard))
    policy = (
        "default-src 'none'",
        f"script-src 'self' {hashes} 'wasm-unsafe-eval' blob: data:",
        f"style-src '{_integrity(style.encode())}'",
        "worker-src 'self' blob: data:",
        "connect-src 'self'",
        "img-src 'self' data:",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    )
    icon = "data:image/svg+xml," + quote((WEB / "icons" / "icon.svg").read_text(encoding="utf-8").strip())
    parts = {"script": script, "guard": guard, "style": style, "policy": "; ".join(policy), "icon": icon}
    parts["preview"] = escape(f"{url.rstrip('/')}/{_PREVIEW}" if url else _PREVIEW)
    return _SLOT.sub(lambda slot: parts[slot[1]], template)


def _bundle(entry: str, form: str = "iife", **constants: object) -> str:
    """A module with all that it imports, as one script. A page on disk may not import from other files."""
    banner = "".join(f"const {name}={json.dumps(value)};" for name, value in constants.items()).replace("<", "\\u003c")

    def make(folder: Path) -> None:
        esbuild = npm_files(ESBUILD, "") / "bin" / "esbuild"
        options = ["--bundle", "--minify", f"--format={form}", "--target=safari16,firefox115,chrome110"]
        write_whole(
            folder / "out", run([node_program("node"), esbuild, entry, *options], f"bundling {entry}", WEB).encode()
        )

    sources = files_under(WEB, f"*{Path(entry).suffix}")
    return banner + (cached("bundle", digest(entry, form, ESBUILD.sha256, *sources.values()), make) / "out").read_text(
        "utf-8"
    )


def _gzipped(content: bytes) -> bytes:
    """Each Python's gzip writes slightly different bytes."""
    folder = cached(
        "gzip",
        digest(content, sys.version),
        lambda folder: write_whole(folder / "out", gzip.compress(content, mtime=0)),
    )
    return (folder / "out").read_bytes()


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"
