"""How soon there is a board to play on."""

from benchmarks.rig import OURS, RELEASE, STOCK, ratio

TURNS = 5
SLOW_LINK = {"offline": False, "latency": 40, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6 / 8}


def return_visit(rig):
    """In a new tab. The person taps a cell as soon as there is one."""
    times = {OURS: [], RELEASE: []}
    for site in [OURS, RELEASE] * TURNS:
        with rig.game(5, site) as page:
            page.wait_for_function("() => navigator.serviceWorker.controller")
            context = page.context
            page.close(run_before_unload=True)
            again = context.new_page()
            again.add_init_script("window.tapAtOnce = true")
            again.wait_for_timeout(1500)
            again.goto(rig.server.url + site)
            times[site].append(again.evaluate("Promise.all([probes.shown, probes.moved])"))
    for column, what in enumerate(("the game is on screen", "the person's move is made")):
        yield ratio(f"Return, {what}", *([pair[column] for pair in times[site]] for site in times), "release", "ms")


def start(rig):
    times = {OURS: [], RELEASE: [], STOCK: []}
    for site in list(times) * TURNS:
        with rig.tab(site) as page:
            times[site].append(page.evaluate("probes.stockStart" if site == STOCK else "probes.started"))
    yield ratio("First visit", times[OURS], times[STOCK], "stock Pyodide", "ms")
    yield ratio("First visit", times[OURS], times[RELEASE], "release", "ms")


def slow_start(rig):
    times = {OURS: [], RELEASE: []}
    for site in list(times) * TURNS:
        with rig.blank_tab() as page:
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW_LINK)
            page.goto(rig.server.url + site)
            times[site].append(page.evaluate("probes.started"))
    yield ratio("First visit at 9 Mbit/s", *times.values(), "release", "ms")


def download(rig):
    def megabytes(site):
        with rig.tab(f"{site}#seed=1&you=white") as page:
            page.evaluate("probes.started")
            addresses = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
        names = {f"{site}index.html", *(address.removeprefix(rig.server.url) for address in addresses)}
        return [sum(len(rig.server.files[name]) for name in names) / 1e6]

    yield ratio("Download to Ginny's first move", megabytes(OURS), megabytes(RELEASE), "release", "MB", 2)
