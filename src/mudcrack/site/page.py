"""index.html, which holds all the page's code under a content security policy that allows no other host."""

import json
import re
from collections.abc import Mapping
from html import escape
from urllib.parse import quote

from mudcrack.resources import WEB
from mudcrack.site.assets import Assets
from mudcrack.site.bundles import WORKERS, with_constants
from mudcrack.site.demonstration import demonstration_svg
from mudcrack.site.icons import icon_sprite
from mudcrack.site.tools import digest, integrity

PREVIEW = "preview.png"
_SLOT = re.compile(r"\s*(?:/\* )?\{\{(\w+)\}\}(?: \*/)?\s*")  # with the space round it, which would spoil a hash


def index_html(assets: Assets, code: Mapping[str, str], url: str) -> str:
    template = (WEB / "index.html").read_text(encoding="utf-8")
    listed = {
        group: {name: {"path": path, "bytes": len(content)} for name, (path, content) in members.items()}
        for group, members in assets.items()
    }
    script = with_constants(
        code["main.js"],
        ASSETS=listed,
        WORKERS={name: code[f"workers/{name}.js"] for name in WORKERS},
        BUILD=digest(json.dumps(listed), template, *code.values()),
    )
    guard, style = code["boot/guard.js"], code["style/index.css"]
    hashes = " ".join(f"'{integrity(text.encode())}'" for text in (script, guard))
    policy = (
        "default-src 'none'",
        f"script-src 'self' {hashes} 'wasm-unsafe-eval' blob: data:",
        f"style-src '{integrity(style.encode())}'",
        "worker-src 'self' blob: data:",
        "connect-src 'self'",
        "img-src 'self' data:",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    )
    parts = {
        "script": script,
        "guard": guard,
        "style": style,
        "policy": "; ".join(policy),
        "icon": "data:image/svg+xml," + quote((WEB / "icons" / "icon.svg").read_text(encoding="utf-8").strip()),
        "preview": escape(f"{url.rstrip('/')}/{PREVIEW}" if url else PREVIEW),
        "icons": icon_sprite(template),
        "demonstration": demonstration_svg(),
    }
    return _SLOT.sub(lambda slot: parts[slot[1]], template)
