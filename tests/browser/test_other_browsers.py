"""A whole game in the system's Firefox and WebKitGTK, through their WebDrivers.

As in Chromium, WebAssembly is not optimised: that costs a short visit more than it saves.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait
from support.browser import DOUBLE_TAP, OWNERS, PATIENCE, SNAPSHOT, checked_game

from mudcrack import open_board


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"this test needs {names[0]} on PATH: see docs/development.md"
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
                "JSC_useOMGJIT": "false",
            }
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.mark.parametrize("protocol", ["http", "file"])
@pytest.mark.parametrize("browser", [firefox, webkit])
def test_a_whole_game(browser, protocol, host, folder):
    with browser() as driver:

        def game_after(plies):
            def ready(_):
                if (state := driver.execute_script("return document.body.dataset.state")) == "failed":
                    pytest.fail(driver.find_element("id", "status").text)
                game = state in ("yours", "over") and checked_game(driver.execute_script(f"return {SNAPSHOT}"))
                return game and len(game.moves) >= plies and game

            return WebDriverWait(driver, PATIENCE / 1000, 0.1).until(ready)

        driver.get((host.home if protocol == "http" else (folder / "index.html").as_uri()) + "#seed=7:999999999999")
        game, board = game_after(0), open_board("7:999999999999")
        for cell, name in enumerate(board.names[::9]):
            label = driver.find_element("css selector", f"[data-cell={name}]").get_attribute("aria-label")
            assert label.endswith(
                f"Touches {', '.join(board.names[near] for near in sorted(board.neighbours[9 * cell]))}."
            )
        while not game.winner:
            driver.find_element("css selector", f"[data-cell={game.legal_moves()[0]}]").click()
            game = game_after(len(game.moves) + 1)
        assert driver.find_element("id", "status").text.startswith("Ginny won as White.")
        if protocol == "http":
            meets_the_faults_of_input(driver)


def meets_the_faults_of_input(driver):
    """Enter twice in the seed, a click after one in the seed, a key after Study, and a history that is refused."""

    def click(selector):
        time.sleep(DOUBLE_TAP / 1000)
        driver.find_element("css selector", selector).click()

    def sees(owners):
        WebDriverWait(driver, PATIENCE / 1000, 0.1).until(lambda _: driver.execute_script(f"return {OWNERS}") == owners)

    driver.execute_script("location.hash = 'seed=5:1&you=both&moves=e5'")
    sees({"e5": "black"})
    seed = driver.find_element("id", "seed")
    seed.send_keys(Keys.CONTROL, "a")
    seed.send_keys("5:2", Keys.ENTER)
    sees({})
    webdriver.ActionChains(driver).send_keys(Keys.ENTER).perform()
    click("#seed")
    click("[data-cell=b3]")
    sees({"b3": "black"})
    driver.execute_script("history.pushState = () => { throw new DOMException('', 'SecurityError') }")
    click("[data-opens=menu]")
    click("#menu [data-command*=open-study]")
    WebDriverWait(driver, PATIENCE / 1000, 0.1).until(
        lambda _: driver.find_elements("css selector", "[data-mode=study]")
    )
    webdriver.ActionChains(driver).send_keys(Keys.ARROW_LEFT).perform()
    sees({})
