"""The Python that the page loads. Start-up is mostly compiling, so all of it is compiled here, and trimmed."""

import ast
import json
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from mudcrack.files import write_whole
from mudcrack.resources import PACKAGE
from mudcrack.site.archive import files_under, zipped
from mudcrack.site.downloads import PYODIDE, WHEELS, download, pyodide_folder
from mudcrack.site.tools import cached, digest, node_program, run
from mudcrack.version import VERSION

WHEEL = f"mudcrack-{VERSION}-py3-none-any.whl"
PAGE_MODULES = ("__init__.py", "errors.py", "files.py", "version.py", "board/", "game/", "engine/", "picture/", "app/")
_HERE = Path(__file__).parent
# What Python loads by name, only when some input asks for it.
_LAZY_IMPORTS = {
    f"import encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_16", "unicode_escape")
}


def python_files() -> dict[str, bytes]:
    sources = {
        f"mudcrack/{name}": content
        for name, content in files_under(PACKAGE, "*.py").items()
        if name.startswith(PAGE_MODULES)
    }
    pyodide, runtime = pyodide_folder(), _runtime(sources)
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    return {
        **{name: (pyodide / name).read_bytes() for name in ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")},
        "pyodide-lock.json": json.dumps(lock).encode(),
        **files_under(runtime),
        **files_under(_project_wheel(sources, runtime)),
    }


def _runtime(sources: dict[str, bytes]) -> Path:
    imports = "\n".join(sorted(_LAZY_IMPORTS.union(*map(_outside_imports, sources.values()))))

    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            job = Path(scratch)
            for pin in WHEELS:
                write_whole(job / "wheels" / pin.file, download(pin).read_bytes())
            write_whole(job / WHEEL, _as_wheel({"mudcrack/__init__.py": b""}))
            write_whole(job / "imports.txt", imports.encode())
            _in_pyodide("trim_runtime", job, pyodide_folder())
            write_whole(folder / "python_stdlib.zip", zipped(files_under(job / "standard")))
            libraries = files_under(job / "libraries")
            write_whole(folder / "libraries.data", b"".join(libraries.values()))
            index = [(f"/{name}", len(content)) for name, content in libraries.items()]
            write_whole(folder / "libraries.json", json.dumps(index).encode())

    key = digest(imports, _job_source(), *(pin.sha256 for pin in (PYODIDE, *WHEELS)))
    return cached("runtime", key, make, "Compiling Python's libraries for the page (once)…")


def _project_wheel(sources: dict[str, bytes], runtime: Path) -> Path:
    def make(folder: Path) -> None:
        with TemporaryDirectory() as scratch:
            for name, content in sources.items():
                write_whole(Path(scratch, name), content)
            _in_pyodide("compile_package", Path(scratch), runtime)
            write_whole(folder / WHEEL, _as_wheel(files_under(Path(scratch))))

    return cached("wheel", digest(runtime.name, *sources, *sources.values()), make)


def _outside_imports(source: bytes) -> set[str]:
    statements = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom))
    return {text for text in map(ast.unparse, statements) if not text.split()[1].startswith("mudcrack")}


def _job_source() -> bytes:
    return (_HERE / "in_pyodide.py").read_bytes()


def _in_pyodide(job: str, folder: Path, library_folder: Path) -> None:
    arguments = [pyodide_folder(), library_folder / "python_stdlib.zip", folder, job]
    run([node_program("node"), _HERE / "in_pyodide.mjs", *map(str, arguments)], "compiling Python for the page")


def _as_wheel(files: dict[str, bytes]) -> bytes:
    info = f"mudcrack-{VERSION}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: mudcrack\nVersion: {VERSION}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nGenerator: mudcrack\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    hashes = {name: urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=") for name, content in files.items()}
    record = "".join(f"{name},sha256={hashes[name]},{len(content)}\n" for name, content in files.items())
    return zipped(files | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()})
