"""Real Firefox and WebKit, through Selenium. `make test-browsers` runs these."""

import shutil
import socket

import nbformat
import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from scripts.notebook_host import run_server
from tests.browser.drivers import IMPORT, MAKE
from tests.browser.test_hosts import notebook_of

KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


def firefox(dead_end):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    # Anything but loopback goes to a port of ours that never answers.
    options.set_preference("network.proxy.type", 1)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", dead_end)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit(_dead_end):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def _port_of(unused):
    unused.bind(("127.0.0.1", 0))
    return unused.getsockname()[1]


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_the_jumble_and_the_lesson_in_jupyterlab(start):
    with run_server() as server, socket.socket() as dead_end, start(_port_of(dead_end)) as driver:
        wait = WebDriverWait(driver, 60).until

        def find(selector):
            return wait(lambda _: driver.find_element("css selector", selector))

        def click(selector):
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", find(selector))
            is_still = "return !document.querySelector('.ww [data-animation]')"
            wait(lambda _: driver.execute_script(is_still))
            find(selector).click()

        def press(keys):
            ActionChains(driver).send_keys(keys).perform()

        def see(selector, text):
            wait(
                lambda _: text in find(selector).get_property("textContent"), f"{selector}: {text}"
            )

        nbformat.write(notebook_of(IMPORT, *MAKE.values()), server.folder / "all.ipynb")
        driver.set_window_size(1300, 2400)
        driver.get(f"{server.url}lab/tree/all.ipynb?token={server.token}")
        wait(lambda _: driver.execute_script(f"return {KERNEL}?.status === 'idle'"))
        driver.execute_script("void jupyterapp.commands.execute('notebook:run-all-cells')")
        find(".ww-lesson")

        click(".ww-board")
        press(f"geese{Keys.ENTER}those{Keys.ENTER}")
        see(".ww-result", "You found THOSE in 2 guesses")
        click(".ww-result .ww-primary")
        wait(lambda _: not find(".ww-board").get_property("textContent"))
        press("abdd")
        see(".ww-board", "ABDD")

        for place, letter in enumerate("OTTER"):
            shown = find(".ww-rack").get_property("textContent")
            if shown[place] != letter:
                for at in (place, shown.index(letter, place)):
                    click(f".ww-rack .ww-tile:nth-child({at + 1})")
                see(".ww-rack", "OTTER"[: place + 1])
            if find(".ww-score b").text == "10":
                break
        see(".ww-score b", "10")

        click(".ww-lesson .ww-title")
        press(Keys.END)
        see(".ww-lesson", "step 8 of 8")
