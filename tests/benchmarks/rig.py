"""A browser, and one server that holds the site, the last release and the stock parts that it is compared with."""

import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from zipfile import ZipFile

from playwright.sync_api import Browser

from mudcrack.site.archive import files_under
from mudcrack.site.assemble import site_files
from mudcrack.site.downloads import pyodide_folder
from mudcrack.site.server import SiteServer
from mudcrack.site.tools import cached, run

RELEASED_COMMIT = "af07928"
OURS, RELEASE, STOCK = "ours/", "release/", "stock/"
# Patterns of what each page says once its review is there.
REVIEWED = {OURS: r"[Mm]ove \d+(: | lost)|No clear mistake", RELEASE: "Show the answer"}
HERE = Path(__file__).parent


@dataclass
class Rig:
    browser: Browser
    server: SiteServer

    @contextmanager
    def blank_tab(self, cores=None):
        """Nothing is cached. Every page has the functions of probes.js."""
        with self.browser.new_context() as context:
            context.set_default_timeout(120_000)
            context.add_init_script(path=HERE / "probes.js")
            if cores:
                context.add_init_script(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})")
            page = context.new_page()
            page.wait_for_timeout(1500)  # or the last tab's closing is timed too
            yield page

    @contextmanager
    def tab(self, path, cores=None):
        with self.blank_tab(cores) as page:
            page.goto(self.server.url + path)
            yield page

    @contextmanager
    def game(self, strength, site=OURS, cores=None):
        """The game, once Ginny has loaded and warmed up."""
        with self.tab(f"{site}#seed=1", cores) as page:
            page.get_by_text("simulation").wait_for()
            for seed in range(2, 5):
                page.evaluate("(seed) => probes.firstReply(seed, 0)", seed)
            page.fill("#strength", str(strength))
            yield page


@contextmanager
def open_rig(browser):
    stock = {
        **files_under(pyodide_folder()),
        "index.html": b"<!doctype html><title>Stock</title>",
    }
    sites = {OURS: site_files(), RELEASE: files_under(cached("release", RELEASED_COMMIT, _build_release)), STOCK: stock}
    with SiteServer({site + name: content for site in sites for name, content in sites[site].items()}) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield Rig(browser, server)
        server.shutdown()


def ratio(what, ours, theirs, against, unit, digits=0):
    """Of the medians."""
    ours, theirs = median(ours), median(theirs)
    return f"{what}: {ours / theirs:.2f}x ({ours:,.{digits}f} {unit}; {against} {theirs:,.{digits}f} {unit})"


def _build_release(folder):
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASED_COMMIT], cwd=HERE.parents[1])
    with TemporaryDirectory() as scratch:
        ZipFile(BytesIO(archive)).extractall(scratch)
        run([sys.executable, "-m", "mudcrack", "site", folder], "building the release", Path(scratch, "src"))
