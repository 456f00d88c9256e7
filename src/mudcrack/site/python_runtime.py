"""The Python that the page loads. Start-up is mostly compiling, so all of it is compiled here, and trimmed."""

import ast
import json
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory

from mudcrack.files import write_whole
from mudcrack.resources import PACKAGE
from mudcrack.site.archive import files_under, packed, zipped
from mudcrack.site.downloads import PYODIDE, WHEELS, download, pyodide_folder
from mudcrack.site.tools import cached, digest, node_program, run

_PAGE_MODULES = (
    *("__init__.py", "errors.py", "files.py", "language.py", "typed.py", "version.py"),
    *("board/", "game/", "engine/", "coach/", "picture/", "puzzles/", "progress/", "course/", "app/"),
)
_NATIVE_MODULES = ("engine/network/model.py", "engine/native.py", "engine/players/novices.py", "puzzles/maker.py")
_SITE_PACKAGES = "/lib/python3.14/site-packages"
_HERE = Path(__file__).parent
# What Python loads by name, only when some input asks for it.
_LAZY_IMPORTS = {f"import encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_16", "unicode_escape")}
# Pyodide imports these as it boots, but the game awaits nothing and installs nothing. They keep their imports from
# JavaScript, which Pyodide expects to find when it makes a snapshot.
_STAND_INS = {
    "asyncio/__init__.py": "",
    "pyodide/webloop.py": "from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass",
    "pyodide/_package_loader.py": (
        "from pathlib import Path\nfrom pyodide_js import loadedPackages\n"
        f"SITE_PACKAGES, DSO_DIR = Path({_SITE_PACKAGES!r}), Path('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}


def python_files() -> tuple[dict[str, bytes], dict[str, bytes]]:
    """What Python boots with, and numpy, which may arrive while it does."""
    sources = {
        f"mudcrack/{name}": content
        for name, content in files_under(PACKAGE, "*.py").items()
        if name.startswith(_PAGE_MODULES) and name not in _NATIVE_MODULES
    }
    pyodide, runtime = pyodide_folder(), _runtime(sources)
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    modules = files_under(runtime / "libraries") | files_under(_compiled(sources, runtime))
    game = {f"{_SITE_PACKAGES}/{name}": content for name, content in modules.items()}
    numpy = {path: game.pop(path) for path in list(game) if path.startswith(f"{_SITE_PACKAGES}/numpy")}
    core = {
        **{name: (pyodide / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")},
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": (runtime / "python_stdlib.zip").read_bytes(),
        "game.pack": packed(game),
    }
    return core, {"numpy.pack": packed(numpy)}


def _runtime(sources: dict[str, bytes]) -> Path:
    imports = "\n".join(sorted(_LAZY_IMPORTS.union(*map(_outside_imports, sources.values()))))

    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            job = Path(scratch)
            for pin in WHEELS:
                unpack_archive(download(pin), job / "wheels", "zip")
            unpack_archive(pyodide_folder() / "python_stdlib.zip", job / "sources")
            for name, source in _STAND_INS.items():
                write_whole(job / "sources" / name, source.encode())
            write_whole(job / "python_stdlib.zip", zipped(files_under(job / "sources")))
            write_whole(job / "imports.txt", imports.encode())
            _in_pyodide("trim_runtime", job, job)
            write_whole(folder / "python_stdlib.zip", zipped(files_under(job / "standard")))
            for name, content in files_under(job / "libraries").items():
                write_whole(folder / "libraries" / name, content)

    recipe = imports, json.dumps(_STAND_INS), (_HERE / "in_pyodide.py").read_bytes()
    key = digest(*recipe, *(pin.sha256 for pin in (PYODIDE, *WHEELS)))
    return cached("runtime", key, make, "Compiling Python's libraries for the page (once)…")


def _compiled(sources: dict[str, bytes], runtime: Path) -> Path:
    def make(folder: Path) -> None:
        for name, content in sources.items():
            write_whole(folder / name, content)
        _in_pyodide("compile_package", folder, runtime)

    return cached("package", digest(runtime.name, *sources, *sources.values()), make)


def _outside_imports(source: bytes) -> set[str]:
    statements = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom))
    return {text for text in map(ast.unparse, statements) if not text.split()[1].startswith("mudcrack")}


def _in_pyodide(job: str, folder: Path, library_folder: Path) -> None:
    arguments = [pyodide_folder(), library_folder / "python_stdlib.zip", folder, job]
    run([node_program("node"), _HERE / "in_pyodide.mjs", *map(str, arguments)], "compiling Python for the page")
