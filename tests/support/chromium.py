"""Finding a Chromium for tests and benchmarks. Run as a program, it gets one if there is none."""

import os
import shutil
import sys
from contextlib import suppress

from playwright.sync_api import Error, sync_playwright

from mudcrack.errors import MudcrackError
from mudcrack.site.tools import run

SETTING = "MUDCRACK_CHROMIUM"
# The headless shell opens no windows, and so a visit costs half as much.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def installed_chromium():
    """None leaves Playwright to use its own download."""
    return os.environ.get(SETTING) or next(filter(None, map(shutil.which, NAMES)), None)


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=installed_chromium(), args=["--disable-quic", *flags])


def get_chromium():
    print("Setting up: Chromium…", file=sys.stderr, flush=True)
    with suppress(MudcrackError, Error):
        run([sys.executable, "-m", "playwright", "install", "chromium"], "downloading Chromium")
        with sync_playwright() as playwright:
            launch_chromium(playwright).close()
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        run(["apt-get", "update"], "updating the list of packages")
        run(["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "chromium"], "installing Chromium")
    if not installed_chromium():
        raise MudcrackError(f"no Chromium could be found or downloaded: install one, or set {SETTING} to its path")


if __name__ == "__main__" and not installed_chromium():
    try:
        get_chromium()
    except MudcrackError as error:
        sys.exit(str(error))
