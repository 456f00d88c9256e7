"""The shim's entry points, each with all that it imports as one text. A page on disk may not import other files."""

import json
from pathlib import Path

from mudcrack.resources import WEB
from mudcrack.site.archive import files_under
from mudcrack.site.downloads import ESBUILD, IDB, XZ_DECOMPRESS, npm_files
from mudcrack.site.tools import cached, digest, node_program, run

WORKERS = ("python", "network", "unpack")
_ENTRIES = ("main.js", "boot/guard.js", "style/index.css", *(f"workers/{name}.js" for name in (*WORKERS, "service")))
_LIBRARIES = (IDB, XZ_DECOMPRESS)
_OPTIONS = ("--bundle", "--minify", "--format=iife", "--target=safari16,firefox115,chrome110")


def bundles() -> dict[str, str]:
    """By the entry point's path in `web/`."""

    def make(folder: Path) -> None:
        esbuild = npm_files(ESBUILD, "") / "bin" / "esbuild"
        places = [*(f"--alias:{pin.name}={npm_files(pin, '')}" for pin in _LIBRARIES), f"--outdir={folder}"]
        run([node_program("node"), esbuild, *_ENTRIES, *_OPTIONS, *places], "bundling the page's code", WEB)

    sources = files_under(WEB, "*.js") | files_under(WEB, "*.css")
    key = digest(*_ENTRIES, *_OPTIONS, ESBUILD.sha256, *(pin.sha256 for pin in _LIBRARIES), *sources, *sources.values())
    return {name: code.decode() for name, code in files_under(cached("bundles", key, make)).items()}


def with_constants(code: str, **constants: object) -> str:
    lines = "".join(f"const {name}={json.dumps(value, ensure_ascii=False)};" for name, value in constants.items())
    return lines.replace("<", "\\u003c") + code
