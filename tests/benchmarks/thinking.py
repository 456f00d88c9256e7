"""How fast Ginny searches, and how well it keeps time."""

from collections.abc import Iterator
from statistics import median
from typing import Any

from mudcrack.bench.rig import STOCK, Rig, ratio
from playwright.sync_api import Page

from mudcrack.engine.budget import thinking_seconds

# In Python's worker: keep a copy of each batch on its way to a network.
_RECORD = """() => {
  const post = MessagePort.prototype.postMessage;
  self.batches = [];
  MessagePort.prototype.postMessage = function (batch, transfer) {
    batches.push({ ...batch, links: batch.links.slice() });
    post.call(this, batch, transfer);
  };
}"""
_TAKE = "batches.splice(0).map((batch) => ({ ...batch, links: btoa(String.fromCharCode(...batch.links)) }))"


def speed(rig: Rig) -> Iterator[str]:
    """Only simulations that reach the network are counted. The three sides take turns, so drift favours none."""
    one, every, alone = [], [], []
    with rig.game(7, cores=1) as single, rig.game(7) as several, rig.tab(STOCK) as stock:
        for page in (single, several):
            page.workers[0].evaluate(_RECORD)
        for seed in range(10, 17):
            rate, batches = _search(single, seed)
            one.append(rate)
            alone.append(stock.evaluate("probes.stockNetwork", batches))
            every.append(_search(several, seed)[0])
    yield ratio(
        "Simulations, one worker", median(one), median(alone), "onnxruntime-web alone, same batches", "a second"
    )
    yield ratio("Simulations, all cores", median(every), median(one), "one worker", "a second")


def clock(rig: Rig) -> Iterator[str]:
    with rig.game(strength=4) as page:
        for strength in (1, 4, 5, 6, 7):
            page.fill("#strength", str(strength))
            times = [page.evaluate("probes.firstReply", 10 * strength + board) for board in range(5)]
            line = ratio(
                f"Click to reply, Strength {strength}", median(times), 1000 * thinking_seconds(strength), "set", "ms"
            )
            yield f"{line}; the page says “{page.inner_text('#search')}”"


def _search(page: Page, seed: int) -> tuple[float, list[dict[str, Any]]]:
    milliseconds = page.evaluate("probes.firstReply", seed)
    batches = page.workers[0].evaluate(_TAKE)
    return 1000 * sum(batch["positions"] for batch in batches) / milliseconds, batches
