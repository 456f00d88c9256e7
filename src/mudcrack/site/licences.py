"""The notices of the third-party code in the site, gathered from the packages that carry them."""

import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

from mudcrack.site.downloads import (
    IDB,
    LUCIDE,
    ONNXRUNTIME,
    ONNXRUNTIME_NOTICES,
    PYODIDE,
    SGFMILL,
    WEBENCODINGS,
    XZ_DECOMPRESS,
    Pin,
    download,
    npm_files,
)


def licence_notices() -> str:
    sections = {
        "Mudcrack Y": "Copyright the Mudcrack Y developers, under the MIT licence (as set out under onnxruntime-web).",
        f"Pyodide {PYODIDE.version}": "Copyright the Pyodide contributors and Mozilla, under the Mozilla Public"
        " License 2.0 (https://mozilla.org/MPL/2.0/). Source: https://github.com/pyodide/pyodide",
        "Python, as built by Pyodide; its library is trimmed and compiled": _python_licence(),
        f"xz-decompress {XZ_DECOMPRESS.version}": "Copyright Tim Perry and Steve Sanderson, with walloc, copyright 2020"
        " Igalia, S.L., all under the MIT licence (as set out under onnxruntime-web). It contains XZ Embedded, by Lasse"
        " Collin and Igor Pavlov, which is in the public domain.",
        **{
            f"{pin.name} {pin.version}": (npm_files(pin, "LICENSE") / "LICENSE").read_text("utf-8")
            for pin in (IDB, LUCIDE)
        },
        f"sgfmill {SGFMILL.version}": "Copyright Matthew Woodcraft and the sgfmill contributors, under the MIT licence"
        " (as set out under onnxruntime-web).",
        f"webencodings {WEBENCODINGS.version}": _wheel_licences(WEBENCODINGS),
        f"onnxruntime-web {ONNXRUNTIME.version}": _wheel_licences(ONNXRUNTIME_NOTICES),
    }
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in sections.items()) + "\n"


def _wheel_licences(pin: Pin) -> str:
    with ZipFile(download(pin)) as wheel:
        names = [name for name in wheel.namelist() if name.rpartition("/")[2].startswith(("LICENSE", "ThirdParty"))]
        return "\n\n".join(f"-- {name}\n\n{wheel.read(name).decode(errors='replace')}" for name in sorted(names))


def _python_licence() -> str:
    notice = (
        "Copyright (c) 2001 Python Software Foundation; All Rights Reserved. https://docs.python.org/3/license.html"
    )
    paths = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return "\n\n".join([notice, *[path.read_text(encoding="utf-8") for path in paths if path.is_file()][:1]])
