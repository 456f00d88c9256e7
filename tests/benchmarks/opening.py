"""How soon there is a board to play on."""

import gzip
from collections.abc import Iterable, Iterator
from statistics import median

from mudcrack.bench.rig import STOCK, Rig, ratio

from mudcrack.site.downloads import NUMPY, onnxruntime_files

_STOCK_PARTS = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
    NUMPY.file,
)


def start(rig: Rig) -> Iterator[str]:
    ours, theirs = [], []
    for _ in range(5):
        with rig.tab() as page:
            ours.append(page.evaluate("probes.started"))
        with rig.tab(STOCK) as page:
            theirs.append(page.evaluate("probes.stockStart", NUMPY.file))
    yield ratio("Cold start", median(ours), median(theirs), "stock Pyodide with numpy", "ms")


def download(rig: Rig) -> Iterator[str]:
    def megabytes(names: Iterable[str]) -> float:
        return sum(len(gzip.compress(rig.server.files[name], 6)) for name in names) / 1e6

    with rig.tab("#seed=1&you=white") as page:
        page.evaluate("probes.started")
        addresses = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    ours = {"index.html", "service-worker.js", *(address.removeprefix(rig.server.url) for address in addresses)}
    theirs = [STOCK + name for name in (*_STOCK_PARTS, *(path.name for path in onnxruntime_files()))]
    yield ratio("Download to Ginny's first move", megabytes(ours), megabytes(theirs), "the stock parts", "MB", 1)


def new_game(rig: Rig) -> Iterator[str]:
    with rig.game(strength=5) as page:
        boards = [page.evaluate("probes.newGame()") for _ in range(41)]
        moves = [page.evaluate("probes.firstReply", seed) for seed in range(10, 15)]
    yield ratio("New game", median(boards), median(moves), "a move at Strength 5", "ms")
