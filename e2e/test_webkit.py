"""A round of each game in WebKitGTK, the engine of Safari. It is not an iPad."""

import os
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from e2e.bench.playing import FILL
from e2e.test_board import NUMBERS_ON_SPACES
from e2e.test_content import STICKING_OUT
from e2e.test_picture_editor import PATCH, RED, is_near, opened, photograph
from game.decks.pictures import as_file
from tests.support import players
from tests.support.content_decks import (
    FRACTIONS,
    LONG_FORMULAS,
    PICTURED,
    deck_of,
    in_hand,
    stored_documents,
    turn_over,
)

pytestmark = pytest.mark.full


class WebKitTab:
    """The verbs of Tab, over Selenium."""

    def __init__(self, driver):
        self.driver, self.wait = driver, WebDriverWait(driver, 120, 0.05)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def until(self, selector):
        return self.wait.until(lambda _: self.all(selector))[0]

    def click(self, selector):
        shielded = "return Boolean(document.querySelector('.shield'))"
        self.wait.until_not(lambda driver: driver.execute_script(shielded))
        element = self.until(selector)
        self.driver.execute_script(
            "document.getAnimations().forEach(animation => animation.finish());"
            "arguments[0].scrollIntoView({block: 'center'})",
            element,
        )
        element.click()
        self.until("#screen:not([data-key=waiting], [aria-busy])")

    def go(self, route):
        self.driver.execute_script("location.hash = arguments[0]", route)

    def tap(self, action, arg=None):
        self.click(
            f'[data-do="{action}"]' + (f'[data-arg="{arg}"]' if arg not in (None, "") else "")
        )

    def pick(self, name, value):
        self.click(f'[name="{name}"][value="{value}"]')

    def fill(self, name, value):
        self.until(f'[name="{name}"]').send_keys(value)

    def texts(self, selector):
        return [element.get_property("textContent") for element in self.all(selector)]

    def args(self, action):
        return [it.get_attribute("data-arg") or "" for it in self.all(f'[data-do="{action}"]')]

    def has(self, action):
        return bool(self.args(action))


@pytest.fixture
def webkit():
    reader, writer = os.pipe()
    screen = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1100x900x24"]
    with subprocess.Popen(screen, pass_fds=[writer], stderr=subprocess.DEVNULL) as display:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            environment = os.environ | {"DISPLAY": f":{int(os.read(reader, 16))}"}
            service = Service("/usr/bin/WebKitWebDriver", env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_window_size(1024, 840)
                yield WebKitTab(driver)
        finally:
            display.terminate()


def test_a_round_of_each_game(webkit, host, tmp_path):
    webkit.driver.get(host.url)
    webkit.until("html[data-ready]")
    players.start(webkit, "query", 3)
    true = players.draw_and_select(webkit)[0]
    players.write_on_tablet(webkit, players.INVENTIONS[:2])
    webkit.tap("read")
    for ending in (true, players.INVENTIONS[0]):
        webkit.tap("guess", players.place_of(webkit, ending))
    players.watch_reveal(webkit)
    webkit.driver.save_screenshot(tmp_path / "query.png")
    assert players.scores(webkit) == [0, 3, 0]
    numbers = webkit.driver.execute_script(f"return ({NUMBERS_ON_SPACES})()")
    assert numbers == [str(space) for space in range(1, 12)]

    players.start(webkit, "interactions", 2)
    for _ in range(2):
        players.to_question(webkit)
        webkit.driver.save_screenshot(tmp_path / "interactions.png")
        players.answer_card(webkit, correct=True)
        if webkit.has("bonus"):
            webkit.tap("bonus", "points")
    scores = players.scores(webkit)
    webkit.driver.refresh()
    webkit.until("html[data-ready]")
    assert players.scores(webkit) == scores and min(scores) >= 2
    assert "Round 2" in webkit.texts(".status")[0]


def test_pictures_and_formulas(webkit, host, tmp_path):
    driver = webkit.driver
    driver.get(host.url)
    webkit.until("html[data-ready]")
    card = replace(FRACTIONS, picture=PICTURED.picture, alt=PICTURED.alt)
    driver.execute_script(f"return ({FILL})(arguments[0])", [{}, stored_documents(deck_of(card))])
    in_hand(webkit, "own-1")
    assert webkit.until(".picture img").get_property("naturalWidth") > 0
    top, bottom = (webkit.until(f".question mfrac > :nth-child({n})").rect for n in (1, 2))
    assert bottom["y"] > top["y"] + top["height"] and not webkit.all("[data-state=as-typed]")
    webkit.click(".picture button")
    assert webkit.until("dialog img").rect["width"] > 900
    driver.save_screenshot(tmp_path / "enlarged.png")
    webkit.click("dialog button")
    webkit.wait.until_not(
        lambda _: driver.execute_script("return !!document.querySelector('dialog')")
    )
    driver.save_screenshot(tmp_path / "front.png")
    turn_over(in_hand(webkit, deck_of(LONG_FORMULAS)))
    webkit.until(".answer math")
    driver.save_screenshot(tmp_path / "long.png")
    assert driver.execute_script(f"return ({STICKING_OUT})()") == []


def test_the_card_editor_shrinks_and_marks_a_photograph(webkit, host, tmp_path):
    def on_the_card():
        return as_file(webkit.until(".chosen-picture img").get_attribute("src"))[1]

    webkit.driver.get(f"{host.url}#/teacher/decks")
    webkit.until("html[data-ready]")
    webkit.tap("new", "questions")
    webkit.fill("title", "Cells")
    webkit.tap("create")
    webkit.click("a[href$='/card']")
    (file := tmp_path / "photo.jpg").write_bytes(photograph())
    webkit.until("[type=file]").send_keys(str(file))
    shrunk = opened(data := on_the_card())
    assert len(data) < 66_000 and b"Her own phone" not in data
    assert shrunk.height > shrunk.width and is_near(shrunk.getpixel((20, 20)), RED)
    webkit.tap("mark_picture")
    webkit.pick("tool", "patch")
    webkit.click("[data-marking] .marking")
    webkit.until(".marking .patch")
    webkit.driver.save_screenshot(tmp_path / "marking.png")
    webkit.tap("done")
    marked = opened(on_the_card())
    assert is_near(marked.getpixel((marked.width // 2, marked.height // 2)), PATCH)
