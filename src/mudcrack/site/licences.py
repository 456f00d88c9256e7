"""The notices of the third-party code in the site, gathered from the packages that carry them."""

import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from mudcrack.site.downloads import MICROPIP, NUMPY, ONNXRUNTIME, PYODIDE, SGFMILL, Pin, download


def licence_notices() -> str:
    sections = {
        "Mudcrack Y": "Copyright the Mudcrack Y developers, under the MIT licence (as set out under onnxruntime-web).",
        f"Pyodide {PYODIDE.version}": "Copyright the Pyodide contributors and Mozilla, under the Mozilla Public"
        " License 2.0 (as set out under micropip). Source: https://github.com/pyodide/pyodide",
        "Python, as built by Pyodide; its library is trimmed and compiled": _python_licence(),
        f"micropip {MICROPIP.version}; source: https://github.com/pyodide/micropip": _wheel_licences(MICROPIP),
        f"NumPy {NUMPY.version}": _wheel_licences(NUMPY),
        f"sgfmill {SGFMILL.version}": "Copyright Matthew Woodcraft and the sgfmill contributors, under the MIT licence"
        " (as set out under onnxruntime-web).",
        f"onnxruntime-web {ONNXRUNTIME.version}": _onnxruntime_licences(),
    }
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in sections.items()) + "\n"


def _wheel_licences(pin: Pin) -> str:
    with ZipFile(download(pin)) as wheel:
        names = [name for name in wheel.namelist() if "LICENSE" in name.rpartition("/")[2]]
        return "\n\n".join(f"-- {name}\n\n{wheel.read(name).decode(errors='replace')}" for name in sorted(names))


def _onnxruntime_licences() -> str:
    """The npm package has none, and the native package is built from the same source."""
    files = [
        file for file in distribution("onnxruntime").files or () if file.name in ("LICENSE", "ThirdPartyNotices.txt")
    ]
    return "\n\n".join(dict.fromkeys(file.read_text(encoding="utf-8") for file in files))


def _python_licence() -> str:
    notice = (
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved. https://docs.python.org/3/license.html"
    )
    paths = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return "\n\n".join([notice, *[path.read_text(encoding="utf-8") for path in paths if path.is_file()][:1]])
