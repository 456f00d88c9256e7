"""Jobs that only the page's own Python can do. They run in Pyodide under Node, with their files in /job."""

import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

JOB = Path("/job")
LIBRARY = "/lib/python314.zip/"
_UNCHECKED_HASH = b"\x01" + bytes(11)


def keep(folder: Path, name: str, source: bytes, optimise: int) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimise)
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}c").write_bytes(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))


def trim_runtime() -> None:
    """Import what the page does, then compile just the modules that it took."""
    booted = {name.partition(".")[0] for name in sys.modules}
    for name in (JOB / "imports.txt").read_text().split():
        import_module(name)
    webencodings = import_module("webencodings")
    for label in webencodings.LABELS:  # a game file may declare any of them
        with suppress(LookupError):
            webencodings.decode(b"", label)
    try:
        import_module("no such module")
    except ImportError:
        import_module("traceback").format_exc()  # an error must be able to show itself

    specs = {spec.origin: spec for module in list(sys.modules.values()) if (spec := getattr(module, "__spec__", None))}
    for origin in sorted(origin for origin in specs if origin and origin.startswith(LIBRARY)):
        name, package = origin.removeprefix(LIBRARY), specs[origin].name.partition(".")[0]
        optimise = 0 if package in ("pyodide", "_pyodide") else 2  # those read their docstrings
        folder = JOB / ("standard" if package in booted else "libraries")
        keep(folder, name, (JOB / "sources" / name).read_bytes(), optimise)
    # Starting makes many objects and little garbage. The worker switches the collector on again.
    keep(JOB / "standard", "sitecustomize.py", b"import gc; gc.disable()", 2)


def compile_package() -> None:
    for path in sorted(JOB.rglob("*.py")):
        keep(JOB, str(path.relative_to(JOB)), path.read_bytes(), 2)
