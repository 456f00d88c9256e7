"""The page's icons as one sprite: those of Lucide that Python or index.html names."""

import re
from typing import get_args

from mudcrack.app.ui.icons import Icon
from mudcrack.site.downloads import LUCIDE, npm_files


def icon_sprite(template: str) -> str:
    folder = npm_files(LUCIDE, "icons/", "LICENSE") / "icons"
    names = sorted({*get_args(Icon), *re.findall(r"#icon-([\w-]+)", template)})
    return "".join(_symbol(name, (folder / f"{name}.svg").read_text(encoding="utf-8")) for name in names)


def _symbol(name: str, file: str) -> str:
    shapes = file.partition("<svg")[2].partition(">")[2].partition("</svg>")[0]
    return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'
