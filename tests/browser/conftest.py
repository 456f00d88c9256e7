import pytest
from playwright.sync_api import sync_playwright
from support.browser import CRASH_MESSAGE, PATIENCE, Person
from support.chromium import launch_chromium
from support.site import built_site, hosting

from mudcrack.site.assemble import write_site

SUB_PATH = "games/y/"
USUAL_CONTEXT = {"service_workers": "block", "viewport": {"width": 420, "height": 800}}
ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1, configurable: true });"


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        # Optimising WebAssembly costs a short visit more than it saves.
        yield launch_chromium(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def host():
    with hosting({SUB_PATH + name: content for name, content in built_site().items()}) as server:
        server.home = server.url + SUB_PATH
        yield server


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    write_site(path := tmp_path_factory.mktemp("my games é"))
    return path


@pytest.fixture
def visit(chromium, host):
    """Opens the site. Afterwards, no page may have thrown an error, broken its policy or asked another host."""
    contexts, problems, caused = [], [], []

    def note_request(request):
        if not request.url.startswith((host.home, "file:", "blob:", "data:")):
            problems.append(request.url)

    def open_site(link="", *, url=None, beside=None, script="", until=("yours", "over"), causes=(), **options):
        caused.extend(causes)  # the beginnings of errors that this test provokes
        if beside:
            context = beside.page.context
        else:
            contexts.append(context := chromium.new_context(**USUAL_CONTEXT | options))
            context.set_default_timeout(PATIENCE)
            context.on("request", note_request)
            context.on("weberror", lambda error: problems.append(error.error.message))
            context.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
            context.add_init_script(ONE_CORE + script)
        person = Person(context.new_page())
        person.page.goto(f"{url or host.home}#{link}", wait_until="commit")
        return person.waits_for(*until)

    yield open_site
    for context in contexts:
        context.close()
    assert [problem for problem in problems if problem != CRASH_MESSAGE and not problem.startswith((*caused,))] == []
