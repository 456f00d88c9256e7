"""Jobs that only the page's own Python can do. They run in Pyodide under Node, with their files in /job."""

import marshal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

JOB = Path("/job")
STANDARD_LIBRARY, WHEELS = "/lib/python314.zip", "/job/wheels"
_UNCHECKED_HASH = b"\x01" + bytes(11)


def keep(folder: Path, name: str, content: bytes, optimise: int) -> None:
    """Write a module, as bytecode if it is Python."""
    if name.endswith(".py"):
        code = compile(content, name, "exec", dont_inherit=True, optimize=optimise)
        name, content = f"{name}c", MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(content)


def trim_runtime() -> None:
    """Do what the page does, then compile just the modules that it took."""
    sys.path.append(WHEELS)
    exec((JOB / "imports.txt").read_text(), {})
    webencodings = import_module("webencodings")
    for label in webencodings.LABELS:  # a game file may declare any of them
        with suppress(LookupError):
            webencodings.decode(b"", label)
    try:
        import_module("numpy").linalg.inv([[0.0]])
    except ValueError:
        traceback.format_exc()  # an error must be able to show itself

    files = sorted({file for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))})
    for file in files:
        if file.startswith(STANDARD_LIBRARY):
            name = file.removeprefix(f"{STANDARD_LIBRARY}/")
            optimise = 0 if name.startswith(("pyodide", "_pyodide")) else 2  # those modules read their docstrings
            keep(JOB / "standard", name, (JOB / "sources" / name).read_bytes(), optimise)
        elif file.startswith(WHEELS):
            only_docstrings = "/_add_newdocs" in file  # numpy is slow to attach them, and nobody reads them here
            keep(
                JOB / "libraries",
                file.removeprefix(f"{WHEELS}/"),
                b"" if only_docstrings else Path(file).read_bytes(),
                2,
            )
    # Starting makes many objects and little garbage. The worker switches the collector on again.
    keep(JOB / "standard", "sitecustomize.py", b"import gc; gc.disable()", 2)


def compile_package() -> None:
    for path in sorted(JOB.rglob("*.py")):
        keep(JOB, str(path.relative_to(JOB)), path.read_bytes(), 0)
        path.unlink()
