"""Jobs that only the page's own Python can do. They run in Pyodide under Node, with their files in /job."""

import marshal
import site
import sys
import traceback
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

JOB = Path("/job")
STANDARD_LIBRARY = "/lib/python314.zip"
_UNCHECKED_HASH = b"\x01" + bytes(11)


def bytecode(source: bytes, name: str, optimise: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimise)
    return MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code)


async def trim_runtime() -> None:
    """Do what the page does, then compile just the modules that it took."""
    packages = site.getsitepackages()[0]
    for wheel in (JOB / "wheels").iterdir():
        zipfile.ZipFile(wheel).extractall(packages)
    await import_module("micropip").install(f"emfs:{next(JOB.glob('*.whl'))}", deps=False)
    exec((JOB / "imports.txt").read_text(), {})
    try:
        import_module("numpy").linalg.inv([[0.0]])
    except ValueError:
        traceback.format_exc()  # an error must be able to show itself

    files = sorted({file for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))})
    standard = zipfile.ZipFile(STANDARD_LIBRARY)
    for root, output in ((STANDARD_LIBRARY, "python_stdlib.zip"), (packages, "libraries.zip")):
        for name in [file.removeprefix(f"{root}/") for file in files if file.startswith(f"{root}/")]:
            content = Path(root, name).read_bytes() if root == packages else standard.read(name)
            if name.endswith(".py"):
                # Pyodide's own modules read their docstrings.
                content = bytecode(content, name, 0 if name.startswith(("pyodide", "_pyodide")) else 2)
            target = JOB / output / (f"{name}c" if name.endswith(".py") else name)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)


async def compile_package() -> None:
    for path in sorted(JOB.rglob("*.py")):
        target = Path(cache_from_source(path))
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(bytecode(path.read_bytes(), str(path.relative_to(JOB)), 0))
