"""Finding a Chromium for tests and benchmarks, or getting one."""

import os
import shutil
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from mudcrack.errors import MudcrackError
from mudcrack.site.tools import run

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

CHROMIUM_SETTING = "MUDCRACK_CHROMIUM"
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_LAUNCH = "from playwright.sync_api import sync_playwright\nwith sync_playwright() as p: p.chromium.launch().close()"


def installed_chromium() -> str | None:
    """None leaves Playwright to use its own download."""
    return os.environ.get(CHROMIUM_SETTING) or next(filter(None, map(shutil.which, _NAMES)), None)


def launch_chromium(playwright: "Playwright") -> "Browser":
    return playwright.chromium.launch(executable_path=installed_chromium(), args=["--disable-quic"])


def ensure_chromium(python: str) -> str:
    """A path, or nothing for Playwright's download."""
    if found := installed_chromium():
        return found
    print("Setting up: Chromium…", file=sys.stderr, flush=True)
    with suppress(MudcrackError):
        run([python, "-m", "playwright", "install", "chromium"], "downloading Chromium")
        run([python, "-c", _LAUNCH], "starting Chromium")
        return ""
    if shutil.which("apt-get") and os.geteuid() == 0:
        run(["apt-get", "update"], "updating the list of packages")
        run(["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "chromium"], "installing Chromium")
    if found := installed_chromium():
        return found
    raise MudcrackError(f"no Chromium could be found or downloaded: install one, or set {CHROMIUM_SETTING} to its path")
