import os
from pathlib import Path

from hypothesis import settings

os.environ["OMP_NUM_THREADS"] = "1"  # the tests' processes have the cores, and idle threads spin

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

HERE = Path(__file__).parent
NEED_MORE_THAN_CHROMIUM = (HERE / "training", HERE / "browser" / "test_other_browsers.py")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also the tests that need torch, Firefox or WebKit")


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: (item.path.name != "test_other_browsers.py", item.path.parent.name != "browser"))


def pytest_ignore_collect(collection_path, config):
    return (collection_path in NEED_MORE_THAN_CHROMIUM and not config.getoption("--all")) or None
