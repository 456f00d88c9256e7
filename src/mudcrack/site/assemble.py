"""The static site: one page that holds all its own code, and large files named by their content."""

import re
from base64 import b64encode
from pathlib import Path
from zipfile import ZIP_DEFLATED

from mudcrack.errors import MudcrackError, quoted
from mudcrack.files import write_whole
from mudcrack.resources import MODEL, WEB
from mudcrack.site.archive import files_under, zipped
from mudcrack.site.assets import FOLDER, LANGUAGE, site_assets
from mudcrack.site.bundles import bundles, with_constants
from mudcrack.site.licences import licence_notices
from mudcrack.site.page import PREVIEW, index_html
from mudcrack.site.tools import digest, integrity

ZIP = "mudcrack-y.zip"


def write_site(folder: Path, model: Path = MODEL, url: str = "") -> None:
    """Other files in the folder are left alone, but a page that is not this site's is never overwritten."""
    index = folder / "index.html"
    if index.exists() and b"<title>Mudcrack Y</title>" not in index.read_bytes():
        raise MudcrackError(f"{quoted(folder, 200)} already holds another site's index.html")
    files = site_files(model, url)
    for name, content in sorted(files.items(), key=lambda file: file[0] == "index.html"):
        write_whole(folder / name, content)
    for path in (folder / FOLDER).iterdir():
        if re.fullmatch(r".+-[0-9a-f]{16}\.bin(\.js)?", path.name) and f"{FOLDER}/{path.name}" not in files:
            path.unlink()


def site_files(model: Path = MODEL, url: str = "") -> dict[str, bytes]:
    """`url` is where the site will be. Most chat programs show a preview only if its picture's address is whole."""
    files = hosted_files(model, url)
    for path in [path for path in files if path.startswith(f"{FOLDER}/")]:  # a page on disk can only run scripts
        files[f"{path}.js"] = b'document.currentScript.content="%s"' % b64encode(files[path])
    return files | {ZIP: zipped({f"mudcrack-y/{name}": content for name, content in files.items()}, ZIP_DEFLATED)}


def hosted_files(model: Path = MODEL, url: str = "") -> dict[str, bytes]:
    """All that a page on a host uses."""
    assets, code = site_assets(model), bundles()
    files = {path: content for group in assets.values() for path, content in group.values()} | {
        "index.html": index_html(assets, code, url).encode(),
        "licences.txt": licence_notices().encode("utf-8-sig"),
        "manifest.webmanifest": (WEB / "manifest.webmanifest").read_bytes(),
        **files_under(WEB / "icons", "*.png"),
    }
    offline = {
        "version": digest(*files.values()),
        "files": {name: integrity(content) for name, content in files.items()},
        "optional": [name for name in files if name.startswith(f"{FOLDER}/{LANGUAGE}")],
    }
    return files | {
        "service-worker.js": with_constants(code["workers/service.js"], SITE=offline).encode(),
        ".nojekyll": b"",
        PREVIEW: (WEB / PREVIEW).read_bytes(),
    }
