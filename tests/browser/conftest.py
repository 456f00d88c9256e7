import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime

import pytest
from playwright.sync_api import sync_playwright
from support.browser import CRASH_MESSAGE, PAGE_CLOCK, PATIENCE, TODAY, Person
from support.chromium import launch_chromium
from support.games import TWO_PEOPLE
from support.site import SUB_PATH, built_site, hosting
from support.snapshot import FROM_THE_HOST, snapshot_files

from mudcrack.files import write_whole

# Motion costs a machine without a GPU much time, so only the tests of whole games have it.
USUAL_CONTEXT = {
    "service_workers": "block",
    "viewport": {"width": 420, "height": 800},
    "timezone_id": "UTC",
    "reduced_motion": "reduce",
    "permissions": ["clipboard-read", "clipboard-write"],
}
ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1, configurable: true });"
# Rating openings ahead takes seconds of a core for each board, so Python is told that the tab is hidden.
NO_IDLE_WORK = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message?.command?.do === "visibility" && !window.worksWhenIdle) message.command.visible = false;
    post.call(this, message, transfer);
  };
}"""


@pytest.fixture(scope="module")  # and no longer, as Playwright's event loop would be in the way of Dask's
def chromium():
    with sync_playwright() as playwright:
        # Optimising WebAssembly costs a short visit more than it saves.
        yield launch_chromium(playwright, "--js-flags=--liftoff-only")


@contextmanager
def _hosted():
    with hosting({SUB_PATH + name: content for name, content in built_site().items()}) as server:
        server.home = server.url + SUB_PATH
        yield server


@pytest.fixture
def host():
    with _hosted() as server:
        yield server


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("my games é")
    for name, content in built_site().items():
        write_whole(path / name, content)
    return path


@pytest.fixture
def visit(chromium, host):
    """A page of the test's own."""
    with _visits(chromium, host) as open_site:
        yield open_site


@pytest.fixture(scope="module")
def sit(chromium):
    """A page that is already running, with nothing stored, for a test that leaves the page itself as it was."""
    pages = {}
    with ExitStack() as stack:

        def sit_down(link="", **options):
            if (kind := repr(options)) not in pages:
                open_site = stack.enter_context(_visits(chromium, stack.enter_context(_hosted())))
                pages[kind] = open_site(TWO_PEOPLE, **{"networks": False} | options)
            return pages[kind].starts_afresh(link, (USUAL_CONTEXT | options)["viewport"])

        yield sit_down


@contextmanager
def _visits(chromium, host):
    """Opens the site. Afterwards, no page may have thrown an error, broken its policy or asked another host."""
    contexts, problems, caused = [], [], []
    calendar_shift = round(1000 * (datetime(*TODAY.timetuple()[:3], 12, tzinfo=UTC).timestamp() - time.time()))

    def note_request(request):
        if not request.url.startswith((host.home, "file:", "blob:", "data:")):
            problems.append(request.url)

    def new_context(script, cold, options):
        contexts.append(context := chromium.new_context(**USUAL_CONTEXT | options))
        context.set_default_timeout(PATIENCE)
        context.on("request", note_request)
        context.on("weberror", lambda error: problems.append(error.error.message))
        context.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
        if not cold:
            host.files |= {SUB_PATH + name: content for name, content in snapshot_files(chromium).items()}
            context.add_init_script(FROM_THE_HOST)
        context.add_init_script(
            f"window.calendarShift = {calendar_shift}; {PAGE_CLOCK} {ONE_CORE} {NO_IDLE_WORK} {script}"
        )
        return context

    def open_site(
        link="",
        *,
        url=None,
        beside=None,
        script="",
        cold=False,
        networks=True,
        until=("yours", "over"),
        causes=(),
        **options,
    ):
        """Python starts from its snapshot, unless the visit is `cold` or from disk.

        Starting the `networks` is costly, so a test that needs none lets their download hang.
        """
        if not networks:
            host.faults["ort-wasm"] = "held"
        caused.extend(causes)  # the beginnings of errors that this test provokes
        cold = cold or (url or "").startswith("file:")
        person = Person((beside.page.context if beside else new_context(script, cold, options)).new_page())
        person.page.goto(f"{url or host.home}#{link}", wait_until="commit")
        return person.waits_for(*until) if until else person

    yield open_site
    for context in contexts:
        context.close()
    assert [problem for problem in problems if problem != CRASH_MESSAGE and not problem.startswith((*caused,))] == []
