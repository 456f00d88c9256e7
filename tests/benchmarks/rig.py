"""A browser, and one server that holds both the site and the stock parts that it is compared with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, Page

from mudcrack.engine.model import read_model
from mudcrack.resources import MODEL
from mudcrack.site.archive import files_under
from mudcrack.site.assemble import site_files
from mudcrack.site.downloads import NUMPY, download, onnxruntime_files, pyodide_folder
from mudcrack.site.server import SiteServer

STOCK = "stock/"
_PROBES = Path(__file__).with_name("probes.js")


@dataclass
class Rig:
    browser: Browser
    server: SiteServer

    @contextmanager
    def tab(self, path: str = "", cores: int | None = None) -> Iterator[Page]:
        """A first visit: nothing is cached. The page has the functions of probes.js."""
        with self.browser.new_context() as context:
            context.add_init_script(path=_PROBES)
            if cores:
                context.add_init_script(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})")
            page = context.new_page()
            page.wait_for_timeout(1500)  # or the last tab's closing is timed too
            page.goto(self.server.url + path)
            yield page

    @contextmanager
    def game(self, strength: int, cores: int | None = None) -> Iterator[Page]:
        """The game, once Ginny has loaded and warmed up."""
        with self.tab("#seed=1", cores) as page:
            page.get_by_text("simulation").wait_for()
            for seed in range(2, 5):
                page.evaluate("probes.firstReply", seed)
            page.fill("#strength", str(strength))
            yield page


@contextmanager
def open_rig(browser: Browser) -> Iterator[Rig]:
    stock = {
        **files_under(pyodide_folder()),
        **{path.name: path.read_bytes() for path in (download(NUMPY), *onnxruntime_files())},
        "ginny.onnx": read_model(MODEL),
        "index.html": b"<!doctype html><title>Stock</title>",
    }
    with SiteServer(site_files() | {STOCK + name: content for name, content in stock.items()}) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield Rig(browser, server)
        server.shutdown()


def ratio(what: str, ours: float, theirs: float, against: str, unit: str, digits: int = 0) -> str:
    return f"{what}: {ours / theirs:.2f}x ({ours:,.{digits}f} {unit}; {against} {theirs:,.{digits}f} {unit})"
