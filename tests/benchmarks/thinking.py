"""How fast Ginny searches, and how well it keeps time."""

from benchmarks.rig import RELEASE, ratio
from mudcrack.engine.budget import thinking_seconds

# In Python's worker: count the positions on their way to a network.
COUNT = """() => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (batch, transfer) {
    self.positions += batch.positions ?? batch.shape[0];
    post.call(this, batch, transfer);
  };
}"""


def speed(rig):
    """Only simulations that reach the network are counted."""
    with rig.game(7, cores=1) as single, rig.game(7) as ours, rig.game(7, RELEASE) as theirs:
        rates = {page: [] for page in (single, ours, theirs)}
        for page in rates:
            page.workers[0].evaluate(COUNT)
        for seed in range(10, 19):
            for page in rates:
                page.workers[0].evaluate("self.positions = 0")
                milliseconds = page.evaluate("probes.firstReply", seed)
                rates[page].append(1000 * page.workers[0].evaluate("positions") / milliseconds)
    yield ratio("Simulations", rates[ours], rates[theirs], "release", "a second")
    yield ratio("Simulations", rates[ours], rates[single], "one worker", "a second")


def clock(rig):
    with rig.game(4) as page:
        for strength in (1, 4, 5, 6, 7):
            page.fill("#strength", str(strength))
            times = [page.evaluate("probes.firstReply", 10 * strength + board) for board in range(5)]
            line = ratio(
                f"Click to reply, Strength {strength}", times, [1000 * thinking_seconds(strength)], "set", "ms"
            )
            yield f"{line}; the page says “{page.inner_text('#search')}”"
