"""The Python that the page loads. Start-up is mostly compiling, so all of it is compiled here, and trimmed."""

import ast
import json
from collections.abc import Iterable
from pathlib import Path
from shutil import unpack_archive
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from mudcrack.files import write_whole
from mudcrack.resources import PACKAGE
from mudcrack.site.archive import files_under, packed, zipped
from mudcrack.site.downloads import PYODIDE, WHEELS, download, pyodide_folder
from mudcrack.site.tools import cache_folder, cached, digest, node_program, run

_PAGE_MODULES = (
    *("__init__.py", "errors.py", "files.py", "language.py", "typed.py", "version.py"),
    *("board/", "game/", "engine/", "coach/", "picture/", "puzzles/", "progress/", "course/", "app/"),
)
_NATIVE_MODULES = (
    *("engine/network/model.py", "engine/native.py", "engine/players/novices.py"),
    *("puzzles/maker.py", "course/files.py"),
)
_SITE_PACKAGES = "/lib/python3.14/site-packages"
_HERE = Path(__file__).parent
# What Python loads by name, only when some input asks for it.
_LAZY_IMPORTS = {f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_16", "unicode_escape")}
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
    """What Python boots with, and the game with its libraries, which may arrive while it does."""
    sources = {
        f"mudcrack/{name}": content
        for name, content in files_under(PACKAGE, "*.py").items()
        if name.startswith(_PAGE_MODULES) and name not in _NATIVE_MODULES
    }
    pyodide, runtime = pyodide_folder(), _runtime(sources)
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    core = {
        **{name: (pyodide / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")},
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": (runtime / "python_stdlib.zip").read_bytes(),
    }
    packs = {"libraries.pack": files_under(runtime / "libraries"), "game.pack": _compiled(sources, runtime)}
    return core, {
        pack: packed({f"{_SITE_PACKAGES}/{name}": content for name, content in modules.items()})
        for pack, modules in packs.items()
    }


def _runtime(sources: dict[str, bytes]) -> Path:
    """Pyodide's library, cut down to what it boots with, and the other modules that these sources import."""
    archives = [pyodide_folder() / "python_stdlib.zip", *map(download, WHEELS)]
    imports = "\n".join(sorted(_LAZY_IMPORTS | _outside_modules(sources.values(), archives)))

    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            job = Path(scratch)
            for archive in archives:
                unpack_archive(archive, job / "sources", "zip")
            for name, source in _STAND_INS.items():
                write_whole(job / "sources" / name, source.encode())
            write_whole(job / "python_stdlib.zip", zipped(files_under(job / "sources")))
            write_whole(job / "imports.txt", imports.encode())
            _in_pyodide("trim_runtime", job, job)
            write_whole(folder / "python_stdlib.zip", zipped(files_under(job / "standard")))
            for name, content in files_under(job / "libraries").items():
                write_whole(folder / "libraries" / name, content)

    key = digest(imports, json.dumps(_STAND_INS), _recipe(), *(pin.sha256 for pin in WHEELS))
    return cached("runtime", key, make, "Compiling Python's libraries for the page (once)…")


def _compiled(sources: dict[str, bytes], runtime: Path) -> dict[str, bytes]:
    """Each module's bytecode is cached, so that after an edit only that module is compiled."""
    folder = cache_folder() / f"bytecode-{_recipe()}"
    places = {name: folder / digest(name, content) for name, content in sources.items()}
    if missing := [name for name, place in places.items() if not place.exists()]:
        with TemporaryDirectory() as scratch:
            for name in missing:
                write_whole(Path(scratch, name), sources[name])
            _in_pyodide("compile_package", Path(scratch), runtime)
            for name in missing:
                write_whole(places[name], Path(scratch, f"{name}c").read_bytes())
    return {f"{name}c": place.read_bytes() for name, place in places.items()}


def _recipe() -> str:
    return digest(PYODIDE.sha256, (_HERE / "in_pyodide.py").read_bytes())


def _outside_modules(sources: Iterable[bytes], archives: list[Path]) -> set[str]:
    modules: set[str] = set()
    members: set[str] = set()  # any of which may be a module too
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.add(node.module)
            members.update(f"{node.module}.{alias.name}" for alias in node.names)
    for path in archives:
        with ZipFile(path) as archive:
            files = (name.removesuffix(".py").removesuffix("/__init__") for name in archive.namelist())
            modules |= members & {file.replace("/", ".") for file in files}
    return {module for module in modules if module.partition(".")[0] != "mudcrack"}


def _in_pyodide(job: str, folder: Path, library_folder: Path) -> None:
    arguments = [pyodide_folder(), library_folder / "python_stdlib.zip", folder, job]
    run([node_program("node"), _HERE / "in_pyodide.mjs", *map(str, arguments)], "compiling Python for the page")
